// Looks for a good evening fast: fixes the plans with the largest shares, prices the rest anew, and repeats.
import { generateColumns, isBeaten, type Subproblem } from './column-generation.ts';
import type { Context } from './context.ts';
import type { Deadline } from './deadline.ts';
import type { Master, Relaxation } from './master.ts';
import { fits, type OpenQuest } from './model.ts';
import { type Node, termsOf, withColumn } from './node.ts';

/** A larger map fixes several quests at each level. */
const LEVELS = 10;
const ROUNDS = { feasible: 3, infeasible: 8 };

function fixLargest(node: Node, { shares }: Relaxation, fixed: Set<OpenQuest>): Node {
  const wanted = fixed.size + Math.ceil(node.terms.length / LEVELS);
  for (const { column } of shares) {
    if (fixed.size === wanted) break;
    if (fixed.has(column.quest) || !fits(column.use, termsOf(node, column.quest).limits)) continue;
    fixed.add(column.quest);
    node = withColumn(node, column);
  }
  return node;
}

/** After `hurryAt`, each level gets one round. What it finds goes to the incumbent, and proves nothing. */
export function dive(
  context: Context,
  master: Master,
  from: Subproblem,
  start: Relaxation,
  hurryAt: Deadline,
): void {
  const subproblem = { ...from };
  const fixed = new Set<OpenQuest>();
  const isEnough = ({ value }: Relaxation, rounds: number): boolean =>
    hurryAt.hasPassed || rounds >= (value < Infinity ? ROUNDS.feasible : ROUNDS.infeasible);
  let relaxation: Relaxation | null = start;
  while (relaxation && !context.deadline.hasPassed && !isBeaten(context, master.objective, subproblem)) {
    const node = fixLargest(subproblem.node, relaxation, fixed);
    if (node === subproblem.node) return;
    subproblem.node = node;
    relaxation = generateColumns(context, master, subproblem, isEnough).relaxation;
  }
}
