// Chooses how to split a node that its bound did not close.
import { Exact } from '../../core/numbers.ts';
import { INFINITE, sum } from './amounts.ts';
import type { Subproblem } from './column-generation.ts';
import { type Context, secondsToPrice } from './context.ts';
import { type Node, stockUse, splitOnQuest, splitOnScroll, type QuestDecision } from './node.ts';
import type { Objective } from './objective.ts';
import { type Relaxation, TOLERANCE } from './relaxation.ts';

type Taken = Relaxation['taken'];

const distanceToWhole = (value: number): number => Math.abs(value - Math.round(value));

function highest<T extends { score: number }>(choices: T[]): T | undefined {
  return choices.toSorted((a, b) => b.score - a.score)[0];
}

function takenFor(taken: Taken, { quest }: QuestDecision): Taken {
  return taken.filter(({ column }) => column.quest === quest);
}

/** Splits on the quest that is nearest to half fought. */
function splitOnFraction(node: Node, taken: Taken): Node[] | undefined {
  const choices = node.decisions
    .filter(({ isForced }) => !isForced)
    .map((decision) => ({
      decision,
      score: distanceToWhole(takenFor(taken, decision).reduce((all, { fraction }) => all + fraction, 0)),
    }));
  const choice = highest(choices.filter(({ score }) => score > TOLERANCE));
  return choice && splitOnQuest(node, choice.decision);
}

/** Splits on a spell that would run out if the columns were taken whole. Dear, fractional uses come first. */
function splitOnConflict(node: Node, taken: Taken, charges: readonly number[]): Node[] | undefined {
  const uses = node.decisions.map((decision) =>
    takenFor(taken, decision).map(({ column, fraction }) => ({
      use: stockUse(decision, column.use),
      fraction,
    })),
  );
  const choices = node.stock.flatMap((count, spell) => {
    const claims = uses.map((own, index) => {
      const mean = own.reduce((all, { use, fraction }) => all + fraction * use[spell]!, 0);
      const most = Math.max(0, ...own.map(({ use }) => use[spell]!));
      return {
        decision: node.decisions[index]!,
        spell,
        most,
        score: distanceToWhole(mean) * (charges[spell]! + TOLERANCE),
      };
    });
    const isShort = claims.reduce((all, { most }) => all + most, 0) > count;
    return isShort ? claims.filter(({ most }) => most > 0) : [];
  });
  const choice = highest(choices);
  return choice && splitOnScroll(node, choice.decision, choice.spell);
}

export function splitByRelaxation(node: Node, { taken, multipliers }: Relaxation): Node[] | undefined {
  return splitOnFraction(node, taken) ?? splitOnConflict(node, taken, multipliers.scrolls);
}

/**
 * Splits a node with no linear program, for when its relaxation shows nothing to split on. That happens when costs
 * have more digits than the charges. Once every quest is forced, their cheapest wins either fit into the stock
 * together, and then nothing in the node is better, or they conflict over a spell.
 */
export function splitExactly(context: Context, { kind }: Objective, subproblem: Subproblem): Node[] {
  const { node } = subproblem;
  const undecided = node.decisions.find(({ isForced }) => !isForced);
  if (undecided) return splitOnQuest(node, undecided);

  const priced = node.decisions.map(({ quest, limits }) =>
    context.pricer.price({ quest, limits, seconds: secondsToPrice(context) }),
  );
  const leastCost = sum(priced.map(({ least }) => least));
  if (leastCost.eq(INFINITE)) return [];
  if (kind === 'cost') subproblem.bound = Exact.max(subproblem.bound, leastCost);
  const columns = priced.flatMap(({ column }) => column ?? []);
  context.incumbent.offer(columns);
  const taken = columns.map((column) => ({ column, fraction: 1 }));
  const children = splitOnConflict(node, taken, context.model.costs);
  if (children) return children;
  if (priced.every(({ proved }) => proved)) return [];
  context.pricingSeconds *= 2;
  return [node];
}
