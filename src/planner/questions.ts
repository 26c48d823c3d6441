// The questions about one quest or one variant. Each holds only what its answer depends on, so an edit elsewhere leaves it fresh.
// A variant is given as its column shows it, and a question is null while it would need a blank figure.
import type { GearRequest } from '../advice/best-gear.ts';
import type { WorthsRequest } from '../advice/worth.ts';
import { hasBlanks } from '../core/blanks.ts';
import { castOn } from '../core/casts.ts';
import { fightAgainst, fightOf } from '../core/fight.ts';
import { findRow, type Plan, type Quest, type Setup } from '../core/plan.ts';
import { type Safety, safetyOf } from '../core/safety.ts';
import type { OrderRequest } from '../search/best-order.ts';
import type { CheapestRequest } from '../search/cheapest.ts';
import type { HeroQuestion } from '../search/question.ts';
import type { CheapestWinsRequest } from './cheapest-wins.ts';
import type { Evening } from './evening.ts';
import { foughtIn } from './recommendation.ts';
import { evaluationOf, standingOf } from './standing.ts';
import { stockOf } from './stock.ts';
import { isEmpty, type ShownVariant } from './variants.ts';

/** Every order that it can find begins with what is cast on the quest already. */
export function orderRequest(plan: Plan, variant: ShownVariant, seconds: number): OrderRequest | null {
  const { fight, answer } = evaluationOf(plan, variant);
  const fixed = castOn(plan, variant.quest).length;
  return answer && !isEmpty(variant) ? { fight, fixed, safety: safetyOf(plan), seconds } : null;
}

/** It carries on from the quest's casts, and leaves alone the scrolls that other quests hold. */
export function cheapestRequest(
  plan: Plan,
  { id, groups, cast = [] }: Quest,
  seconds: number,
): CheapestRequest | null {
  if (hasBlanks(fightAgainst(plan, groups, { spells: cast, items: [] }))) return null;
  const question = heroQuestion({ ...plan, safety: safetyOf(plan) });
  return { ...question, spells: stockOf(plan).spellsFor(id), groups, cast, seconds };
}

const CHEAPEST_WINS_SECONDS = { least: 0.5, eachQuest: 0.1, most: 5 };

/** Null if none of the quests has a chosen variant. */
export function cheapestWinsRequest(
  { question, recommendation }: Evening,
  shown: readonly Quest[],
): CheapestWinsRequest | null {
  const quests = question.quests.filter(({ id, chosen }) => chosen && findRow(shown, id));
  const { least, eachQuest, most } = CHEAPEST_WINS_SECONDS;
  const seconds = Math.min(Math.max(least, eachQuest * quests.length), most);
  return quests.length > 0
    ? { question: { ...question, quests }, fought: foughtIn(recommendation), seconds }
    : null;
}

export function gearRequest(plan: Plan, variant: ShownVariant, seconds: number): GearRequest | null {
  const fight = fightOf(plan, variant);
  return hasBlanks({ ...fight, items: [] })
    ? null
    : { fight, items: plan.items, safety: safetyOf(plan), seconds };
}

export function worthsRequest(plan: Plan, variant: ShownVariant): WorthsRequest | null {
  if (!standingOf(plan, variant).answer) return null;
  const { spells, items } = plan;
  return {
    fight: fightOf(plan, variant),
    fixed: castOn(plan, variant.quest).length,
    safety: safetyOf(plan),
    spells,
    items,
  };
}

export function heroQuestion({
  hero,
  items,
  abilities,
  advisors,
  rules,
  safety,
}: Setup & { safety: Safety }): HeroQuestion {
  return { hero, spells: [], items, abilities, advisors, rules, safety };
}
