// What the unsure rules put at stake tonight, and what it would take to be safe from them.
import type { Odds } from '../core/evaluate.ts';
import { reachesChance } from '../core/judgement.ts';
import { findRow, type Quest } from '../core/plan.ts';
import { safetyOf } from '../core/safety.ts';
import { differenceOf, foughtAmong, type Totals, totalsOf } from '../planner/assignment.ts';
import { isWon } from '../planner/evening-totals.ts';
import { mapQuestion, type MapQuestion } from '../planner/map-question.ts';
import { foughtIn, type SearchReport } from '../planner/recommendation.ts';
import type { Edit } from './edits/edit.ts';
import { setAllReadings } from './edits/plan.ts';
import { inSteps } from './edits/steps.ts';
import { clearChoice } from './edits/variants.ts';
import type { Evening } from '../planner/evening.ts';

/** The quests that earn their reward tonight, and would miss the asked chance under their `worst` reading. */
export function questsAtStake(evening: Evening, worst: ReadonlyMap<string, Odds>): Quest[] {
  const { plan } = evening;
  return plan.quests.filter(
    (quest) =>
      worst.has(quest.id) &&
      !reachesChance(worst.get(quest.id)!, safetyOf(plan).chance) &&
      isWon(evening, quest),
  );
}

/** The evening's question under all readings. A chosen variant that is at stake is let go, since it would earn nothing. */
export function safeQuestion({ plan, refused }: Evening, atStake: readonly Quest[]): MapQuestion {
  const quests = plan.quests.map((quest) =>
    atStake.includes(quest) ? { ...quest, chosen: undefined } : quest,
  );
  return mapQuestion({ ...plan, quests, allReadings: true }, refused);
}

/** What tonight's totals would change by, given the recommendation for the safe question. */
export function changeUnderAll(
  evening: Evening,
  atStake: readonly Quest[],
  { assignments }: SearchReport,
): Totals {
  const question = safeQuestion(evening, atStake);
  const letGo = evening.question.quests.flatMap(({ id, chosen }) =>
    chosen && findRow(atStake, id) ? { id, ...chosen } : [],
  );
  return differenceOf(
    totalsOf(question, foughtAmong(question, assignments)),
    totalsOf(question, [...foughtIn(evening.recommendation), ...letGo]),
  );
}

export function playSafe(atStake: readonly Quest[]): Edit {
  return inSteps([setAllReadings(true), ...atStake.map(({ id }) => clearChoice(id))]);
}
