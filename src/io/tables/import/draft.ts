// The plan as an import builds it, and what each table is given to work with.
import { dequal } from 'dequal/lite';
import { copyOf, type Plan, type Quest } from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import type { TableRecord } from '../export/records.ts';
import type { TableRow } from '../row.ts';
import type { Table } from '../table.ts';

export interface Draft {
  /** Its lists are replaced, never changed, so what an import leaves alone stays the same object. */
  plan: Plan;
  before: Plan;
  newId(this: void): string;
  /** The variant that the player has open. */
  variantId?: string;
  /** What the screen should turn to. */
  shown?: { questId: string };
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
