// The recommendation as a state machine. It alone decides which loadouts stay on screen.
//
//   any state --asked--> searching --reported, with a gap--> settled --reported--> settled, perhaps with an offer
//                        searching --failed--> failed --retried--> searching
//
// The search runs this reducer too, with the events `judged`, `found` and `assessed`, and reports what comes of them.
import { dequal } from 'dequal/lite';
import { findRow } from '../core/plan.ts';
import type { QuestLoadout } from '../search/evening/types.ts';
import {
  type Assignment,
  foughtAmong,
  type Gap,
  isBetter,
  isProved,
  type Totals,
  totalsOf,
} from './assignment.ts';
import { fitted } from './fitting.ts';
import { isWin, type MapQuest, type MapQuestion } from './map-question.ts';
import { Stock } from './stock.ts';
import { isSameLoadout } from './variants.ts';

/** What a search has so far. It has a gap once it has ended. */
export interface SearchReport {
  assignments: readonly Assignment[];
  gap?: Gap;
}

export type Recommendation = { question: MapQuestion; assignments: readonly Assignment[] } & (
  | { status: 'searching' | 'failed' }
  /** `offer` is a better evening that would change the open quest. It waits for the player's word, or his next edit. */
  | { status: 'settled'; gap: Gap; offer?: Required<SearchReport> }
);

export type RecommendationEvent =
  /** The plan now asks this. */
  | { type: 'asked'; question: MapQuestion }
  /** An evening was weighed for the present question beforehand, and the search is to start from it. */
  | { type: 'weighed'; assignments: readonly Assignment[] }
  /** Loadouts that no longer win are to hold no scrolls. */
  | { type: 'judged' }
  /** The search has found this evening, all of whose loadouts win. */
  | { type: 'found'; loadouts: readonly QuestLoadout[] }
  /** The search has looked at one quest beside the rest of the evening. */
  | { type: 'assessed'; assignment: Assignment }
  /** A worker or another tab has an answer. The player may be casting from the loadout of the `open` quest. */
  | { type: 'reported'; report: SearchReport; open?: string }
  | { type: 'offer-taken' | 'failed' | 'retried' };

function setAside(assignment: Assignment): Assignment {
  return assignment.leftOut ? assignment : { ...assignment, leftOut: { why: 'not-found' } };
}

/** Cuts each loadout down to what the question allows. The fought ones take their scrolls first, in the map's order. */
function fitAll(question: MapQuestion, assignments: readonly Assignment[]): Assignment[] {
  const [stock, fought] = [new Stock(question), new Set(foughtAmong(question, assignments))];
  const known = new Map(assignments.map((assignment) => [assignment.id, assignment]));
  const fit = ({ id, cast, chosen }: MapQuest, isFought: boolean): Assignment | [] => {
    const own = known.get(id);
    if (!own || fought.has(own) !== isFought) return [];
    known.delete(id);
    if (chosen) return own;
    const cut = { ...own, ...fitted(question, cast, own, (spell) => stock.offeredTo(id, spell)) };
    if (isFought) stock.reserve(cut);
    // An unchanged object is not drawn again.
    return dequal(cut, own) ? own : cut;
  };
  const answered = [true, false].flatMap((isFought) =>
    question.quests.flatMap((quest) => fit(quest, isFought)),
  );
  // A quest with a blank or a red cell keeps its loadout for when it is mended.
  const waiting = question.claims.flatMap(({ quest }) => known.get(quest) ?? []);
  return [...answered, ...waiting.map(setAside)];
}

export function searching(question: MapQuestion, assignments: readonly Assignment[] = []): Recommendation {
  return { status: 'searching', question, assignments: fitAll(question, assignments) };
}

function taken(question: MapQuestion, { assignments, gap }: SearchReport): Recommendation {
  const state = searching(question, assignments);
  return gap ? { ...state, status: 'settled', gap } : state;
}

export function foughtIn({ question, assignments }: Recommendation): Assignment[] {
  return foughtAmong(question, assignments);
}

export function isBestThereIs(state: Recommendation): boolean {
  return state.status === 'settled' && !state.offer && isProved(state.gap);
}

/** The totals of the recommended loadouts, or of the given ones in their place. */
export function totalsIn({ question, assignments: own }: Recommendation, assignments = own): Totals {
  return totalsOf(question, foughtAmong(question, assignments));
}

/** The evening fights these loadouts and no others. */
function fighting(state: Recommendation, loadouts: readonly Assignment[]): Recommendation {
  const before = new Set(foughtIn(state));
  const others = state.assignments.filter(({ id }) => !findRow(loadouts, id));
  return searching(state.question, [
    ...loadouts,
    ...others.map((each) => (before.has(each) ? setAside(each) : each)),
  ]);
}

function winningIn(state: Recommendation): Assignment[] {
  const stock = new Stock(state.question);
  return foughtIn(state).filter((assignment) => isWin(state.question, assignment, stock));
}

/** The found evening, in which a quest keeps its present loadout if that costs no more and its scrolls are there. */
function steadied(state: Recommendation, found: readonly QuestLoadout[]): Assignment[] {
  const [shown, stock] = [foughtIn(state), new Stock(state.question).with(found)];
  const costOf = (loadout: QuestLoadout): number => totalsOf(state.question, [loadout]).cost;
  return found.map((loadout) => {
    const old = findRow(shown, loadout.id);
    if (
      !old ||
      costOf(old) > costOf(loadout) ||
      stock.shortagesFor({ ...old, quest: old.id }, true).length > 0
    )
      return loadout;
    stock.reserve(old);
    return old;
  });
}

/** Once a search has ended, nothing worse is taken, and nothing changes the open quest's loadout unasked. */
function afterReport(state: Recommendation, report: SearchReport, open: string | undefined): Recommendation {
  if (state.status !== 'settled') return taken(state.question, report);
  const { assignments, gap = state.gap } = report;
  const [was, is] = [totalsIn(state), totalsIn(state, assignments)];
  if (isBetter(was, is)) return state;
  const [before, after] = [findRow(state.assignments, open), findRow(assignments, open)];
  if (!before || (after && isSameLoadout(before, after))) return taken(state.question, { assignments, gap });
  return isBetter(is, was) ? { ...state, offer: { assignments, gap } } : { ...state, gap };
}

export function reduce(state: Recommendation, event: RecommendationEvent): Recommendation {
  const { question, assignments } = state;
  const offer = state.status === 'settled' ? state.offer : undefined;
  switch (event.type) {
    case 'asked':
      return dequal(event.question, question)
        ? state
        : searching(event.question, (offer ?? state).assignments);
    case 'weighed':
      return searching(question, event.assignments);
    case 'judged':
      return fighting(state, winningIn(state));
    case 'found':
      return isBetter(totalsOf(question, event.loadouts), totalsIn(state))
        ? fighting(state, steadied(state, event.loadouts))
        : state;
    case 'assessed':
      return searching(question, [
        event.assignment,
        ...assignments.filter(({ id }) => id !== event.assignment.id),
      ]);
    case 'reported':
      return afterReport(state, event.report, event.open);
    case 'offer-taken':
      return offer ? taken(question, offer) : state;
    case 'failed':
      // A loadout that still wins stays. All else that was said may be untrue of this question.
      return state.status === 'searching'
        ? { status: 'failed', question, assignments: winningIn(state) }
        : state;
    case 'retried':
      return state.status === 'failed' ? searching(question, assignments) : state;
  }
}
