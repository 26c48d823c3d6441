// Looks for good evenings fast: fixes the plans with the largest shares, guesses the rest anew, and repeats.
// It is a limited discrepancy search: it goes back and tries other plans, the latest choices first.
import { relaxByGuessing, type Subproblem } from './column-generation.ts';
import type { Context } from './context.ts';
import { type Master, type Relaxation, TOLERANCE } from './master.ts';
import { type Column, fits } from './model.ts';
import { isFixed, type Node, termsOf, withColumn } from './node.ts';
import { valueOf } from './objective.ts';
import { roundRelaxation } from './rounding.ts';

/** A larger map fixes several quests at each level. */
const LEVELS = 10;
const DISCREPANCIES = 2;

export interface Dive {
  context: Context;
  master: Master;
  /** Once this holds, it no longer goes back. */
  hasHadEnough(this: void): boolean;
}

/** Whether the relaxation leaves room for an evening that beats the incumbent. */
function isPromising({ context, master }: Dive, { value }: Relaxation): boolean {
  const wanted = valueOf(master.objective, context.incumbent.best).minus(master.objective.granule);
  return value - Math.abs(value) * TOLERANCE <= wanted.toNumber();
}

function fixFirst(node: Node, choices: readonly Column[]): Node {
  let wanted = Math.ceil(node.terms.filter((terms) => !isFixed(terms)).length / LEVELS);
  for (const column of choices) {
    const terms = termsOf(node, column.quest);
    if (isFixed(terms) || !fits(column.use, terms.limits)) continue;
    node = withColumn(node, column);
    if (--wanted === 0) break;
  }
  return node;
}

function descend(
  dive: Dive,
  from: Subproblem,
  { shares }: Relaxation,
  discrepancies: number,
  tried: Column[],
): void {
  const { context, master } = dive;
  const choices = shares
    .map(({ column }) => column)
    .filter((column) => !isFixed(termsOf(from.node, column.quest)) && !tried.includes(column));
  for (let rank = 0; rank <= discrepancies && rank < choices.length; rank++) {
    if (context.deadline.hasPassed || (rank > 0 && dive.hasHadEnough())) return;
    const subproblem = { ...from, node: fixFirst(from.node, choices.slice(rank)) };
    const relaxation = relaxByGuessing(context, master, subproblem);
    if (!relaxation) continue;
    roundRelaxation(context, relaxation);
    if (isPromising(dive, relaxation))
      descend(dive, subproblem, relaxation, discrepancies - rank, [...tried, ...choices.slice(0, rank)]);
  }
}

/** What it finds goes to the incumbent, and proves nothing. */
export function diveFrom(dive: Dive, subproblem: Subproblem, relaxation: Relaxation): void {
  if (isPromising(dive, relaxation)) descend(dive, subproblem, relaxation, DISCREPANCIES, []);
}
