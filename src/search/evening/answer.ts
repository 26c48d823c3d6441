// Joins the best evening with what was settled from the start.
import { plain } from '../../core/numbers.ts';
import type { Context } from './context.ts';
import { leftAfter, lesser, type OpenQuest, plannedQuest, type Scrolls } from './model.ts';
import type { Bounds } from './proof.ts';
import type { EveningAnswer, Unfought } from './types.ts';

function whyUnfought(
  { pool, pricer }: Context,
  quest: OpenQuest,
  left: Scrolls,
  isRewardProved: boolean,
): Unfought['why'] {
  if (pricer.isKnownTooFew(quest, quest.ownedLimits)) return 'out-of-reach';
  const canBeWon = pool.within(quest, quest.ownedLimits).length > 0;
  const isShort = isRewardProved || pricer.isKnownTooFew(quest, lesser(quest.limits, left));
  return canBeWon && isShort ? 'short-of-scrolls' : 'not-found';
}

export function answerOf(context: Context, { mostReward, leastCost }: Bounds): EveningAnswer {
  const { plan, quests, stock, settled } = context.model;
  const { columns, reward, cost } = context.incumbent.best;
  const places = new Map(plan.quests.map(({ id }, place) => [id, place]));
  const inOrder = <T extends { id: string }>(rows: T[]): T[] =>
    rows.sort((a, b) => places.get(a.id)! - places.get(b.id)!);
  const left = leftAfter(stock, columns);
  const isRewardProved = mostReward.lte(reward);
  const fought = columns.map((column) => plannedQuest(plan, column.quest.id, column, column.odds));
  const unfought = quests
    .filter((quest) => !columns.some((column) => column.quest === quest))
    .map((quest) => ({ id: quest.id, why: whyUnfought(context, quest, left, isRewardProved) }));
  return {
    reward: plain(reward),
    cost: plain(settled.cost.plus(cost)),
    proved: isRewardProved && leastCost.gte(cost),
    mostReward: plain(mostReward),
    leastCost: plain(settled.cost.plus(leastCost)),
    quests: inOrder(fought),
    unfought: inOrder([...settled.unfought, ...unfought]),
    leftOver: plan.spells
      .map(({ id }, spell) => ({ id, count: left[spell]! }))
      .filter(({ count }) => count > 0),
  };
}
