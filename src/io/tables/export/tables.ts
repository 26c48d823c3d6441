// Each table of a plan as rows under its header, in the page's language.
import { storableMonsters } from '../../../catalog/bestiary.ts';
import type { Monster, Owner, OwnerList, Plan, Quest, TableId, Variant } from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { LIMITS } from '../../limits.ts';
import { InputError } from '../../problem.ts';
import { columnsWith, labelOf, type MarkRole, TABLES } from '../columns.ts';
import { referencesTo } from '../names.ts';
import { type Cell, type Percentage, TOO_LARGE, TOO_MANY_CELLS } from '../sheet.ts';
import { OPTIONAL_COLUMNS, RARE_COLUMNS } from '../table.ts';
import { NONE, writeName } from '../texts.ts';
import {
  heroRecords,
  markRoles,
  monsterRecord,
  ownerRecords,
  questRecords,
  rulesRecord,
  type TableRecord,
  variantRecords,
} from './records.ts';

export type TableRows = (Cell | Percentage)[][];

/** What one sheet of the app shows. Without it, a table holds the whole plan. */
export interface View {
  quest: Quest | null;
  variant: Variant | null;
}

interface Content {
  records: TableRecord[];
  marks?: MarkRole[];
}

/** A table that could not be imported again would be no use as a copy. */
function checkSize(table: TableId, rows: number, width: number): void {
  const isTooLarge = rows > LIMITS.tableRows || width > LIMITS.tableColumns;
  if (isTooLarge || (rows + 1) * width > LIMITS.sheetCells)
    throw new InputError({ ...(isTooLarge ? TOO_LARGE : TOO_MANY_CELLS), place: t(`list.${table}`) });
}

function monsterContent(table: TableId, plan: Plan, monsters: readonly Monster[]): Content {
  const roles = markRoles(plan, monsters);
  // Millions of ticks take a minute to write out.
  checkSize(table, monsters.length, roles.size);
  return { records: monsters.map((monster) => monsterRecord(monster, roles)), marks: [...roles.values()] };
}

const owners =
  (list: OwnerList) =>
  (plan: Plan, view?: View): Content => {
    const forQuest = view?.variant ? writeName(referencesTo(plan.quests).get(view.variant.quest)!) : '';
    const records = plan[list].flatMap((owner: Owner) => ownerRecords(list, owner, view?.variant));
    return {
      records: records.map((record) => (record.cast || record.worn ? { ...record, forQuest } : record)),
    };
  };

const CONTENT: Record<TableId, (plan: Plan, view?: View) => Content> = {
  spells: owners('spells'),
  items: owners('items'),
  abilities: owners('abilities'),
  advisors: owners('advisors'),
  bestiary: (plan) => monsterContent('bestiary', plan, storableMonsters(plan)),
  quests: (plan) => ({ records: plan.quests.flatMap((quest) => questRecords(plan, quest)) }),
  groups(plan, view) {
    if (view) return monsterContent('groups', plan, view.quest?.groups ?? []);
    const references = referencesTo(plan.quests);
    const quests = plan.quests.flatMap(({ id, groups }) => groups.map(() => writeName(references.get(id)!)));
    const monsters = plan.quests.flatMap(({ groups }) => groups);
    const { records, marks } = monsterContent('groups', plan, monsters);
    return { records: records.map((record, index) => ({ ...record, quest: quests[index] })), marks };
  },
  variants: (plan, view) => ({
    records: plan.variants
      .filter(({ quest }) => !view || quest === view.quest?.id)
      .flatMap((variant) => variantRecords(plan, variant)),
  }),
  hero: (plan) => ({ records: heroRecords(plan) }),
  rules: (plan) => ({ records: [rulesRecord(plan)] }),
};

export function tableRows(table: TableId, plan: Plan, view?: View): TableRows {
  const { records, marks = [] } = CONTENT[table](plan, view);
  // One view has a variant, with its casts and gear. Its monsters may go into any quest.
  const leftOut = [
    ...OPTIONAL_COLUMNS.filter((column) =>
      column === 'quest' ? view && table === 'groups' : !view?.variant,
    ),
    ...RARE_COLUMNS.filter((column) =>
      records.every((record) => [undefined, '', NONE].some((none) => record[column] === none)),
    ),
  ];
  const roles = columnsWith(table, marks).filter((role) => !leftOut.some((column) => column === role));
  checkSize(table, records.length, roles.length);
  const columns = roles.map((role) => [labelOf(table, role), ...records.map((record) => record[role] ?? '')]);
  return TABLES[table].isSingle
    ? columns
    : columns[0]!.map((_, row) => columns.map((column) => column[row]!));
}
