// The one place that knows the scrolls: owned, already cast, reserved and free. A recommendation reserves none.
import { castOn } from '../core/casts.ts';
import { countsOf, findRow, type Plan, type Spell, timesIn, type Variant } from '../core/plan.ts';
import { chosenIn } from './variants.ts';

/** What one quest has of one spell. Those that are cast are not counted among the reserved. */
export interface Claim {
  quest: string;
  cast: number;
  reserved: number;
}

export interface SpellStock {
  owned: number;
  claims: Claim[];
  /** Below 0 when more is claimed than owned. */
  free: number;
}

function takeStock(plan: Plan): Map<string, SpellStock> {
  const spells = new Map(
    plan.spells.map(({ id, count }): [string, SpellStock] => [id, { owned: count, claims: [], free: count }]),
  );
  for (const quest of plan.quests) {
    const { cast = [] } = quest;
    for (const [id, wanted] of countsOf(chosenIn(plan, quest)?.spells ?? cast)) {
      const stock = spells.get(id);
      if (!stock) continue;
      stock.claims.push({ quest: quest.id, cast: timesIn(cast, id), reserved: wanted - timesIn(cast, id) });
      stock.free -= wanted;
    }
  }
  return spells;
}

const stocks = new WeakMap<Plan, Map<string, SpellStock>>();

/** The plan must be immutable, as a draft's snapshot is. */
export function stockOfSpell(plan: Plan, spellId: string): SpellStock {
  if (!stocks.has(plan)) stocks.set(plan, takeStock(plan));
  return stocks.get(plan)!.get(spellId) ?? { owned: 0, claims: [], free: 0 };
}

/** How many casts of the spell a fight of this quest can have: those made already, its own reserve, and the free ones. */
export function usableFor(plan: Plan, questId: string, spellId: string): number {
  const { claims, free } = stockOfSpell(plan, spellId);
  const { cast = 0, reserved = 0 } = claims.find(({ quest }) => quest === questId) ?? {};
  return cast + Math.max(0, free + reserved);
}

/** The plan's spells with what this quest can use as their count. */
export function spellsFor(plan: Plan, questId: string): Spell[] {
  return plan.spells.map((spell) => ({ ...spell, count: usableFor(plan, questId, spell.id) }));
}

/** The spells of which these casts would need more than is owned and not cast elsewhere. A reservation can be overruled. */
export function unownedIn(plan: Plan, { quest, spells }: Pick<Variant, 'quest' | 'spells'>): Spell[] {
  return plan.spells.filter(({ id }) => {
    const { owned, claims } = stockOfSpell(plan, id);
    const elsewhere = claims.reduce((sum, claim) => sum + (claim.quest === quest ? 0 : claim.cast), 0);
    return timesIn(spells, id) > Math.max(owned - elsewhere, timesIn(castOn(plan, quest), id));
  });
}

export interface Shortage {
  spell: Spell;
  missing: number;
  /** The other quests that have some of it. */
  holders: Claim[];
}

/** The scrolls that these casts need and cannot have. */
export function shortagesFor(plan: Plan, { quest, spells }: Pick<Variant, 'quest' | 'spells'>): Shortage[] {
  return [...countsOf(spells)].flatMap(([id, needs]) => {
    const missing = needs - usableFor(plan, quest, id);
    const spell = missing > 0 ? findRow(plan.spells, id) : undefined;
    return spell
      ? { spell, missing, holders: stockOfSpell(plan, id).claims.filter((claim) => claim.quest !== quest) }
      : [];
  });
}
