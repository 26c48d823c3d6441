// Puts a plan to the searches as the planner does, with the safety spelt out.
import { SURE_AS_READ } from '../../src/core/safety.ts';
import { mapQuestion, eveningRequest } from '../../src/planner/map-question.ts';
import { cheapestRequest, heroQuestion } from '../../src/planner/questions.ts';
import { cheapestWin } from '../../src/search/cheapest.ts';
import { planEvening } from '../../src/search/evening.ts';

export const withSafety = (plan, safety) => ({ ...plan, ...SURE_AS_READ, ...safety });

/** `casts` is by quest id. */
export const withCasts = (plan, casts) => ({
  ...plan,
  quests: plan.quests.map((quest) =>
    Object.hasOwn(casts, quest.id) && casts[quest.id]?.length ? { ...quest, cast: casts[quest.id] } : quest,
  ),
});

export const heroOf = (plan) => heroQuestion({ ...plan, safety: SURE_AS_READ });

/** Of the first quest, unless another is named. */
export function questOf(whole, { quest = whole.quests[0].id, safety, cast, heldBack = [], ...more } = {}) {
  const plan = withSafety(withCasts(whole, { [quest]: cast }), safety);
  const request = cheapestRequest(
    plan,
    plan.quests.find(({ id }) => id === quest),
    30,
  );
  const spells = request.spells.map((spell) => (heldBack.includes(spell.id) ? { ...spell, free: 0 } : spell));
  return { ...request, spells, ...more };
}

export const cheapest = (plan, more) => cheapestWin(questOf(plan, more));

export const eveningAsked = (plan, { safety, seconds = 60, known = [] } = {}) =>
  eveningRequest(mapQuestion(withSafety(plan, safety)), seconds, known);

export const bestEveningOf = (plan, more, onProgress) => planEvening(eveningAsked(plan, more), onProgress);
