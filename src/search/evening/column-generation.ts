// Column generation: the master's duals price a node's scrolls, and each quest's cheapest win is a new column.
import { Exact, exact } from '../../core/numbers.ts';
import { roundUp } from './amounts.ts';
import { lagrangianBound, pricesFor, roughPricesFor, rounded } from './bounds.ts';
import { type Context, secondsToPrice } from './context.ts';
import { priceHeuristically } from './heuristic-pricing.ts';
import type { Highs } from './highs.ts';
import type { Master } from './master.ts';
import type { LoadoutColumn } from './model.ts';
import { isFixed, type Node } from './node.ts';
import type { Objective } from './objective.ts';
import { relax, type Relaxation, TOLERANCE } from './relaxation.ts';

export interface StepContext {
  context: Context;
  highs: Highs;
  master: Master;
}

export interface Subproblem {
  node: Node;
  /** No evening of the node has a lower value. */
  bound: Exact;
  /** The columns of the pool that the node's linear program starts from. */
  columns: readonly LoadoutColumn[];
  /** The digits kept of the charges in exact pricing. Few are much quicker, so they grow only when pricing stalls. */
  digits: number;
}

export const FIRST_DIGITS = 2;
const MOST_DIGITS = 5;

const KEPT_PER_ROW = 4;
/** Late heuristic rounds gain little, and exact pricing must get its turn. */
const MOST_HEURISTIC_ROUNDS = 6;
const MOST_HEURISTIC_FRACTION = 0.15;

/** The lowest value that an evening made of the relaxation's columns can have. */
function roundedValue({ gcd }: Objective, { value }: Relaxation): Exact {
  return value < Infinity ? roundUp(exact.of(value - Math.abs(value) * TOLERANCE), gcd) : exact.of(value);
}

/** Whether pricing can no longer raise the bound. No Lagrangian bound exceeds the relaxation's value. */
export function isBoundFinal(objective: Objective, { bound }: Subproblem, relaxation: Relaxation): boolean {
  return bound.gte(roundedValue(objective, relaxation));
}

/** Solves the relaxation with heuristic pricing, which proves nothing, and offers its rounding to the incumbent. */
export function relaxHeuristically(
  { context, highs, master }: StepContext,
  subproblem: Subproblem,
): Relaxation | null {
  const { model, incumbent, deadline } = context;
  const { node, columns } = subproblem;
  const enough = deadline.part(MOST_HEURISTIC_FRACTION);
  let rounds = 0;
  const priceAll = (relaxation: Relaxation): LoadoutColumn[] => {
    if (++rounds > MOST_HEURISTIC_ROUNDS || (rounds > 1 && enough.hasPassed)) return [];
    return node.decisions.flatMap((decision) => {
      if (deadline.hasPassed || (rounds > 1 && isFixed(decision))) return [];
      context.tick();
      const prices = roughPricesFor(model, master.objective, decision, relaxation.multipliers);
      return priceHeuristically(context, decision.quest, decision.limits, prices) ?? [];
    });
  };
  const relaxation = relax({ highs, master, node, columns, seconds: deadline.secondsLeft }, priceAll);
  if (!relaxation) return null;
  subproblem.columns = relaxation.bestColumns(KEPT_PER_ROW);
  incumbent.offer(relaxation.taken.filter(({ fraction }) => fraction > 0.5).map(({ column }) => column));
  return relaxation;
}

/** Runs one round of exact pricing, which raises the bound. Returns true if it shows that no column is missing. */
export function priceExactly(
  { context, master }: StepContext,
  subproblem: Subproblem,
  relaxation: Relaxation,
): boolean {
  const { model, pricer } = context;
  const { objective } = master;
  const multipliers = rounded(relaxation.multipliers, subproblem.digits);
  const priced = subproblem.node.decisions.map((decision) => {
    context.tick();
    const prices = pricesFor(model, objective, decision, multipliers);
    return pricer.price({
      quest: decision.quest,
      limits: decision.limits,
      prices,
      seconds: secondsToPrice(context),
    });
  });
  const leastPrices = priced.map(({ least }) => least);
  const bound = lagrangianBound(objective, subproblem.node, multipliers, leastPrices);
  subproblem.bound = Exact.max(subproblem.bound, roundUp(bound, objective.gcd));

  const useful = priced.flatMap(({ column }) => column ?? []).filter(relaxation.wouldTake);
  subproblem.columns = [...subproblem.columns, ...useful];
  if (useful.length > 0) return false;
  const proved = priced.every((each) => each.proved);
  if (!proved) context.pricingSeconds *= 2;
  else if (subproblem.digits < MOST_DIGITS) {
    subproblem.digits++;
    return false;
  }
  return proved;
}
