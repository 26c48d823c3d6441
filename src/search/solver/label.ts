import type { Gain } from './gain.ts';
import type { Gear, FightModel, Scroll } from './problem.ts';

/** A spell or an item in a label. `after` is the number of kills on cast that come before a weakening. */
export type Picked = { scroll: Scroll; after?: number } | { gear: Gear };

type Picks = Picked | { first: Picks; second: Picks } | null;

/** A partial loadout: what it takes, what that costs and what it gains. */
export interface Label {
  cost: bigint;
  units: number;
  casts: number;
  gain: Gain;
  picks: Picks;
}

/** Labels of which exactly one is taken. */
export type Choice = readonly Label[];

export function labelOf(gain: Gain, pick: Picked | null = null): Label {
  const scroll = pick && 'scroll' in pick ? pick.scroll : null;
  return { cost: scroll?.cost ?? 0n, units: scroll?.units ?? 0, casts: scroll ? 1 : 0, gain, picks: pick };
}

/** Joins two labels. The spells of `a` are cast before those of `b`. */
export function join(a: Label, b: Label): Label {
  return {
    cost: a.cost + b.cost,
    units: a.units + b.units,
    casts: a.casts + b.casts,
    gain: a.gain.times(b.gain),
    picks: a.picks && b.picks ? { first: a.picks, second: b.picks } : (a.picks ?? b.picks),
  };
}

export function picksOf(label: Label): Picked[] {
  const picks: Picked[] = [];
  const waiting = [label.picks];
  while (waiting.length > 0) {
    const next = waiting.pop();
    if (next && 'first' in next) waiting.push(next.second, next.first);
    else if (next) picks.push(next);
  }
  return picks;
}

/** The dominance rule for one kind of label. */
export interface Dominance<T> {
  labelOf(this: void, each: T): Label;
  /** Whether `a` gives at least the result of `b`, however the two are completed alike. */
  isAsGood(this: void, a: T, b: T): boolean;
  /** A sort key that tends to put dominating labels first. No cut rests on it. */
  merit(this: void, each: T): number;
}

export const BY_GAIN: Dominance<Label> = {
  labelOf: (label) => label,
  isAsGood: (a, b) => a.gain.dominates(b.gain),
  merit: ({ gain }) => gain.logs[0]!,
};

/**
 * The Pareto front. Dropping a label is safe when another is as good at no higher cost, since whatever completes
 * the one completes the other. The earlier of two equal labels stays, which keeps useless things out of a loadout.
 */
export function undominated<T>(all: T[], dominance: Dominance<T>, { budget, tracksCasts }: FightModel): T[] {
  if (all.length < 2) return all;
  const { labelOf: of, isAsGood, merit } = dominance;
  const dominates = tracksCasts
    ? (a: T, b: T): boolean => of(a).casts <= of(b).casts && isAsGood(a, b)
    : isAsGood;
  const sorted = all
    .map((each) => ({ each, cost: of(each).cost, merit: merit(each) }))
    .sort((a, b) => (a.cost === b.cost ? b.merit - a.merit || 0 : a.cost < b.cost ? -1 : 1));
  const kept: T[] = [];
  // Kept labels that no later label dominates. Only these need to be compared.
  let strongest: T[] = [];
  for (const { each } of sorted) {
    if (strongest.some((other) => dominates(other, each))) continue;
    if (kept.push(each) % 64 === 0) budget.check(all.length);
    strongest = [each, ...strongest.filter((other) => !dominates(each, other))];
  }
  return kept;
}
