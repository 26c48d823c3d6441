// Looks for good evenings fast, by guessing alone. It decides the quests that are fought in part, then fixes
// the plans with the largest shares, and solves the rest anew after each. It is a limited discrepancy search:
// it goes back and tries other plans, the latest choices first.
import { splitOnFraction } from './branching.ts';
import { isPromising, relaxByGuessing, type Subproblem, type Tools } from './column-generation.ts';
import type { Deadline } from './deadline.ts';
import { type LoadoutColumn, fits } from './model.ts';
import { isFixed, type Node, termsOf, withColumn } from './node.ts';
import type { Relaxation } from './relaxation.ts';

/** Of the quests still free, so that a large map fixes several at each level. */
const SHARE_TO_FIX = 0.12;
const DISCREPANCIES = 3;
/** On a large map one half-fought quest only gives way to the next, so this many are decided at most. */
const MOST_QUESTS_DECIDED = 5;

function fixFirst(node: Node, choices: readonly LoadoutColumn[]): Node {
  let wanted = Math.ceil(node.terms.filter((terms) => !isFixed(terms)).length * SHARE_TO_FIX);
  for (const column of choices) {
    const terms = termsOf(node, column.quest);
    if (isFixed(terms) || !fits(column.use, terms.limits)) continue;
    node = withColumn(node, column);
    if (--wanted === 0) break;
  }
  return node;
}

/** After `lastReturn` it no longer goes back. What it finds goes to the incumbent, and proves nothing. */
export function dive(
  tools: Tools,
  start: Subproblem,
  startRelaxation: Relaxation,
  lastReturn: Deadline,
): void {
  let hasDived = false;

  const descend = (
    from: Subproblem,
    relaxation: Relaxation,
    discrepancies: number,
    tried: LoadoutColumn[],
  ): void => {
    hasDived = true;
    const choices = relaxation.shares
      .map(({ column }) => column)
      .filter((column) => !isFixed(termsOf(from.node, column.quest)) && !tried.includes(column));
    for (let rank = 0; rank <= discrepancies && rank < choices.length; rank++) {
      const isOver = tools.context.deadline.hasPassed || (rank > 0 && lastReturn.hasPassed);
      if (isOver || !isPromising(tools, relaxation)) return;
      const child = { ...from, node: fixFirst(from.node, choices.slice(rank)) };
      const next = relaxByGuessing(tools, child);
      if (next) descend(child, next, discrepancies - rank, [...tried, ...choices.slice(0, rank)]);
    }
  };

  const decideQuests = (from: Subproblem, relaxation: Relaxation, depth: number): void => {
    if (tools.context.deadline.hasPassed || !isPromising(tools, relaxation)) return;
    const nodes = depth < MOST_QUESTS_DECIDED && splitOnFraction(from.node, relaxation.shares);
    if (!nodes) return descend(from, relaxation, DISCREPANCIES, []);
    const children = nodes.flatMap((node) => {
      const child = { ...from, node };
      const next = relaxByGuessing(tools, child);
      return next ? { child, next } : [];
    });
    for (const [rank, { child, next }] of children.sort((a, b) => a.next.value - b.next.value).entries())
      if (rank === 0 || !hasDived || !lastReturn.hasPassed) decideQuests(child, next, depth + 1);
  };
  decideQuests(start, startRelaxation, 0);
}
