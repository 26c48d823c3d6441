// Solves a node's relaxation: the master's duals price the scrolls, and each quest answers with a column.
import { Exact, exact } from '../../core/numbers.ts';
import { roundUp } from './amounts.ts';
import { lagrangianBound, pricesFor, roughPricesFor, rounded } from './bounds.ts';
import { type Context, secondsToPrice } from './context.ts';
import { type Master, type Relaxation, TOLERANCE } from './master.ts';
import type { Column } from './model.ts';
import type { Node } from './node.ts';
import { type Objective, valueOf } from './objective.ts';
import { roundRelaxation } from './rounding.ts';

/** A node with what is known of it. */
export interface Subproblem {
  node: Node;
  /** No evening of the node has a lower value. */
  bound: Exact;
  /** Those of the pool that its linear program starts from. */
  columns: readonly Column[];
}

export interface Generated {
  relaxation: Relaxation | null;
  /** More rounds would not raise the bound. */
  isFinished: boolean;
}

/** Guessing gives way to the exact search after this many rounds, which keeps the bound moving. */
const MOST_GUESSED_ROUNDS = 60;

/** No Lagrangian bound exceeds the relaxation's value, so one that rounds to the same can rise no further. */
function isBoundFinal({ granule }: Objective, bound: Exact, { value }: Relaxation): boolean {
  return value < Infinity && bound.gte(roundUp(exact.of(value - Math.abs(value) * TOLERANCE), granule));
}

export function isBeaten(context: Context, objective: Objective, { bound }: Subproblem): boolean {
  return bound.gte(valueOf(objective, context.incumbent.best));
}

/** Says whether any of them improves the relaxation. */
function takeColumns(subproblem: Subproblem, relaxation: Relaxation, found: (Column | undefined)[]): boolean {
  const useful = found.filter((column) => column !== undefined).filter(relaxation.wouldTake);
  const fresh = useful.filter((column) => !subproblem.columns.includes(column));
  subproblem.columns = [...relaxation.promising, ...fresh];
  return fresh.length > 0;
}

/** Solves the relaxation as far as guessed columns can. It proves nothing. */
export function relaxByGuessing(context: Context, master: Master, subproblem: Subproblem): Relaxation | null {
  const { model, guesser, deadline } = context;
  for (let rounds = 0; ; rounds++) {
    const relaxation = master.relax(subproblem.node, subproblem.columns);
    if (!relaxation || rounds === MOST_GUESSED_ROUNDS || deadline.hasPassed) return relaxation;
    const found = subproblem.node.terms.map((terms) => {
      if (deadline.hasPassed) return undefined;
      context.tick();
      const prices = roughPricesFor(model, master.objective, terms, relaxation.multipliers);
      return guesser.guess(terms.quest, terms.limits, prices);
    });
    if (!takeColumns(subproblem, relaxation, found)) return relaxation;
  }
}

/** One round of exact pricing, which raises the subproblem's bound. */
function priceExactly(
  context: Context,
  objective: Objective,
  subproblem: Subproblem,
  relaxation: Relaxation,
): { isUseful: boolean; proved: boolean } {
  const { model, pricer } = context;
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
  const found = priced.map(({ column }) => column);
  return {
    isUseful: takeColumns(subproblem, relaxation, found),
    proved: priced.every(({ proved }) => proved),
  };
}

/** Guesses, prices exactly once, and guesses again from what that found. */
export function generateColumns(context: Context, master: Master, subproblem: Subproblem): Generated {
  const { objective } = master;
  const isFinal = (relaxation: Relaxation): boolean => {
    roundRelaxation(context, relaxation);
    return isBeaten(context, objective, subproblem) || isBoundFinal(objective, subproblem.bound, relaxation);
  };
  const first = relaxByGuessing(context, master, subproblem);
  if (!first || isFinal(first)) return { relaxation: first, isFinished: true };
  const { isUseful, proved } = priceExactly(context, objective, subproblem, first);
  if (!isUseful) {
    if (!proved) context.pricingSeconds *= 2;
    return { relaxation: first, isFinished: proved };
  }
  const relaxation = relaxByGuessing(context, master, subproblem);
  return { relaxation, isFinished: !relaxation || isFinal(relaxation) };
}
