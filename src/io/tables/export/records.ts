// A plan's rows as the cells of their tables. Nothing is left for the reader to fill in.
import { factsOf } from '../../../catalog/bestiary.ts';
import { ruleOf } from '../../../core/effect-types.ts';
import {
  type Effect,
  type Figure,
  findRow,
  type Group,
  isOwned,
  isRemoval,
  type Monster,
  type Owner,
  type OwnerList,
  placesOf,
  type Plan,
  type Quest,
  rewardOf,
  type Row,
  type Stat,
  type Variant,
} from '../../../core/plan.ts';
import { withDefaults } from '../../../core/rules.ts';
import { givenSafety } from '../../../core/safety.ts';
import { killsIn } from '../../../core/targets.ts';
import { t } from '../../../i18n/all-words.ts';
import { type ColumnId, columnOf, type MarkRole, type Role, type ValueOf } from '../columns.ts';
import { writeCell } from '../columns/column.ts';
import { effectFigureColumn, exactly } from '../columns/effects.ts';
import { KILLED, MARK } from '../columns/monsters.ts';
import { referencesTo } from '../names.ts';
import type { Cell, Percentage } from '../sheet.ts';
import { FURTHER, NONE, quote, variantNumberIn, writeListed, writeName } from '../texts.ts';

export type TableRecord = Partial<Record<Role, Cell | Percentage>>;

// Thirty names of the greatest length still fit into a cell of Excel.
const NAMES_IN_CELL = 30;

type Values = { [Id in ColumnId]?: ValueOf<Id> };

/** Each value as its column writes it. */
function recordOf(values: Values): TableRecord {
  const ids = Object.keys(values) as ColumnId[];
  return Object.fromEntries(ids.map((id) => [id, writeCell(columnOf(id), values[id])]));
}

/** A thing's records. The first has its own cells, and the others are marked as going on from it. */
function continued(own: TableRecord, parts: readonly TableRecord[]): TableRecord[] {
  return parts.map((part, index) => ({ ...(index === 0 ? own : { name: FURTHER }), ...part }));
}

function effectRecord(effect: Effect): TableRecord {
  const { type, against = {}, note } = effect;
  const figure = (field: Stat | 'percent', value: Figure): TableRecord => ({
    [field]: writeCell(effectFigureColumn(field, type), value),
  });
  return {
    ...recordOf({ type: exactly(type), ...(ruleOf(effect).takesTarget && { against }), effectNote: note }),
    ...(isRemoval(effect)
      ? figure('percent', effect.percent)
      : { ...figure('attack', effect.attack), ...figure('defence', effect.defence) }),
  };
}

const OWN_VALUES: { [List in OwnerList]: (owner: Plan[List][number]) => Values } = {
  spells: ({ stage, count, keep, cost, unpriced, maxPerFight, anointing }) => ({
    stage,
    owned: count,
    ...(keep && { keep }),
    cost: unpriced ? null : cost,
    maxPerFight,
    anointing,
  }),
  items: (item) => ({ slot: item.slot, notOwned: !isOwned(item) }),
  abilities: ({ level, maxLevel = null }) => ({ level, maxLevel }),
  advisors: ({ active }) => ({ active }),
};

/** A record for each effect. With a variant, the first says where the spell is cast or whether the item is worn. */
export function ownerRecords(list: OwnerList, owner: Owner, variant?: Variant | null): TableRecord[] {
  const own = recordOf({
    name: owner.name,
    ...(OWN_VALUES[list] as (row: Owner) => Values)(owner),
    note: owner.note,
    ...(variant && list === 'spells' && { cast: placesOf(variant.spells, owner.id) }),
    ...(variant && list === 'items' && { worn: variant.items.includes(owner.id) }),
  });
  return continued(own, owner.effects.map(effectRecord));
}

/** By a spell's id, the column of its ticks: for each spell that needs ticks, or has them on one of these. */
export function markRoles(plan: Pick<Plan, 'spells'>, monsters: readonly Monster[]): Map<string, MarkRole> {
  const ticked = new Set(monsters.flatMap(({ marks = [] }) => marks));
  const references = referencesTo(plan.spells);
  return new Map(
    plan.spells
      .filter(({ id, effects }) => ticked.has(id) || effects[0]?.against?.marked)
      .map(({ id }) => [id, `mark:${writeName(references.get(id)!)}`]),
  );
}

export function monsterRecord(monster: Monster | Group, roles: ReadonlyMap<string, MarkRole>): TableRecord {
  const { name, marks = [], note } = monster;
  const markOf = (id: string): Cell | Percentage => {
    const killed = 'count' in monster ? killsIn(monster, id) : undefined;
    return killed === undefined ? MARK.format(marks.includes(id)) : KILLED + killed;
  };
  return {
    ...recordOf({ name, ...('count' in monster && { count: monster.count }), ...factsOf(monster), note }),
    ...Object.fromEntries(Array.from(roles, ([id, role]) => [role, markOf(id)])),
  };
}

/** A variant with no name is written by its number in its quest. */
function variantName({ variants }: Plan, variant: Variant, name = variant.name): string {
  if (variant.name !== '') return variantNumberIn(name) === undefined ? writeName(name) : quote(name);
  const place = variants.filter((each) => each.quest === variant.quest).indexOf(variant);
  return t('variant.numbered', { number: String(place + 1) });
}

/** The names of these rows, as cells that go down a column. */
function listCells(ids: readonly string[], rows: readonly Row[]): string[] {
  const names = ids.map((id) => writeListed(referencesTo(rows).get(id)!));
  return Array.from(
    { length: Math.ceil(names.length / NAMES_IN_CELL) || 1 },
    (_, part) => names.slice(part * NAMES_IN_CELL, (part + 1) * NAMES_IN_CELL).join(', ') || NONE,
  );
}

/** A long list of casts goes on in further records. */
export function questRecords(plan: Plan, quest: Quest): TableRecord[] {
  const { id, name, cast = [], note } = quest;
  const variants = plan.variants.filter((each) => each.quest === id);
  const [chosen, baseline] = [quest.chosen, quest.baseline].map((variantId) => {
    const variant = findRow(variants, variantId);
    return variant ? variantName(plan, variant, referencesTo(variants).get(variant.id)) : NONE;
  });
  const parts = listCells(cast, plan.spells).map((castOn) => ({ castOn }));
  return continued(recordOf({ name, reward: rewardOf(quest), chosen, baseline, note }), parts);
}

/** A long list of spells or items goes on in further records. */
export function variantRecords(plan: Plan, variant: Variant): TableRecord[] {
  const [spells, items] = [listCells(variant.spells, plan.spells), listCells(variant.items, plan.items)];
  const own = recordOf({ quest: referencesTo(plan.quests).get(variant.quest)!, note: variant.note });
  const length = Math.max(spells.length, items.length);
  const parts = Array.from({ length }, (_, part) => ({ spells: spells[part], items: items[part] }));
  return continued({ ...own, name: variantName(plan, variant) }, parts);
}

export function heroRecords({ hero, worn, items }: Plan): TableRecord[] {
  const cells = worn ? listCells(worn, items) : [''];
  return cells.map((lastWorn, part) => ({ ...(part === 0 && recordOf(hero)), lastWorn }));
}

export function rulesRecord(plan: Plan): TableRecord {
  return recordOf({
    name: plan.name,
    note: plan.note,
    ...givenSafety(plan),
    ...withDefaults(plan.rules),
  });
}
