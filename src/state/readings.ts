// What the unsure rules put at stake tonight, and what it would take to be safe from them.
import type { Odds } from '../core/evaluate.ts';
import { reachesChance } from '../core/judgement.ts';
import { exact, plain } from '../core/numbers.ts';
import { chanceOf, type Quest, rewardOf } from '../core/plan.ts';
import type { Recommendation, Totals } from '../search/recommend/types.ts';
import { isFought } from './evening-totals.ts';
import { isEnough } from './standing.ts';
import type { Tonight } from './tonight.ts';

/** The quests that earn their reward tonight, and would miss the asked chance under their `worst` reading. */
export function questsAtStake(tonight: Tonight, worst: ReadonlyMap<string, Odds>): Quest[] {
  const { plan } = tonight;
  return plan.quests.filter(
    (quest) =>
      worst.has(quest.id) &&
      !reachesChance(worst.get(quest.id)!, chanceOf(plan)) &&
      isFought(tonight, quest) &&
      isEnough(plan, tonight.planOf(quest).variant),
  );
}

/** What tonight's totals would change by. A chosen variant stays as it is, so one that is at stake loses its reward. */
export function changeUnderAll({ search }: Tonight, atStake: readonly Quest[], safe: Recommendation): Totals {
  const gained = exact.of(safe.reward).minus(search.reward);
  return {
    reward: plain(atStake.reduce((sum, quest) => sum.minus(quest.chosen ? rewardOf(quest) : 0), gained)),
    cost: plain(exact.of(safe.cost).minus(search.cost)),
  };
}
