// Chooses how to split a node that its bound did not close.
import { Exact } from '../../core/numbers.ts';
import { INFINITE, sum } from './amounts.ts';
import type { Subproblem } from './column-generation.ts';
import { type Context, secondsToPrice } from './context.ts';
import { type Node, sharedUse, splitOnQuest, splitOnScroll, type Terms } from './node.ts';
import type { Objective } from './objective.ts';
import { type Relaxation, TOLERANCE } from './relaxation.ts';

type Shares = Relaxation['shares'];

const distanceToWhole = (value: number): number => Math.abs(value - Math.round(value));

function highest<T extends { score: number }>(choices: T[]): T | undefined {
  return choices.toSorted((a, b) => b.score - a.score)[0];
}

function sharesOf(shares: Shares, { quest }: Terms): Shares {
  return shares.filter(({ column }) => column.quest === quest);
}

/** On the quest that is nearest to half fought. */
function splitOnFraction(node: Node, shares: Shares): Node[] | undefined {
  const choices = node.terms
    .filter(({ isForced }) => !isForced)
    .map((terms) => ({
      terms,
      score: distanceToWhole(sharesOf(shares, terms).reduce((all, { share }) => all + share, 0)),
    }));
  const choice = highest(choices.filter(({ score }) => score > TOLERANCE));
  return choice && splitOnQuest(node, choice.terms);
}

/** On a spell that would run out if the columns were taken whole. A dear one in a split use comes first. */
function splitOnConflict(node: Node, shares: Shares, charges: readonly number[]): Node[] | undefined {
  const uses = node.terms.map((terms) =>
    sharesOf(shares, terms).map(({ column, share }) => ({ use: sharedUse(terms, column.use), share })),
  );
  const choices = node.stock.flatMap((count, spell) => {
    const claims = uses.map((own, index) => {
      const mean = own.reduce((all, { use, share }) => all + share * use[spell]!, 0);
      const most = Math.max(0, ...own.map(({ use }) => use[spell]!));
      return {
        terms: node.terms[index]!,
        spell,
        most,
        score: distanceToWhole(mean) * (charges[spell]! + TOLERANCE),
      };
    });
    const isShort = claims.reduce((all, { most }) => all + most, 0) > count;
    return isShort ? claims.filter(({ most }) => most > 0) : [];
  });
  const choice = highest(choices);
  return choice && splitOnScroll(node, choice.terms, choice.spell);
}

export function splitByRelaxation(node: Node, { shares, multipliers }: Relaxation): Node[] | undefined {
  return splitOnFraction(node, shares) ?? splitOnConflict(node, shares, multipliers.scrolls);
}

/**
 * For a node whose relaxation shows nothing to split on, as when costs have more digits than the charges.
 * It needs no linear program. Once every quest is forced, their cheapest wins either fit into the stock
 * together, and then nothing in the node is better, or they conflict over a spell.
 */
export function splitExactly(context: Context, { kind }: Objective, subproblem: Subproblem): Node[] {
  const { node } = subproblem;
  const undecided = node.terms.find(({ isForced }) => !isForced);
  if (undecided) return splitOnQuest(node, undecided);

  const priced = node.terms.map(({ quest, limits }) =>
    context.pricer.price({ quest, limits, seconds: secondsToPrice(context) }),
  );
  const leastCost = sum(priced.map(({ least }) => least));
  if (leastCost.eq(INFINITE)) return [];
  if (kind === 'cost') subproblem.bound = Exact.max(subproblem.bound, leastCost);
  const columns = priced.flatMap(({ column }) => column ?? []);
  context.incumbent.offer(columns);
  const shares = columns.map((column) => ({ column, share: 1 }));
  const children = splitOnConflict(node, shares, context.model.costs);
  if (children) return children;
  if (priced.every(({ proved }) => proved)) return [];
  context.pricingSeconds *= 2;
  return [node];
}
