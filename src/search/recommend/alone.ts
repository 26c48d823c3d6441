// What one quest can have beside the rest of the evening, and why that may be too little.
import { castOn } from '../../core/casts.ts';
import type { Loadout } from '../../core/fight.ts';
import { chanceOf, type Plan, rewardOf, rowById, type Spell, timesIn } from '../../core/plan.ts';
import { type CheapestAnswer, cheapestWin } from '../cheapest.ts';
import type { Deadline } from '../evening/deadline.ts';
import { holdingsOf, spellsBeside } from './ledger.ts';
import type { LeftOut, Share } from './types.ts';

type Search = (spells: Spell[]) => CheapestAnswer;

const loadoutOf = ({ spells, items }: Loadout): Loadout => ({ spells, items });

/** Each search may take half of the time that is left. Stocks that allow the same casts share one. */
function searchFor(plan: Plan, quest: string, deadline: Deadline): Search {
  const answers = new Map<string, CheapestAnswer>();
  return (spells) => {
    const key = String(spells.map(({ count, maxPerFight }) => Math.min(count, maxPerFight)));
    if (!answers.has(key)) {
      const request = {
        quest,
        chance: chanceOf(plan),
        underEveryReading: plan.allReadings,
        alreadyCast: [...castOn(plan, quest)],
      };
      answers.set(
        key,
        cheapestWin({ ...request, plan: { ...plan, spells }, seconds: deadline.secondsLeft / 2 }),
      );
    }
    return answers.get(key)!;
  };
}

/** Lifts one limit after another, and names the first that stands in the way. */
function limitOf(plan: Plan, quest: string, search: Search): LeftOut {
  const unreserved = search(spellsBeside(plan, holdingsOf(plan), quest));
  const owned = unreserved.reached ? unreserved : search(plan.spells);
  if (owned.reached) return { why: 'short-of-scrolls', win: loadoutOf(owned) };
  if (owned.leastCost < Infinity) return { why: 'not-found' };
  for (const [why, limit] of [
    ['unowned', 'count'],
    ['per-fight', 'maxPerFight'],
  ] as const) {
    const lifted = search(
      plan.spells.map((spell) => ({ ...spell, [limit]: Math.max(spell.count, spell.maxPerFight) })),
    );
    const beyond = plan.spells.filter((spell) => timesIn(lifted.spells, spell.id) > spell[limit]);
    if (lifted.reached) return { why, spells: beyond.map(({ id }) => id) };
  }
  return { why: 'too-weak', best: owned.odds, percent: owned.missingPercent };
}

/** The share of a quest with no blanks that is not among `tonight`. One that the spare scrolls win is not left out. */
export function shareBeside(plan: Plan, id: string, tonight: readonly Share[], deadline: Deadline): Share {
  const quest = rowById(plan.quests, id);
  const search = searchFor(plan, id, deadline);
  const best = search(spellsBeside(plan, holdingsOf(plan, tonight), id));
  const chosen = plan.variants.find((variant) => variant.quest === id);
  if (chosen) return { id, ...loadoutOf(chosen), ...(best.reached && { cheapest: loadoutOf(best) }) };
  const share = { id, ...loadoutOf(best) };
  if (quest.groups.every(({ count }) => count === 0)) return { ...share, leftOut: { why: 'no-monsters' } };
  if (rewardOf(quest) === 0) return { ...share, leftOut: { why: 'no-reward' } };
  return best.reached ? share : { ...share, leftOut: limitOf(plan, id, search) };
}
