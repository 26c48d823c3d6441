// What a quest with a chosen variant could do instead. It is searched only for the quests on screen.
import { loadoutOf } from '../core/fight.ts';
import { cheapestWin } from '../search/cheapest.ts';
import { Deadline } from '../search/deadline.ts';
import { fairSeconds } from '../search/evening/context.ts';
import type { QuestLoadout } from '../search/evening/types.ts';
import { type MapQuestion, questQuestion } from './map-question.ts';
import { Stock } from './stock.ts';

export interface CheapestWinsRequest {
  /** It lists only the quests to search, each with its chosen loadout. */
  question: MapQuestion;
  /** Tonight's recommended loadouts, whose scrolls are not spare. */
  fought: QuestLoadout[];
  seconds: number;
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
