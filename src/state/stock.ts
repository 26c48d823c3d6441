// The one place that knows the scrolls: owned, already cast, reserved and free.
import { findRow, type Plan, type Spell, timesIn, type Variant } from '../core/plan.ts';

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

interface Stock {
  spells: Map<string, SpellStock>;
  /** By quest: the spells cast on it in the game, in their order. */
  cast: Map<string, string[]>;
}

function countsOf(ids: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** The first casts, and then those of the others that they do not cover. */
function followedBy(first: readonly string[], others: readonly string[]): string[] {
  return [
    ...first,
    ...others.filter((id, place) => timesIn(others.slice(0, place + 1), id) > timesIn(first, id)),
  ];
}

function takeStock(plan: Plan): Stock {
  const spells = new Map(
    plan.spells.map(({ id, count }): [string, SpellStock] => [id, { owned: count, claims: [], free: count }]),
  );
  // Several variants may be marked. They describe one fight, so a scroll that two of them mark was cast once.
  const cast = new Map<string, string[]>();
  for (const { quest, spells: order, alreadyCast } of plan.variants) {
    if (!alreadyCast) continue;
    const [marked, known] = [order.slice(0, alreadyCast), cast.get(quest) ?? []];
    cast.set(quest, marked.length > known.length ? followedBy(marked, known) : followedBy(known, marked));
  }
  for (const { id: quest, chosen } of plan.quests) {
    const spent = countsOf(cast.get(quest) ?? []);
    const wanted = countsOf((chosen && findRow(plan.variants, chosen)?.spells) || []);
    for (const id of new Set([...spent.keys(), ...wanted.keys()])) {
      const claim = { quest, cast: spent.get(id) ?? 0, reserved: 0 };
      claim.reserved = Math.max(0, (wanted.get(id) ?? 0) - claim.cast);
      const stock = spells.get(id);
      if (!stock) continue;
      stock.claims.push(claim);
      stock.free -= claim.cast + claim.reserved;
    }
  }
  return { spells, cast };
}

const stocks = new WeakMap<Plan, Stock>();

/** The plan must be immutable, as a draft's snapshot is. */
function stockOf(plan: Plan): Stock {
  if (!stocks.has(plan)) stocks.set(plan, takeStock(plan));
  return stocks.get(plan)!;
}

export function stockOfSpell(plan: Plan, spellId: string): SpellStock {
  return stockOf(plan).spells.get(spellId) ?? { owned: 0, claims: [], free: 0 };
}

export function castOn(plan: Plan, questId: string): string[] {
  return stockOf(plan).cast.get(questId) ?? [];
}

/** How many of the variant's first spells are cast on its quest, whichever variant they were ticked in. */
export function castCount(plan: Plan, { quest, spells }: Pick<Variant, 'quest' | 'spells'>): number {
  const cast = castOn(plan, quest);
  const parting = cast.findIndex((id, place) => spells[place] !== id);
  return parting < 0 ? cast.length : parting;
}

/** What is cast on the quest already, and then the variant's other spells in their own order. */
export function carriedOn(plan: Plan, { quest, spells }: Pick<Variant, 'quest' | 'spells'>): string[] {
  const cast = castOn(plan, quest);
  return cast.length > 0 ? followedBy(cast, spells) : [...spells];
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
