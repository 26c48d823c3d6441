// A plan's rows as the cells of their tables. Nothing is left for the reader to fill in.
import { factsOf } from '../../../catalog/bestiary.ts';
import { ruleOf } from '../../../core/effect-types.ts';
import {
  type Effect,
  type Figure,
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
  type Stat,
  type Variant,
} from '../../../core/plan.ts';
import { withDefaults } from '../../../core/rules.ts';
import { t } from '../../../i18n/all-words.ts';
import { type ColumnId, columnOf, type MarkRole, type Role, type ValueOf } from '../columns.ts';
import { writeCell } from '../columns/column.ts';
import { effectFigureColumn, exactly } from '../columns/effects.ts';
import { MARK } from '../columns/monsters.ts';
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
  spells: ({ stage, count, cost, maxPerFight, anointing }) => ({
    stage,
    owned: count,
    cost,
    maxPerFight,
    anointing,
  }),
  items: (item) => ({ slot: item.slot, notOwned: !isOwned(item) }),
  abilities: ({ level, maxLevel = null }) => ({ level, maxLevel }),
  advisors: ({ active }) => ({ active }),
};

/** One for each effect. With a variant, it also says where that casts the spell, or whether it wears the item. */
export function ownerRecords(list: OwnerList, owner: Owner, variant?: Variant | null): TableRecord[] {
  const own = recordOf({
    name: owner.name,
    ...(OWN_VALUES[list] as (row: Owner) => Values)(owner),
    note: owner.note,
    ...(variant && list === 'spells' && { cast: placesOf(variant.spells, owner.id) }),
    ...(variant && list === 'items' && { worn: variant.items.includes(owner.id) }),
  });
  return owner.effects.map((effect, index) => ({
    ...(index === 0 ? own : { name: FURTHER }),
    ...effectRecord(effect),
  }));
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
  return {
    ...recordOf({ name, ...('count' in monster && { count: monster.count }), ...factsOf(monster), note }),
    ...Object.fromEntries(Array.from(roles, ([id, role]) => [role, MARK.format(marks.includes(id))])),
  };
}

/** `place` is among the variants of its quest. */
function variantName(name: string, place: number): string {
  if (name === '') return t('variant.numbered', { number: String(place + 1) });
  return variantNumberIn(name) === undefined ? writeName(name) : quote(name);
}

/** A long list of casts goes on in further records. */
export function questRecords(plan: Plan, quest: Quest): TableRecord[] {
  const { id, name, cast, chosen, baseline, note } = quest;
  const own = plan.variants.filter((each) => each.quest === id);
  const references = referencesTo(own);
  const variant = (variantId: string | undefined): string => {
    const place = own.findIndex((each) => each.id === variantId);
    return place < 0 ? NONE : variantName(own[place]!.name && references.get(variantId!)!, place);
  };
  const first = recordOf({
    name,
    reward: rewardOf(quest),
    chosen: variant(chosen),
    baseline: variant(baseline),
    note,
  });
  const casts = cast ? listCells(cast, referencesTo(plan.spells)) : [NONE];
  return casts.map((castOn, part) => ({ ...(part === 0 ? first : { name: FURTHER }), castOn }));
}

/** A list of names, as cells that go down a column. */
function listCells(ids: readonly string[], references: ReadonlyMap<string, string>): string[] {
  const names = ids.map((id) => writeListed(references.get(id)!));
  return Array.from(
    { length: Math.ceil(names.length / NAMES_IN_CELL) || 1 },
    (_, part) => names.slice(part * NAMES_IN_CELL, (part + 1) * NAMES_IN_CELL).join(', ') || NONE,
  );
}

/** Gives each variant's records. A long list goes on in further ones. */
export function variantWriter(plan: Plan): (variant: Variant) => TableRecord[] {
  const [quests, allSpells, allItems] = [plan.quests, plan.spells, plan.items].map(referencesTo);
  return (variant) => {
    const [spells, items] = [listCells(variant.spells, allSpells!), listCells(variant.items, allItems!)];
    const own: TableRecord = {
      ...recordOf({
        quest: quests!.get(variant.quest)!,
        note: variant.note,
      }),
      name: variantName(
        variant.name,
        plan.variants.filter(({ quest }) => quest === variant.quest).indexOf(variant),
      ),
    };
    return Array.from({ length: Math.max(spells.length, items.length) }, (_, part) => ({
      ...(part === 0 ? own : { name: FURTHER }),
      spells: spells[part],
      items: items[part],
    }));
  };
}

export function heroRecords({ hero, worn, items }: Plan): TableRecord[] {
  const figures = recordOf(hero);
  return (worn ? listCells(worn, referencesTo(items)) : ['']).map((lastWorn, part) => ({
    ...(part === 0 && figures),
    lastWorn,
  }));
}

export function rulesRecord(plan: Plan): TableRecord {
  return recordOf({
    name: plan.name,
    note: plan.note,
    ...(plan.chance !== undefined && { chance: plan.chance }),
    ...(plan.allReadings && { allReadings: true }),
    ...withDefaults(plan.rules),
  });
}
