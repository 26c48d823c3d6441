// Prices a node's scrolls by the master's duals, and lets each quest answer with a column.
import { Exact, exact } from '../../core/numbers.ts';
import { roundUp } from './amounts.ts';
import { lagrangianBound, pricesFor, roughPricesFor, rounded } from './bounds.ts';
import { type Context, secondsToPrice } from './context.ts';
import type { Highs } from './highs.ts';
import type { Master } from './master.ts';
import type { LoadoutColumn } from './model.ts';
import { isFixed, type Node } from './node.ts';
import { type Objective, valueOf } from './objective.ts';
import { relax, type Relaxation, TOLERANCE } from './relaxation.ts';
import { roundRelaxation } from './rounding.ts';

/** What the steps on one objective share. */
export interface Tools {
  context: Context;
  highs: Highs;
  master: Master;
}

/** A node with what is known of it. */
export interface Subproblem {
  node: Node;
  /** No evening of the node has a lower value. */
  bound: Exact;
  /** Those of the pool that its linear program starts from. */
  columns: readonly LoadoutColumn[];
}

const KEPT_PER_ROW = 4;
/** Lets the solver take in the last columns when the time runs out, so that they can still be rounded. */
const GRACE_SECONDS = 0.1;
/** The last rounds gain little, and the exact search must get its turn. */
const MOST_GUESSED_ROUNDS = 60;
const MOST_GUESSING_SHARE = 0.15;

/** The lowest value that an evening made of the relaxation's columns can have. */
function roundedValue({ granule }: Objective, { value }: Relaxation): Exact {
  return value < Infinity ? roundUp(exact.of(value - Math.abs(value) * TOLERANCE), granule) : exact.of(value);
}

/** No Lagrangian bound exceeds the relaxation's value, so one that rounds to the same can rise no further. */
export function isBoundFinal(objective: Objective, { bound }: Subproblem, relaxation: Relaxation): boolean {
  return bound.gte(roundedValue(objective, relaxation));
}

/** Whether the relaxation leaves room for an evening that beats the incumbent. */
export function isPromising({ context, master }: Tools, relaxation: Relaxation): boolean {
  return roundedValue(master.objective, relaxation).lt(valueOf(master.objective, context.incumbent.best));
}

/** Solves the relaxation as far as guessed columns can, and offers its rounding. It proves nothing. */
export function relaxByGuessing(
  { context, highs, master }: Tools,
  subproblem: Subproblem,
): Relaxation | null {
  const { model, guesser, deadline } = context;
  const { node, columns } = subproblem;
  const enough = deadline.part(MOST_GUESSING_SHARE);
  let rounds = 0;
  const guessAll = (relaxation: Relaxation): LoadoutColumn[] => {
    if (++rounds > MOST_GUESSED_ROUNDS || (rounds > 1 && enough.hasPassed)) return [];
    return node.terms.flatMap((terms) => {
      if (deadline.hasPassed || (rounds > 1 && isFixed(terms))) return [];
      context.tick();
      const prices = roughPricesFor(model, master.objective, terms, relaxation.multipliers);
      return guesser.guess(terms.quest, terms.limits, prices) ?? [];
    });
  };
  const seconds = deadline.secondsLeft + GRACE_SECONDS;
  const relaxation = relax({ highs, master, node, columns, seconds }, guessAll);
  if (!relaxation) return null;
  subproblem.columns = relaxation.bestColumns(KEPT_PER_ROW);
  roundRelaxation(context, relaxation);
  return relaxation;
}

/** One round of exact pricing, which raises the subproblem's bound. True if it shows that no column is missing. */
export function priceExactly(
  { context, master }: Tools,
  subproblem: Subproblem,
  relaxation: Relaxation,
): boolean {
  const { model, pricer } = context;
  const { objective } = master;
  const multipliers = rounded(relaxation.multipliers);
  const priced = subproblem.node.terms.map((terms) => {
    context.tick();
    const prices = pricesFor(model, objective, terms, multipliers);
    return pricer.price({
      quest: terms.quest,
      limits: terms.limits,
      prices,
      seconds: secondsToPrice(context),
    });
  });
  const leastPrices = priced.map(({ least }) => least);
  const bound = lagrangianBound(objective, subproblem.node, multipliers, leastPrices);
  subproblem.bound = Exact.max(subproblem.bound, roundUp(bound, objective.granule));

  const useful = priced.flatMap(({ column }) => column ?? []).filter(relaxation.wouldTake);
  subproblem.columns = [...subproblem.columns, ...useful];
  if (useful.length > 0) return false;
  const proved = priced.every((each) => each.proved);
  if (!proved) context.pricingSeconds *= 2;
  return proved;
}
