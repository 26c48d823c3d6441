// A plan's rows as the cells of their tables. Nothing is left for the reader to fill in.
import { ruleOf } from '../../../core/effect-types.ts';
import {
  type Effect,
  type Figure,
  findRow,
  type Group,
  isRemoval,
  type Monster,
  type Owner,
  type OwnerList,
  placesOf,
  type Plan,
  type Quest,
  type Row,
  type Stat,
  type TableId,
  type Variant,
} from '../../../core/plan.ts';
import { withDefaults } from '../../../core/rules.ts';
import { givenSafety, safetyOf } from '../../../core/safety.ts';
import { killsIn } from '../../../core/targets.ts';
import { t } from '../../../i18n/all-words.ts';
import { type ColumnId, columnOf, fieldsOf, type MarkRole, type Role, type ValueOf } from '../columns.ts';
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

export function effectRecord(effect: Effect): TableRecord {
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

function fieldRecord(table: TableId, row: Row): TableRecord {
  const cells = fieldsOf(table).map(([id, column]) => [id, writeCell(column, column.get(row))]);
  return { ...recordOf({ name: row.name }), ...Object.fromEntries(cells) };
}

/** A record for each effect. With a variant, the first says where the spell is cast or whether the item is worn. */
export function ownerRecords(list: OwnerList, owner: Owner, variant?: Variant | null): TableRecord[] {
  const uses = recordOf({
    ...(variant && list === 'spells' && { cast: placesOf(variant.spells, owner.id) }),
    ...(variant && list === 'items' && { worn: variant.items.includes(owner.id) }),
  });
  return continued({ ...fieldRecord(list, owner), ...uses }, owner.effects.map(effectRecord));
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
  const { marks = [] } = monster;
  const markOf = (id: string): Cell | Percentage => {
    const killed = 'count' in monster ? killsIn(monster, id) : undefined;
    return killed === undefined ? MARK.format(marks.includes(id)) : KILLED + killed;
  };
  return {
    ...fieldRecord('count' in monster ? 'groups' : 'bestiary', monster),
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
  const { id, cast = [] } = quest;
  const variants = plan.variants.filter((each) => each.quest === id);
  const [chosen, baseline] = [quest.chosen, quest.baseline].map((variantId) => {
    const variant = findRow(variants, variantId);
    return variant ? variantName(plan, variant, referencesTo(variants).get(variant.id)) : NONE;
  });
  const parts = listCells(cast, plan.spells).map((castOn) => ({ castOn }));
  return continued({ ...fieldRecord('quests', quest), ...recordOf({ chosen, baseline }) }, parts);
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

/** Any table's records of one row. For the hero and the rules, the row is the plan. */
export function recordsOf(table: TableId, plan: Plan, row: Row | Plan): TableRecord[] {
  if (table === 'hero') return heroRecords(row as Plan);
  if (table === 'rules') return [{ ...recordOf(safetyOf(row as Plan)), ...rulesRecord(row as Plan) }];
  if (table === 'quests') return questRecords(plan, row as Quest);
  if (table === 'variants') return variantRecords(plan, row as Variant);
  if (table !== 'groups' && table !== 'bestiary') return ownerRecords(table, row as Owner);
  return [monsterRecord(row as Monster, markRoles(plan, [row as Monster]))];
}
