// What one quest can have beside the rest of the evening, and why that may be too little.
import { castOn } from '../core/casts.ts';
import type { Loadout } from '../core/fight.ts';
import { chanceOf, type Plan, rewardOf, rowById, type Spell, timesIn } from '../core/plan.ts';
import { type CheapestAnswer, type CheapestRequest, cheapestWin } from '../search/cheapest.ts';
import type { Deadline } from '../search/deadline.ts';
import { scrollsToGet, type ToGet } from '../search/to-get.ts';
import { holdingsOf, spellsBeside } from '../search/recommend/ledger.ts';
import type { LeftOut, Assignment } from './assignment.ts';

type Search = (spells: Spell[]) => CheapestAnswer;

const loadoutOf = ({ spells, items }: Loadout): Loadout => ({ spells, items });

/** Each search may take half of the time that is left. */
function requestFor(plan: Plan, quest: string, spells: Spell[], deadline: Deadline): CheapestRequest {
  return {
    plan: { ...plan, spells },
    quest,
    chance: chanceOf(plan),
    allReadings: plan.allReadings,
    alreadyCast: [...castOn(plan, quest)],
    seconds: deadline.secondsLeft / 2,
  };
}

/** Stocks that allow the same casts share one search. */
function searchFor(plan: Plan, quest: string, deadline: Deadline): Search {
  const answers = new Map<string, CheapestAnswer>();
  return (spells) => {
    const key = String(spells.map(({ count, maxPerFight }) => Math.min(count, maxPerFight)));
    if (!answers.has(key)) answers.set(key, cheapestWin(requestFor(plan, quest, spells, deadline)));
    return answers.get(key)!;
  };
}

/** Lifts one limit after another, and names the first that stands in the way. */
function limitOf(plan: Plan, quest: string, search: Search, toGet: ToGet): LeftOut {
  const unreserved = search(spellsBeside(plan, holdingsOf(plan), quest));
  const owned = unreserved.reached ? unreserved : search(plan.spells);
  if (owned.reached) return { why: 'short-of-scrolls', win: loadoutOf(owned), toGet };
  if (owned.leastCost < Infinity) return { why: 'not-found', toGet };
  if (toGet.reached) return { why: 'unowned', toGet };
  const lifted = search(
    plan.spells.map((spell) => ({ ...spell, maxPerFight: Math.max(spell.count, spell.maxPerFight) })),
  );
  const beyond = plan.spells.filter(({ id, maxPerFight }) => timesIn(lifted.spells, id) > maxPerFight);
  return lifted.reached
    ? { why: 'per-fight', spells: beyond.map(({ id }) => id), toGet }
    : { why: 'too-weak', best: owned.odds, percent: owned.missingPercent, toGet };
}

/** The assignment of a quest with no blanks that is not among `tonight`. One that the spare scrolls win is not left out. */
export function shareBeside(
  plan: Plan,
  id: string,
  evening: readonly Assignment[],
  deadline: Deadline,
): Assignment {
  const quest = rowById(plan.quests, id);
  const search = searchFor(plan, id, deadline);
  const spare = spellsBeside(plan, holdingsOf(plan, evening), id);
  const best = search(spare);
  const chosen = plan.variants.find((variant) => variant.quest === id);
  if (chosen) return { id, ...loadoutOf(chosen), ...(best.reached && { cheapest: loadoutOf(best) }) };
  const assignment = { id, ...loadoutOf(best) };
  if (quest.groups.every(({ count }) => count === 0))
    return { ...assignment, leftOut: { why: 'no-monsters' } };
  if (rewardOf(quest) === 0) return { ...assignment, leftOut: { why: 'no-reward' } };
  if (best.reached) return assignment;
  return {
    ...assignment,
    leftOut: limitOf(plan, id, search, scrollsToGet(requestFor(plan, id, spare, deadline))),
  };
}
