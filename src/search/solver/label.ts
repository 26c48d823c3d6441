import type { Budget } from './budget.ts';
import type { Gain } from './gain.ts';
import type { Gear, Scroll } from './problem.ts';

/** `after` is how many kills on cast come before a weakening. */
export type Pick = { scroll: Scroll; after?: number } | { gear: Gear };

type Picks = Pick | { first: Picks; second: Picks } | null;

/** A part of a plan: what it takes, what that costs and what it gains. */
export interface Label {
  cost: bigint;
  casts: number;
  gain: Gain;
  picks: Picks;
}

/** Labels of which exactly one is taken. */
export type Choice = readonly Label[];

export function labelOf(gain: Gain, pick: Pick | null = null): Label {
  const scroll = pick && 'scroll' in pick ? pick.scroll : null;
  return { cost: scroll?.cost ?? 0n, casts: scroll ? 1 : 0, gain, picks: pick };
}

export function join(a: Label, b: Label): Label {
  const picks = a.picks && b.picks ? { first: a.picks, second: b.picks } : (a.picks ?? b.picks);
  return { cost: a.cost + b.cost, casts: a.casts + b.casts, gain: a.gain.times(b.gain), picks };
}

export function picksOf(label: Label): Pick[] {
  const picks: Pick[] = [];
  const waiting = [label.picks];
  while (waiting.length > 0) {
    const next = waiting.pop();
    if (next && 'first' in next) waiting.push(next.second, next.first);
    else if (next) picks.push(next);
  }
  return picks;
}

/**
 * Drops each label that another covers at no higher cost. `merit` only sorts, so that those which
 * cover come first. Of equal labels the earlier stays, which leaves useless things out of a plan.
 */
export function undominated<L extends Label>(
  labels: L[],
  covers: (a: L, b: L) => boolean,
  merit: (label: L) => number,
  budget: Budget,
): L[] {
  labels.sort((a, b) => Number(a.cost - b.cost) || merit(b) - merit(a) || 0);
  const kept: L[] = [];
  let guards: L[] = [];
  for (const label of labels) {
    if (guards.some((guard) => covers(guard, label))) continue;
    budget.check();
    guards = guards.filter((guard) => !covers(label, guard));
    guards.unshift(label);
    kept.push(label);
  }
  return kept;
}
