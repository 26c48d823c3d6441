// A plan's rows as the cells of their tables. Nothing is left for the reader to fill in.
import { kindName, sizeName } from '../../../catalog/terms.ts';
import { addsPoints, ruleOf } from '../../../core/effect-types.ts';
import {
  type Effect,
  type Figure,
  type Group,
  isRemoval,
  type Monster,
  type Owner,
  type OwnerList,
  type Plan,
  type Quest,
  rewardOf,
  type Variant,
} from '../../../core/plan.ts';
import { SETTINGS, withDefaults } from '../../../core/rules.ts';
import { t } from '../../../i18n/all-words.ts';
import { language } from '../../../i18n/language.ts';
import type { MarkRole, Role } from '../columns.ts';
import { referencesTo } from '../names.ts';
import type { Cell, Percentage } from '../sheet.ts';
import { BLANK, FURTHER, NONE, quote, variantNumberIn, writeListed, writeName, writeNote } from '../texts.ts';
import { TICK } from '../ticks.ts';
import { writeTarget } from '../words.ts';

export type TableRecord = Partial<Record<Role, Cell | Percentage>>;

// Thirty names of the greatest length still fit into a cell of Excel.
const NAMES_IN_CELL = 30;

function effectRecord(effect: Effect): TableRecord {
  const figure = (value: Figure): Cell | Percentage => {
    if (value === null) return BLANK;
    return addsPoints(effect) ? value : { percent: value };
  };
  return {
    type: t(`type.${effect.type}`),
    ...(isRemoval(effect)
      ? { percent: figure(effect.percent) }
      : { attack: figure(effect.attack), defence: figure(effect.defence) }),
    ...(ruleOf(effect).takesTarget && { against: writeTarget(effect.against ?? {}) }),
    effectNote: writeNote(effect.note),
  };
}

const OWN_CELLS: { [List in OwnerList]: (owner: Plan[List][number]) => TableRecord } = {
  spells: ({ stage, count, cost, maxPerFight, anointing }) => ({
    stage: t(`stage.${stage}`),
    owned: count,
    cost,
    maxPerFight,
    anointing,
  }),
  items: ({ slot }) => ({ slot: slot ? writeName(slot) : NONE }),
  abilities: ({ level, maxLevel }) => ({ level, maxLevel: maxLevel ?? NONE }),
  advisors: ({ active }) => ({ active: active ? TICK : '' }),
};

/** One for each effect. With a variant, it also says where that casts the spell, or whether it wears the item. */
export function ownerRecords(list: OwnerList, owner: Owner, variant?: Variant | null): TableRecord[] {
  const places = variant?.spells.flatMap((id, place) => (id === owner.id ? place + 1 : [])) ?? [];
  const own: TableRecord = {
    name: writeName(owner.name),
    ...(OWN_CELLS[list] as (row: Owner) => TableRecord)(owner),
    note: writeNote(owner.note),
    ...(variant && list === 'spells' && { cast: places.length === 1 ? places[0] : places.join(' & ') }),
    ...(variant && list === 'items' && { worn: variant.items.includes(owner.id) ? TICK : '' }),
  };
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
  const { name, attack, defence, kinds = [], size, marks = [], note } = monster;
  return {
    name: writeName(name),
    ...('count' in monster && { count: monster.count ?? BLANK }),
    attack: attack ?? BLANK,
    defence: defence ?? BLANK,
    kinds: kinds.map((kind) => writeListed(kindName(kind, language()))).join(', ') || NONE,
    size: size ? sizeName(size, language()) : NONE,
    ...Object.fromEntries(Array.from(roles, ([id, role]) => [role, marks.includes(id) ? TICK : ''])),
    note: writeNote(note),
  };
}

/** `place` is among the variants of its quest. */
function variantName(name: string, place: number): string {
  if (name === '') return t('variant.numbered', { number: String(place + 1) });
  return variantNumberIn(name) === undefined ? writeName(name) : quote(name);
}

export function questRecord(plan: Plan, quest: Quest): TableRecord {
  const { id, name, chosen, baseline, note } = quest;
  const own = plan.variants.filter((each) => each.quest === id);
  const references = referencesTo(own);
  const variant = (variantId: string | undefined): string => {
    const place = own.findIndex((each) => each.id === variantId);
    return place < 0 ? NONE : variantName(own[place]!.name && references.get(variantId!)!, place);
  };
  return {
    name: writeName(name),
    reward: rewardOf(quest),
    chosen: variant(chosen),
    baseline: variant(baseline),
    note: writeNote(note),
  };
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
      quest: writeName(quests!.get(variant.quest)!),
      name: variantName(
        variant.name,
        plan.variants.filter(({ quest }) => quest === variant.quest).indexOf(variant),
      ),
      alreadyCast: variant.alreadyCast ?? 0,
      note: writeNote(variant.note),
    };
    return Array.from({ length: Math.max(spells.length, items.length) }, (_, part) => ({
      ...(part === 0 ? own : { name: FURTHER }),
      spells: spells[part],
      items: items[part],
    }));
  };
}

export function heroRecords({ hero, worn, items }: Plan): TableRecord[] {
  const figures = { attack: hero.attack ?? BLANK, defence: hero.defence ?? BLANK };
  return (worn ? listCells(worn, referencesTo(items)) : ['']).map((lastWorn, part) => ({
    ...(part === 0 && figures),
    lastWorn,
  }));
}

export function rulesRecord(plan: Plan): TableRecord {
  const rules = withDefaults(plan.rules);
  return {
    name: writeName(plan.name),
    note: writeNote(plan.note),
    luckPercent: rules.luckPercent,
    minAttackPercent: rules.minAttackPercent,
    ...Object.fromEntries(SETTINGS.map((setting) => [setting, t(`reading.${rules[setting]}`)])),
  };
}
