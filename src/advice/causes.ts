// Why one variant's result differs from another's, read from their recorded steps.
import { sum } from 'd3-array';
import { dequal } from 'dequal/lite';
import { addsPoints, isRemovalType, multiplies } from '../core/effect-types.ts';
import type { Answer } from '../core/evaluate.ts';
import type { Loadout } from '../core/fight.ts';
import type { Stats } from '../core/plan.ts';
import { castKeys, type Contribution, contributionsOf, isSameFactor, weightOf } from './contributions.ts';

/** A second cause is told if it weighs at least this much of the first. */
const WORTH_TELLING = 0.1;

export interface Compared extends Loadout {
  answer: Answer;
}

/** The ratio of strengths that a loadout has in the same fight. */
export type RatioOf = (loadout: Loadout) => number | null;

/** Two spells that the variant casts in the other order. `isBefore`: it casts `spell` before `other`. */
interface Swap {
  spell: string;
  other: string;
  isBefore: boolean;
}

/** `is` is the variant's figure, and `was` the baseline's. `isMultiplied` is null where the other spell adds points too. */
export type Cause =
  | ({ type: 'weakening'; is: Stats; was: Stats } & Swap)
  | ({ type: 'points'; factor: number; isMultiplied: boolean | null } & Swap)
  | ({ type: 'rounding'; is: number; was: number } & Swap)
  | { type: 'spells' | 'items'; added: string[]; dropped: string[]; factor: number }
  | { type: 'attack-rule'; is: number; was: number; rolls: number };

interface Weighed {
  cause: Cause;
  weight: number;
}

const heaviestFirst = (a: Contribution, b: Contribution): number => weightOf(b.factor) - weightOf(a.factor);

/** One comparison, with the questions that each cause asks of it. */
class Comparison {
  readonly before: ReadonlyMap<string, Contribution>;
  readonly after: ReadonlyMap<string, Contribution>;
  /** The casts that both variants have, as the variant has them. */
  readonly shared: Contribution[];
  readonly orders: [before: string[], after: string[]];

  constructor(
    readonly baseline: Compared,
    readonly variant: Compared,
  ) {
    this.before = contributionsOf(baseline.answer);
    this.after = contributionsOf(variant.answer);
    this.orders = [castKeys(baseline.spells), castKeys(variant.spells)];
    this.shared = this.orders[1].flatMap((key) => (this.before.has(key) ? this.after.get(key)! : []));
  }

  /** What these shared things together multiply the baseline's ratio by. */
  factorOf(things: readonly Contribution[]): number {
    const product = (of: ReadonlyMap<string, Contribution>): number =>
      things.reduce((all, { key }) => all * of.get(key)!.factor, 1);
    const [was, is] = [product(this.before), product(this.after)];
    return isSameFactor(was, is) ? 1 : is / was;
  }

  /** The swap with the heaviest of the others in the cast's phase that it has changed sides with. */
  swapOf(cast: Contribution, others: readonly Contribution[]): Swap | undefined {
    const isBefore = (order: string[], { key }: Contribution): boolean =>
      order.indexOf(cast.key) < order.indexOf(key);
    const [other] = others
      .filter((each) => each.steps[0]!.phase === cast.steps[0]!.phase)
      .filter((each) => isBefore(this.orders[0], each) !== isBefore(this.orders[1], each))
      .sort(heaviestFirst);
    return other && { spell: cast.id, other: other.id, isBefore: isBefore(this.orders[1], other) };
  }

  /** The swap of the cast whose contribution changes most. */
  mainSwap(casts: readonly Contribution[], others: readonly Contribution[]): Swap | undefined {
    return casts
      .toSorted((a, b) => weightOf(this.factorOf([b])) - weightOf(this.factorOf([a])))
      .map((cast) => this.swapOf(cast, others))
      .find(Boolean);
  }
}

const removes = ({ steps }: Contribution): boolean => isRemovalType(steps[0]!.type);

function weakenings(comparison: Comparison): Weighed[] {
  const { shared, before } = comparison;
  return shared.flatMap((cast): Weighed[] => {
    const [step, was] = [cast.steps[0]!, before.get(cast.key)!.steps[0]!.factor];
    if (!multiplies(step, 'quest') || !step.factor || !was) return [];
    const swap = comparison.swapOf(cast, shared.filter(removes));
    const weight = weightOf((step.factor.attack * step.factor.defence) / (was.attack * was.defence));
    return swap && weight > 0
      ? [{ cause: { type: 'weakening', ...swap, is: step.factor, was }, weight }]
      : [];
  });
}

function points(comparison: Comparison): Weighed[] {
  const { shared } = comparison;
  const adders = shared.filter(({ steps }) => addsPoints(steps[0]!));
  const percentages = shared.filter(({ steps }) => multiplies(steps[0]!, 'hero'));
  // Two points spells matter to each other only where one of them takes a stat down to 0.
  const withPercentage = comparison.mainSwap(adders, percentages);
  const swap = withPercentage ?? comparison.mainSwap(adders, adders);
  if (!swap) return [];
  const factor = comparison.factorOf(adders);
  const isMultiplied = withPercentage?.isBefore ?? null;
  return [{ cause: { type: 'points', ...swap, factor, isMultiplied }, weight: weightOf(factor) }];
}

function rounding(comparison: Comparison): Weighed[] {
  const removals = comparison.shared.filter(removes);
  const swap = comparison.mainSwap(removals, removals);
  const [was, is] = [comparison.baseline, comparison.variant].map(({ answer }) =>
    answer.groups.map(({ left }) => left),
  );
  if (!swap || dequal(was, is)) return [];
  const weight = Math.max(weightOf(comparison.factorOf(removals)), Number.MIN_VALUE);
  return [{ cause: { type: 'rounding', ...swap, is: sum(is!), was: sum(was!) }, weight }];
}

/** The baseline's spells, with those that the variant casts too put into the variant's order. */
function reordered({ baseline, variant, orders: [was, is] }: Comparison): string[] {
  const shared = variant.spells.filter((_, place) => was.includes(is[place]!));
  return baseline.spells.map((id, place) => (is.includes(was[place]!) ? shared.shift()! : id));
}

/** What only one of them casts or wears, with its whole effect: a spell also changes what the others give. */
function contents(comparison: Comparison, list: 'spells' | 'items', ratioOf: RatioOf): Weighed[] {
  const { before, after, baseline, variant } = comparison;
  const only = (own: typeof before, other: typeof before): Contribution[] =>
    [...own.values()].filter((each) => each.list === list && !other.has(each.key)).sort(heaviestFirst);
  const [added, dropped] = [only(after, before), only(before, after)];
  if (added.length + dropped.length === 0) return [];
  const recast = { spells: variant.spells, items: baseline.items };
  const [from, to] =
    list === 'spells' ? [{ ...recast, spells: reordered(comparison) }, recast] : [recast, variant];
  const factor = (ratioOf(to) ?? Infinity) / (ratioOf(from) ?? Infinity);
  const ids = (things: Contribution[]): string[] => things.map(({ id }) => id);
  const weight = Math.max(weightOf(factor), Number.MIN_VALUE);
  return [{ cause: { type: list, added: ids(added), dropped: ids(dropped), factor }, weight }];
}

/** One or two causes, the larger first, and the one-fifth rule where it loses other rolls. None if the results are equal. */
export function causesOf(baseline: Compared, variant: Compared, ratioOf: RatioOf): Cause[] {
  const [was, is] = [baseline.answer, variant.answer];
  const isSameRatio = was.ratio === is.ratio || isSameFactor(was.ratio ?? Infinity, is.ratio ?? Infinity);
  if (isSameRatio && was.winningRolls === is.winningRolls) return [];
  const comparison = new Comparison(baseline, variant);
  const weighed = [
    ...weakenings(comparison),
    ...points(comparison),
    ...rounding(comparison),
    ...contents(comparison, 'spells', ratioOf),
    ...contents(comparison, 'items', ratioOf),
  ].sort((a, b) => b.weight - a.weight);
  const causes = weighed
    .slice(0, 2)
    .filter(({ weight }, rank) => rank === 0 || (weight > 0 && weight >= WORTH_TELLING * weighed[0]!.weight))
    .map(({ cause }) => cause);
  if (was.rollsLostToAttackRule === is.rollsLostToAttackRule) return causes;
  return [
    ...causes,
    { type: 'attack-rule', is: is.rollsLostToAttackRule, was: was.rollsLostToAttackRule, rolls: is.rolls },
  ];
}
