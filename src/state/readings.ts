// What the unsure rules put at stake tonight, and what it would take to be safe from them.
import type { Odds } from '../core/evaluate.ts';
import { reachesChance } from '../core/judgement.ts';
import { exact, plain } from '../core/numbers.ts';
import { chanceOf, compact, findRow, type Plan, type Quest } from '../core/plan.ts';
import { totalsOf } from '../search/recommend/ledger.ts';
import type { Totals } from '../planner/assignment.ts';
import type { Edit } from './edits/edit.ts';
import { setAllReadings } from './edits/plan.ts';
import { inSteps } from './edits/steps.ts';
import { clearChoice } from './edits/variants.ts';
import { isFought } from '../planner/evening-totals.ts';
import { isEnough } from '../planner/standing.ts';
import type { Evening } from '../planner/evening.ts';

/** The quests that earn their reward tonight, and would miss the asked chance under their `worst` reading. */
export function questsAtStake(evening: Evening, worst: ReadonlyMap<string, Odds>): Quest[] {
  const { plan } = evening;
  return plan.quests.filter(
    (quest) =>
      worst.has(quest.id) &&
      !reachesChance(worst.get(quest.id)!, chanceOf(plan)) &&
      isFought(evening, quest) &&
      isEnough(plan, evening.planOf(quest).variant),
  );
}

/** The evening's question under all readings. A chosen variant that is at stake is let go, since it would earn nothing. */
export function safeQuestion({ question }: Evening, atStake: readonly Quest[]): Plan {
  const isKept = (id: string): boolean => !findRow(atStake, id);
  return {
    ...question,
    quests: question.quests.map((quest) =>
      isKept(quest.id) ? quest : compact({ ...quest, chosen: undefined }),
    ),
    variants: question.variants.filter(({ quest }) => isKept(quest)),
    allReadings: true,
  };
}

/** What tonight's totals would change by, given the recommendation for the safe question. */
export function changeUnderAll(evening: Evening, atStake: readonly Quest[], safe: Totals): Totals {
  const letGo = atStake
    .filter(({ chosen }) => chosen)
    .map((quest) => ({ ...evening.planOf(quest).variant, id: quest.id }));
  const freed = totalsOf(evening.plan, letGo);
  const changeOf = (key: keyof Totals): number =>
    plain(exact.of(safe[key]).minus(evening.search[key]).minus(freed[key]));
  return { reward: changeOf('reward'), cost: changeOf('cost') };
}

export function playSafe(atStake: readonly Quest[]): Edit {
  return inSteps([setAllReadings(true), ...atStake.map(({ id }) => clearChoice(id))]);
}
