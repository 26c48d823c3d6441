// What one quest can have beside the rest of the evening, and why that may be too little.
import { costOf, type Loadout, loadoutOf } from '../core/fight.ts';
import { plain } from '../core/numbers.ts';
import { findRow, MAX_CASTS, rowById, timesIn } from '../core/plan.ts';
import { lacksReserve } from '../core/safety.ts';
import { type CheapestAnswer, cheapestWin } from '../search/cheapest.ts';
import type { Deadline } from '../search/deadline.ts';
import { castsLeft, type FreeSpell, type QuestQuestion } from '../search/question.ts';
import { scrollsToGet, type ToGet } from '../search/to-get.ts';
import type { Assignment, LeftOut } from './assignment.ts';
import { type MapQuest, type MapQuestion, questQuestion, whyPointless } from './map-question.ts';
import { foughtIn, type Recommendation } from './recommendation.ts';
import { Stock } from './stock.ts';

type Search = (spells: readonly FreeSpell[]) => CheapestAnswer;

/** Each search may take half of the time that is left. Stocks that allow the same casts share one search. */
function searchFor(question: QuestQuestion, known: Loadout[], deadline: Deadline): Search {
  const answers = new Map<string, CheapestAnswer>();
  return (spells) => {
    const key = String(spells.map((spell) => castsLeft(spell, question)));
    if (!answers.has(key))
      answers.set(key, cheapestWin({ ...question, spells, known, seconds: deadline.secondsLeft / 2 }));
    return answers.get(key)!;
  };
}

/** The quest's spells with the kept scrolls free too. */
function withKeptIn(question: MapQuestion, id: string, stock: Stock): FreeSpell[] {
  return stock
    .spellsFor(id)
    .map((spell, place) =>
      question.spells[place]!.unpriced ? spell : { ...spell, free: stock.freeFor(id, spell.id) },
    );
}

/** Lifts one limit after another, and names the first that stands in the way. */
function limitOf(
  question: MapQuestion,
  { id }: MapQuest,
  search: Search,
  best: CheapestAnswer,
  toGet: ToGet,
): LeftOut {
  const unreserved = search(new Stock(question).spellsFor(id));
  const whole = new Stock({ ...question, claims: question.claims.filter(({ quest }) => quest === id) });
  const all = withKeptIn(question, id, whole);
  const owned = unreserved.reached ? unreserved : search(whole.spellsFor(id));
  if (owned.reached) return { why: 'short-of-scrolls', win: loadoutOf(owned), toGet };
  if (search(all).reached) return { why: 'kept', toGet };
  if (owned.leastCost < Infinity) return { why: 'not-found', toGet };
  const onEdge = [best, unreserved, owned].find(({ odds }) => lacksReserve(odds, question.safety));
  if (onEdge) return { why: 'no-reserve', win: loadoutOf(onEdge), toGet };
  if (toGet.reached) return { why: 'unowned', toGet };
  const lifted = search(all.map((spell) => ({ ...spell, maxPerFight: MAX_CASTS })));
  const beyond = all.filter((spell) => timesIn(lifted.spells, spell.id) > spell.maxPerFight);
  return lifted.reached
    ? { why: 'per-fight', spells: beyond.map((spell) => spell.id), toGet }
    : { why: 'too-weak', best: owned.odds, percent: owned.missingPercent, toGet };
}

/** The scrolls to get beside the given stock. What chosen variants lack of the same spells is listed too, since they would take it first. */
export function toGetFor(question: MapQuestion, quest: MapQuest, stock: Stock, seconds: number): ToGet {
  const asked = questQuestion(question, quest, stock);
  const spells = asked.spells.map((spell, place) =>
    question.spells[place]!.unpriced ? { ...spell, maxPerFight: 0 } : spell,
  );
  const found = scrollsToGet({ ...asked, spells }, seconds);
  const owed = [...new Set(found.spells)].flatMap((id) => Array<string>(stock.deficitOf(id)).fill(id));
  if (owed.length === 0) return found;
  const all = [...found.spells, ...owed];
  return { ...found, spells: all, cost: plain(costOf(all.map((id) => rowById(spells, id)))), proved: false };
}

/** For a quest that the evening does not fight. It joins the evening if the spare scrolls win it. */
export function assess(state: Recommendation, quest: MapQuest, deadline: Deadline): Assignment {
  const [{ question }, { id, chosen }] = [state, quest];
  // The search starts from the chosen loadout if the player unpins it.
  if (chosen) return { id, ...chosen };
  const stock = new Stock(question).with(foughtIn(state));
  const spare = questQuestion(question, quest, stock);
  // The search starts from the loadout on screen, which then gives way only to a better one.
  const shown = findRow(state.assignments, id);
  const search = searchFor(spare, shown ? [shown] : [], deadline);
  const best = search(spare.spells);
  const assignment = { id, ...loadoutOf(best) };
  if (best.reached || whyPointless(quest)) return assignment;
  const leftOut = limitOf(
    question,
    quest,
    search,
    best,
    toGetFor(question, quest, stock, deadline.secondsLeft / 2),
  );
  // The spare scrolls come first, since a win from those costs no other quest anything.
  const kept = (leftOut.why === 'kept' ? [stock, new Stock(question)] : [stock])
    .map((each) => search(withKeptIn(question, id, each)))
    .find(({ reached }) => reached);
  return { ...assignment, leftOut: { ...leftOut, ...(kept && { withKept: loadoutOf(kept) }) } };
}
