// Solves a node's relaxation: the master's duals price the scrolls, and each quest answers with a column.
import { Exact, exact } from '../../core/numbers.ts';
import { roundUp } from './amounts.ts';
import { lagrangianBound, type Multipliers, pricesFor, rounded } from './bounds.ts';
import { type Context, secondsToPrice } from './context.ts';
import { roundRelaxation } from './rounding.ts';
import { type Master, type Relaxation, TOLERANCE } from './master.ts';
import type { Node } from './node.ts';
import { type Objective, valueOf } from './objective.ts';
import type { Priced } from './pricing.ts';

/** A node with what is known of it. */
export interface Subproblem {
  node: Node;
  /** No evening of the node has a lower value. */
  bound: Exact;
  /** The multipliers that gave the best bound, here or in the parent. */
  centre?: Multipliers;
}

export interface Generated {
  relaxation: Relaxation | null;
  /** More rounds would not raise the bound. */
  isFinished: boolean;
}

/** Duals swing widely from round to round, so they are drawn this far toward the centre (Wentges smoothing). */
const SMOOTHING = 0.6;

function blend(duals: Multipliers, centre: Multipliers): Multipliers {
  const mix = (own: number, central: number): number => own + SMOOTHING * (central - own);
  return {
    scrolls: duals.scrolls.map((charge, spell) => mix(charge, centre.scrolls[spell]!)),
    reward: mix(duals.reward, centre.reward),
  };
}

function priceAll(context: Context, objective: Objective, node: Node, multipliers: Multipliers): Priced[] {
  return node.terms.map((terms) => {
    context.tick();
    const prices = pricesFor(context.model, objective, terms, multipliers);
    return context.pricer.price({
      quest: terms.quest,
      limits: terms.limits,
      prices,
      seconds: secondsToPrice(context),
    });
  });
}

/** No Lagrangian bound exceeds the relaxation's value, so one that rounds to the same can rise no further. */
function isBoundFinal({ granule }: Objective, bound: Exact, { value }: Relaxation): boolean {
  return value < Infinity && bound.gte(roundUp(exact.of(value - Math.abs(value) * TOLERANCE), granule));
}

export function isBeaten(context: Context, objective: Objective, { bound }: Subproblem): boolean {
  return bound.gte(valueOf(objective, context.incumbent.best));
}

/** Raises the subproblem's bound as it goes. It stops early when `isEnough` says so after a round. */
export function generateColumns(
  context: Context,
  master: Master,
  subproblem: Subproblem,
  isEnough: (relaxation: Relaxation, rounds: number) => boolean,
): Generated {
  const { objective } = master;
  const { node } = subproblem;
  let centreBound = exact.of(-Infinity);
  let wasUseful = true;
  for (let rounds = 0; ; rounds++) {
    const relaxation = master.relax(node);
    if (!relaxation) return { relaxation, isFinished: true };
    roundRelaxation(context, relaxation);
    if (isBeaten(context, objective, subproblem) || isBoundFinal(objective, subproblem.bound, relaxation))
      return { relaxation, isFinished: true };
    if (context.deadline.hasPassed || (rounds > 0 && isEnough(relaxation, rounds)))
      return { relaxation, isFinished: false };

    // Only the true duals can show that no column is left, so they follow a round that found none.
    const centre: Multipliers | undefined = wasUseful ? subproblem.centre : undefined;
    const multipliers = rounded(centre ? blend(relaxation.multipliers, centre) : relaxation.multipliers);
    const priced = priceAll(context, objective, node, multipliers);
    const leastPrices = priced.map(({ least }) => least);
    const bound = lagrangianBound(objective, node, multipliers, leastPrices);
    if (bound.gt(centreBound)) [centreBound, subproblem.centre] = [bound, multipliers];
    subproblem.bound = Exact.max(subproblem.bound, roundUp(bound, objective.granule));

    wasUseful = priced.some(({ column }) => column && relaxation.wouldTake(column));
    if (wasUseful || centre) continue;
    const isFinished = priced.every(({ proved }) => proved);
    if (!isFinished) context.pricingSeconds *= 2;
    return { relaxation, isFinished };
  }
}
