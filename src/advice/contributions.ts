// What each thing multiplies the ratio by. The bare ratio times all contributions is the final ratio.
import { cached } from '../core/cached.ts';
import type { Answer } from '../core/evaluate.ts';
import { eachStat, type OwnerList, SIDES, STATS, type Stats } from '../core/plan.ts';
import type { Step } from '../core/steps.ts';

// Doubles carry about 16 digits, and a fight has at most some thousands of steps.
const NOISE = 1e-11;

export interface Contribution {
  /** The same in every variant. Each cast of a spell has its own. */
  key: string;
  list: OwnerList;
  id: string;
  /** Infinity where it leaves the quest no strength, or gives the hero his first. */
  factor: number;
  steps: Step[];
}

/** For each cast, in order: the key of its contribution. */
export function castKeys(spells: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return spells.map((id) => {
    seen.set(id, (seen.get(id) ?? 0) + 1);
    return `spells ${seen.get(id)} ${id}`;
  });
}

function growth(from: Stats, to: Stats): number {
  if (STATS.every((stat) => from[stat] > 0)) return (to.attack / from.attack) * (to.defence / from.defence);
  return STATS.every((stat) => to[stat] > 0) ? Infinity : 1;
}

/** A stat that is cut to 0 and raised again counts as 1 meanwhile, or its factors would be 0 and infinity. */
function measureOf(steps: readonly Step[]): (stats: Stats) => Stats {
  const hasBothEnds =
    steps.length > 0 && STATS.every((stat) => steps[0]!.before[stat] > 0 && steps.at(-1)!.after[stat] > 0);
  return (stats) => (hasBothEnds ? eachStat((stat) => stats[stat] || 1) : stats);
}

export function isSameFactor(a: number, b: number): boolean {
  return a === b || Math.abs(a / b - 1) < NOISE;
}

/** It rounds to ×1.00. */
export function isNegligible(factor: number): boolean {
  return Math.abs(factor - 1) < 0.005;
}

export const contributionsOf = cached((answer: Answer): ReadonlyMap<string, Contribution> => {
  const contributions = new Map<string, Contribution>();
  for (const side of SIDES) {
    const steps = answer.steps[side];
    // All casts of one spell fall into one phase, where they keep their order.
    const keys = castKeys(steps.flatMap(({ source }) => (source.list === 'spells' ? source.id : [])));
    const measure = measureOf(steps);
    for (const step of steps) {
      const [before, after] = [measure(step.before), measure(step.after)];
      const { list, id } = step.source;
      const key = list === 'spells' ? keys.shift()! : `${list} ${id}`;
      const own = contributions.get(key) ?? { key, list, id, factor: 1, steps: [] };
      own.factor *= side === 'hero' ? growth(before, after) : growth(after, before);
      own.steps.push(step);
      contributions.set(key, own);
    }
  }
  return contributions;
});

export interface Difference extends Pick<Contribution, 'key' | 'list' | 'id'> {
  /** Undefined where the variant lacks the thing. */
  from: Contribution | undefined;
  to: Contribution | undefined;
  /** Together these take the first variant's ratio to the second's. */
  factor: number;
}

/** How much a factor matters, either way. */
export function weightOf(factor: number): number {
  return Number.isNaN(factor) ? 0 : Math.min(Math.abs(Math.log(factor)), Number.MAX_VALUE);
}

/** Each thing that contributes otherwise in the second variant than in the first, the largest first. */
export function differencesOf(first: Answer, second: Answer): Difference[] {
  const [before, after] = [contributionsOf(first), contributionsOf(second)];
  return [...new Map([...before, ...after]).values()]
    .flatMap(({ key, list, id }) => {
      const [from, to] = [before.get(key), after.get(key)];
      const [was, is] = [from?.factor ?? 1, to?.factor ?? 1];
      return isSameFactor(was, is) ? [] : { key, list, id, from, to, factor: is / was };
    })
    .sort((a, b) => weightOf(b.factor) - weightOf(a.factor));
}
