// What a quest with a chosen variant could do instead. It is searched only for the quests on screen.
import { loadoutOf } from '../core/fight.ts';
import { cheapestWin } from '../search/cheapest.ts';
import { Deadline } from '../search/deadline.ts';
import { fairSeconds } from '../search/evening/context.ts';
import type { QuestLoadout } from '../search/evening/types.ts';
import { findRow, type Quest } from '../core/plan.ts';
import type { Evening } from './evening.ts';
import { type MapQuestion, questQuestion } from './map-question.ts';
import { foughtIn } from './recommendation.ts';
import { Stock } from './stock.ts';

const SECONDS = { least: 0.5, eachQuest: 0.1, most: 5 };

export interface CheapestWinsRequest {
  /** It lists only the quests to search, each with its chosen loadout. */
  question: MapQuestion;
  /** Tonight's recommended loadouts, whose scrolls are not spare. */
  fought: QuestLoadout[];
  seconds: number;
}

/** Null if none of the quests has a chosen variant. */
export function cheapestWinsRequest(
  { question, recommendation }: Evening,
  shown: readonly Quest[],
): CheapestWinsRequest | null {
  const quests = question.quests.filter(({ id, chosen }) => chosen && findRow(shown, id));
  const seconds = Math.min(Math.max(SECONDS.least, SECONDS.eachQuest * quests.length), SECONDS.most);
  return quests.length > 0
    ? { question: { ...question, quests }, fought: foughtIn(recommendation), seconds }
    : null;
}

/** The cheapest win of each quest that has one, from its chosen variant's scrolls and the spare ones. */
export function cheapestWins({ question, fought, seconds }: CheapestWinsRequest): QuestLoadout[] {
  const [stock, end] = [new Stock(question).with(fought), new Deadline(seconds)];
  return question.quests.flatMap((quest, place) => {
    if (end.hasPassed) return [];
    const best = cheapestWin({
      ...questQuestion(question, quest, stock),
      known: [quest.chosen!],
      skipsMissing: true,
      seconds: fairSeconds(end, question.quests.length - place, end),
    });
    return best.reached ? { id: quest.id, ...loadoutOf(best) } : [];
  });
}
