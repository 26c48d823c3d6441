// What was typed and is not in the plan. It is kept apart from the values, and outlives a folded table and a reload.
import { dequal } from 'dequal/lite';
import { create } from 'zustand';
import type { Problem } from '../../io/problem.ts';
import type { Cell } from '../../io/tables/sheet.ts';
import type { Refused } from '../../planner/map-question.ts';
import type { ScreenState } from '../../state/history.ts';

/** A field that stands alone has an empty `rowId`, as a table's new row has. */
export interface CellAddress {
  rowId: string;
  columnId: string;
}

/** An answer that the player can give to a refusal. */
export interface Choice {
  label: string;
  text: string;
}

export interface HeldText extends CellAddress {
  text: string;
  problem: Problem;
  choices?: Choice[];
  /** The cell's value when the text was refused. Once that changes, the text is dropped. */
  over: Cell;
  /** What nothing is planned on while the text stands. */
  blocks?: Refused;
}

/** By the name of the table, or of the group of fields. */
export const useHeldTexts = create<Record<string, readonly HeldText[]>>(() => ({}));

export function holdTexts(table: string, texts: readonly HeldText[]): void {
  if (texts.length > 0 || useHeldTexts.getState()[table]?.length) useHeldTexts.setState({ [table]: texts });
}

export function heldIn(table: string): readonly HeldText[] {
  return useHeldTexts.getState()[table] ?? [];
}

export function refusedIn(held: Record<string, readonly HeldText[]>, planId: string): Refused[] {
  return Object.entries(held).flatMap(([table, texts]) =>
    planIdOf(table) === planId ? texts.flatMap(({ blocks }) => blocks ?? []) : [],
  );
}

export function keyOfCell({ rowId, columnId }: CellAddress): string {
  return `${rowId}\n${columnId}`;
}

export function isAt(a: CellAddress, b: CellAddress): boolean {
  return a.rowId === b.rowId && a.columnId === b.columnId;
}

export function tableName(planId: string, list: string, questId = ''): string {
  return [planId, list, questId].join('/');
}

export function planIdOf(table: string): string {
  return table.slice(0, table.indexOf('/'));
}

/** A plan's held texts as they are now. Each undo step keeps them, so Undo and Redo bring back what was seen. */
export function heldTextsOf(planId: string): ScreenState {
  const then = useHeldTexts.getState();
  const changed = (): string[] =>
    Object.keys(useHeldTexts.getState()).filter(
      (table) => planIdOf(table) === planId && !dequal(heldIn(table), then[table] ?? []),
    );
  return {
    restore: () => changed().forEach((table) => holdTexts(table, then[table] ?? [])),
    isCurrent: () => changed().length === 0,
  };
}

/** A cell or a field that something outside its table wants the focus on. */
export const useWantedCell = create<{ wanted: (CellAddress & { table: string }) | null }>(() => ({
  wanted: null,
}));

export function goToCell(table: string, { rowId, columnId }: CellAddress): void {
  useWantedCell.setState({ wanted: { table, rowId, columnId } });
}
