// The recommendation: the best evening around the chosen variants, with a word on each quest that it does not fight.
import { findBlanks } from '../core/blanks.ts';
import { assuredOdds } from '../core/evaluate.ts';
import { fightOf } from '../core/fight.ts';
import { reachesChance } from '../core/judgement.ts';
import { exact, plain } from '../core/numbers.ts';
import { chanceOf, findRow, type Plan, type Quest, rewardOf } from '../core/plan.ts';
import { type EveningAnswer, planEvening } from '../search/evening.ts';
import { fairSeconds } from '../search/evening/context.ts';
import { Deadline } from '../search/deadline.ts';
import { shareBeside } from './assess.ts';
import { eveningRequestOf, sharesIn, totalsOf } from '../search/recommend/ledger.ts';
import { steadied, steadiedLeftOut } from '../search/recommend/steady.ts';
import {
  isBetter,
  type Recommendation,
  type RecommendRequest,
  type Assignment,
  type Totals,
} from './assignment.ts';

/** Of the time limit. The rest is for the quests that are chosen or left out, and for a search that overruns. */
const EVENING_SHARE = 0.7;
const ALL_SHARE = 0.9;
const OPEN_QUEST_SECONDS = 0.6;
const MOST_QUEST_SECONDS = 2;
/** A loadout that changes more often cannot be read. */
const REPORT_EVERY_SECONDS = 1;

function isAnswerable(plan: Plan, { id, groups, cast = [] }: Quest): boolean {
  return groups.length > 0 && findBlanks(fightOf(plan, { quest: id, spells: cast, items: [] })).length === 0;
}

/** The evening as the player sees it. It changes only for the better. */
class Shown {
  /** Those with no blanks, the one on screen first. */
  readonly quests: Quest[];
  evening: Assignment[];
  /** Those that were fought before the edit, and no longer win. */
  readonly lapsed: Assignment[] = [];
  private readonly others = new Map<string, Assignment>();

  constructor(
    private readonly plan: Plan,
    known: readonly Assignment[],
    open: string | undefined,
  ) {
    this.quests = plan.quests
      .filter((quest) => isAnswerable(plan, quest))
      .sort((a, b) => Number(b.id === open) - Number(a.id === open));
    this.evening = this.quests.flatMap((quest) => {
      const assignment = findRow(known, quest.id);
      if (assignment) this.others.set(quest.id, assignment);
      if (!assignment || assignment.leftOut || !this.isPlanned(quest)) return [];
      const odds = assuredOdds(fightOf(plan, { ...assignment, quest: quest.id }), plan.allReadings);
      if (reachesChance(odds, chanceOf(plan))) return assignment;
      this.lapsed.push(assignment);
      return [];
    });
  }

  get totals(): Totals {
    return totalsOf(this.plan, this.evening);
  }

  /** A quest with no word yet keeps its old loadout, which holds no scrolls. */
  get assignments(): Assignment[] {
    return this.quests.flatMap(({ id, chosen }): Assignment | Assignment[] => {
      const other = this.others.get(id);
      const isDropped = other && !chosen && !other.leftOut;
      return (
        findRow(this.evening, id) ?? (isDropped ? { ...other, leftOut: { why: 'not-found' } } : (other ?? []))
      );
    });
  }

  /** Says whether the evening was better. */
  offer({ quests }: EveningAnswer): boolean {
    const before = this.totals;
    this.evening = steadied(this.plan, this.evening, sharesIn(quests));
    return isBetter(this.totals, before);
  }

  answerAlone({ id, chosen }: Quest, deadline: Deadline): void {
    const assignment = shareBeside(this.plan, id, this.evening, deadline);
    if (chosen) this.others.set(id, assignment);
    else if (assignment.leftOut)
      this.others.set(id, steadiedLeftOut(this.plan, this.others.get(id), assignment, this.evening));
    else this.evening.push(assignment);
  }

  private isPlanned(quest: Quest): boolean {
    return !quest.chosen && rewardOf(quest) > 0 && quest.groups.some(({ count }) => count !== 0);
  }
}

/** `found` counts what is cast or chosen in its costs, and `totals` does not. */
function gapOf(plan: Plan, totals: Totals, found: EveningAnswer): Recommendation['gap'] {
  const added = exact.of(totals.cost).minus(totalsOf(plan, sharesIn(found.quests)).cost);
  return {
    reward: Math.max(0, plain(exact.of(found.mostReward).minus(totals.reward))),
    cost: found.proved ? 0 : Math.max(0, plain(added.plus(found.cost).minus(found.leastCost))),
    ...(found.lacksSolver && { lacksSolver: true }),
  };
}

/** Progress reports have no gap yet. */
export async function recommend(
  { plan, seconds, known, open }: RecommendRequest,
  onProgress?: (soFar: Recommendation) => void,
): Promise<Recommendation> {
  const [eveningEnd, end] = [new Deadline(seconds * EVENING_SHARE), new Deadline(seconds * ALL_SHARE)];
  const shown = new Shown(plan, known, open);
  const answer = (gap: Totals = { reward: 0, cost: 0 }): Recommendation => ({
    ...shown.totals,
    assignments: shown.assignments,
    gap,
  });
  const unanswered = (): Quest[] => shown.quests.filter(({ id }) => !findRow(shown.evening, id));

  /** Says whether the quest on screen needed a word of its own. */
  const answerOpen = (): boolean => {
    const quest = findRow(unanswered(), open);
    if (quest && !quest.chosen) shown.answerAlone(quest, new Deadline(OPEN_QUEST_SECONDS));
    return quest !== undefined && !quest.chosen;
  };

  // On a large map the first whole evening takes seconds.
  if (answerOpen()) onProgress?.(answer());

  let quiet = new Deadline(0);
  const found = await planEvening(
    {
      ...eveningRequestOf(plan),
      seconds: eveningEnd.secondsLeft,
      known: [...shown.evening, ...shown.lapsed],
    },
    (soFar) => {
      if (!quiet.hasPassed || !shown.offer(soFar)) return;
      answerOpen();
      onProgress?.(answer());
      quiet = new Deadline(REPORT_EVERY_SECONDS);
    },
  );
  if (shown.offer(found)) onProgress?.(answer());

  const rest = unanswered();
  for (const [place, quest] of rest.entries()) {
    if (end.hasPassed) break;
    shown.answerAlone(
      quest,
      new Deadline(Math.min(fairSeconds(end, rest.length - place, end), MOST_QUEST_SECONDS)),
    );
  }
  return answer(gapOf(plan, shown.totals, found));
}
