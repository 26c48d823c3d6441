// The plan as an import builds it, and what each table is given to work with.
import { dequal } from 'dequal/lite';
import {
  compact,
  copyOf,
  findRow,
  type MetRow,
  type Plan,
  type Quest,
  type TableId,
} from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { LIMITS } from '../../limits.ts';
import { markedSpellOf } from '../columns.ts';
import type { TableRecord } from '../export/records.ts';
import { finderIn } from '../names.ts';
import type { TableRow } from '../row.ts';
import { textOf } from '../sheet.ts';
import type { Table } from '../table.ts';
import { saysNone } from '../texts.ts';

export interface Draft {
  /** Its lists are replaced, never changed, so what an import leaves alone stays the same object. */
  plan: Plan;
  before: Plan;
  newId(this: void): string;
  /** The variant that the player has open. */
  variantId?: string;
  /** What the screen should turn to. */
  shown?: { questId: string };
  /** The rows that the tables speak of, by `keyOfMet`. */
  met: Map<string, MetRow>;
  /** By `keyOfMet`. */
  formerNames?: ReadonlyMap<string, string>;
  /** The catalogue fills in no monster. */
  isLiteral?: boolean;
  /** Steps that name quests or variants, which a later table may still bring. */
  later: (() => void)[];
}

export type Change = 'added' | 'updated' | 'same';

/** What became of a line. A line that goes on from the one above has no change of its own. */
export interface Outcome {
  change?: Change;
  record: TableRecord;
  /** The row that it updates. */
  earlier?: TableRecord;
}

/** `update`: a group takes the place of the one with its name. `add`: all are new. `replace`: no other stays. */
export type GroupMode = 'update' | 'add' | 'replace';

export interface Task {
  draft: Draft;
  table: Table;
  rows: TableRow[];
  mode: GroupMode;
  /** For rows that name no quest. It is made if need be. */
  ownQuest(this: void): Quest;
  /** By a line's place in the file. */
  outcomes: Map<number, Outcome>;
}

export function keyOfMet({ table, id, within }: MetRow): string {
  return [table, table === 'groups' ? within : '', id].join('\n');
}

/** Notes that these lines speak of the row. A column counts once for each cell that is filled in it. */
export function meet(
  { met }: Draft,
  table: TableId,
  id: string,
  lines: readonly TableRow[],
  within?: string,
): void {
  const roles = lines.flatMap(({ line, table: { layout } }) =>
    layout.roles.filter(
      (role, position) =>
        role &&
        !markedSpellOf(role) &&
        !(role === 'against'
          ? saysNone(textOf(line.cells[position] ?? ''))
          : (line.cells[position] ?? '') === ''),
    ),
  );
  const known = met.get(keyOfMet({ table, id, within }));
  const filled = known?.filled || roles.join(' ').slice(0, LIMITS.text);
  met.set(keyOfMet({ table, id, within }), compact({ table, id, within: within ?? known?.within, filled }));
}

/** A row that has been renamed on its own sheet is still found by its former name. */
export function finderFor<List extends 'spells' | 'items' | 'quests'>(
  { plan, formerNames }: Draft,
  table: List,
): (reference: string) => Plan[List][number] | undefined {
  const rows: Plan[List][number][] = plan[table];
  const renamed = rows.flatMap((row) => {
    const name = formerNames?.get(keyOfMet({ table, id: row.id }));
    return name === undefined ? [] : { id: row.id, name };
  });
  const [find, findRenamed] = [finderIn(rows), finderIn(renamed)];
  return (reference) => find(reference) ?? findRow(rows, findRenamed(reference)?.id);
}

export function addQuest(draft: Draft, name: string | undefined): Quest {
  const { quests } = draft.plan;
  const quest = {
    id: draft.newId(),
    name: name ?? t('quest.numbered', { number: quests.length + 1 }),
    groups: [],
  };
  draft.plan.quests = [...quests, quest];
  return quest;
}

export function replaceQuest({ plan }: Draft, quest: Quest): void {
  plan.quests = plan.quests.map((each) => (each.id === quest.id ? quest : each));
}

export function changeOf(before: unknown, after: unknown): Change {
  if (before === undefined) return 'added';
  // The copies lack the keys that are undefined.
  return dequal(copyOf(before), copyOf(after)) ? 'same' : 'updated';
}
