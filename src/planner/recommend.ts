// The search behind the recommendation: the best evening around the chosen variants, and then a look at each other quest.
import { dequal } from 'dequal/lite';
import { findRow, rowById } from '../core/plan.ts';
import { Deadline } from '../search/deadline.ts';
import { EveningSearch } from '../search/evening.ts';
import { fairSeconds } from '../search/evening/context.ts';
import type { EveningAnswer } from '../search/evening/types.ts';
import { withVictimsFirst } from '../search/victims-first.ts';
import { assess } from './assess.ts';
import { type Assignment, differenceOf, type Gap, type Totals } from './assignment.ts';
import { eveningRequest, type MapQuest, type MapQuestion } from './map-question.ts';
import { foughtIn, reduce, searching, type SearchReport, totalsIn } from './recommendation.ts';
import { isSameLoadout } from './variants.ts';

/** Fractions of the time limit by which the evening, and all else, must be done. The rest allows for an overrun. */
const EVENING_END = 0.75;
const LAST_END = 0.95;
const OPEN_QUEST_SECONDS = 0.15;
const MOST_QUEST_SECONDS = 2;
/** A loadout that changes more often cannot be read. */
const REPORT_EVERY_SECONDS = 1;

/** The last search of this worker, which a further one on the same question carries on. */
let last: { question: MapQuestion; search: EveningSearch } | undefined;

export interface RecommendRequest {
  question: MapQuestion;
  seconds: number;
  /** What the player sees now. */
  known?: readonly Assignment[];
  /** The quest on screen, which is answered first. */
  open?: string;
  /** All the time goes to the evening, and nothing is said of the quests that it does not fight. */
  isEveningOnly?: boolean;
  /** `quick` leaves the proof for later, and `further` carries on from the last search. */
  effort?: 'quick' | 'further';
}

function gapOf(totals: Totals, { mostReward, leastCost, proved, lacksSolver }: EveningAnswer): Gap {
  const { reward, cost } = differenceOf({ reward: mostReward, cost: leastCost }, totals);
  return {
    reward: Math.max(0, reward),
    cost: proved ? 0 : Math.max(0, -cost),
    ...(lacksSolver && { lacksSolver }),
  };
}

export async function recommend(
  { question, seconds, known, open, isEveningOnly, effort }: RecommendRequest,
  onProgress?: (soFar: SearchReport) => void,
): Promise<Required<SearchReport>> {
  const [eveningEnd, end] = [
    new Deadline(seconds * (isEveningOnly ? 1 : EVENING_END)),
    new Deadline(seconds * LAST_END),
  ];
  const start = searching(question, known);
  let state = reduce(start, { type: 'judged' });
  // A known loadout may be the player's own, or older than his ticks.
  for (const own of foughtIn(state)) {
    const assignment = {
      ...own,
      ...withVictimsFirst({ ...question, ...rowById(question.quests, own.id) }, own),
    };
    if (!isSameLoadout(assignment, own)) state = reduce(state, { type: 'assessed', assignment });
  }
  const report = (): void => onProgress?.({ assignments: state.assignments });
  const unfought = (): MapQuest[] => {
    const fought = foughtIn(state);
    return question.quests.filter(({ id }) => !findRow(fought, id));
  };
  const lookAt = (quest: MapQuest, limit: number): void => {
    state = reduce(state, { type: 'assessed', assignment: assess(state, quest, new Deadline(limit)) });
  };

  /** Says whether the quest on screen needed a look of its own. */
  const lookAtOpen = (): boolean => {
    const quest = unfought().find(({ id, chosen }) => id === open && !chosen);
    if (quest) lookAt(quest, OPEN_QUEST_SECONDS);
    return quest !== undefined;
  };

  /** Says whether the evening was better than the one shown. */
  const take = ({ quests }: EveningAnswer): boolean => {
    const before = state;
    state = reduce(state, { type: 'found', loadouts: quests });
    return state !== before;
  };

  // On a large map the first whole evening takes seconds.
  if (lookAtOpen()) report();

  let quiet = new Deadline(0);
  const follow = (soFar: EveningAnswer): void => {
    if (!quiet.hasPassed || !take(soFar)) return;
    lookAtOpen();
    report();
    quiet = new Deadline(REPORT_EVERY_SECONDS);
  };
  // A loadout that has only just stopped winning is a good start too.
  const starts = [...foughtIn(state), ...foughtIn(start)];
  const request = {
    ...eveningRequest(question, eveningEnd.secondsLeft, starts),
    isQuick: effort === 'quick',
  };
  if (effort !== 'further' || !dequal(last?.question, question))
    last = { question, search: new EveningSearch(request) };
  const found = await last!.search.run(request, onProgress && follow, eveningEnd.part(1));
  if (take(found)) report();

  const rest = isEveningOnly ? [] : unfought().sort((a, b) => Number(b.id === open) - Number(a.id === open));
  for (const [place, quest] of rest.entries()) {
    if (end.hasPassed) break;
    lookAt(quest, Math.min(fairSeconds(end, rest.length - place, end), MOST_QUEST_SECONDS));
  }
  return { assignments: state.assignments, gap: gapOf(totalsIn(state), found) };
}
