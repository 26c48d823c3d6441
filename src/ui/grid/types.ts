import type { Problem } from '../../io/problem.ts';
import type { Cell } from '../../io/tables/sheet.ts';

export interface GridRow {
  id: string;
}

export interface CellView {
  /** What is edited, copied and sorted. */
  value: Cell;
  /** What is shown, where that differs. */
  text?: string;
  isLocked?: boolean;
  isChecked?: boolean;
  tone?: 'blank' | 'warning' | 'good' | 'bad' | 'muted' | 'link';
  hint?: string;
}

export interface Suggestion {
  text: string;
  detail?: string;
  /** Other spellings that find it. */
  aliases?: string[];
  /** In a cell of several values, it replaces all the others. */
  isExclusive?: boolean;
}

export interface GridColumn<Row> {
  id: string;
  label: string;
  hint?: string;
  /** `one` and `several` are picked from `suggestions`; for `text` those are only offered. */
  kind: 'text' | 'number' | 'one' | 'several' | 'check' | 'computed';
  /** The least width in pixels, and the share of what is left over. */
  width: number;
  grow?: number;
  alignsLeft?: boolean;
  isSigned?: boolean;
  footer?: string;
  view(this: void, row: Row): CellView;
  /** For a computed cell: what a click, Space or F2 does. */
  activate?(this: void, row: Row): void;
  suggestions?(this: void, row: Row | null): Suggestion[];
}

export interface CellAddress {
  rowId: string;
  columnId: string;
}

/** A row id that the table does not have yet asks for a new row. */
export interface Change extends CellAddress {
  text: string;
  isPicked?: boolean;
}

export interface Rejection extends Change {
  problem: Problem;
}

export interface Point {
  row: number;
  column: number;
}

export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** A row as the grid holds it. `row` is null for the empty one at the end. */
export interface Slot<Row> {
  id: string;
  row: Row | null;
}

export interface RowCommands {
  duplicate(this: void, ids: string[]): void;
  move(this: void, ids: string[], step: -1 | 1): void;
  remove(this: void, ids: string[]): void;
  /** More entries for a row's menu. */
  more?(this: void, id: string): { label: string; run: () => void }[];
}
