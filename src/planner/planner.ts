// The planner's face. A plan goes in, and answers come out as plain data, with no words and no side effects.
// The command and the package call it in one go. The page builds the same requests, and its workers answer them.
// A plan comes from open.ts, which stands apart so that the workers need not carry the file reader.
import type { Plan } from '../core/plan.ts';
import type { Gap } from './assignment.ts';
import { Evening } from './evening.ts';
import { mapQuestion } from './map-question.ts';
import { recommend, type RecommendRequest } from './recommend.ts';
import { reduce, searching } from './recommendation.ts';

export { bestOrder, type OrderRequest } from '../search/best-order.ts';
export { type CheapestAnswer, type CheapestRequest, cheapestWin, type Offer } from '../search/cheapest.ts';
export { cheapestRequest, orderRequest } from './questions.ts';
export { type Result, resultOf } from './result.ts';
export { type UpgradesAnswer, weighUpgrades } from './upgrades.ts';

/** Each quest's plan, as the Map has it once its search has ended. */
export async function eveningOf(
  plan: Plan,
  limits: Pick<RecommendRequest, 'seconds' | 'isEveningOnly'>,
): Promise<[Evening, Gap]> {
  const question = mapQuestion(plan);
  const report = await recommend({ question, ...limits });
  return [new Evening(plan, reduce(searching(question), { type: 'reported', report })), report.gap];
}
