import { hasBlanks } from '../core/blanks.ts';
import type { Fight } from '../core/fight.ts';
import type { SpellFacts } from '../core/plan.ts';
import { compareSafeOdds, safeOddsOf, type Safety } from '../core/safety.ts';
import { maySwapMatter } from '../search/lanes.ts';

/** Where one more spell does the most, after the first `fixed`. The end, unless another place is better. */
export function bestPlace(fight: Fight, spell: SpellFacts, fixed: number, safety: Safety): number {
  const withIt = (place: number): Fight => ({ ...fight, spells: fight.spells.toSpliced(place, 0, spell) });
  const end = fight.spells.length;
  const places = fight.spells.flatMap((other, place) =>
    place >= fixed && maySwapMatter(spell, other) ? place : [],
  );
  if (places.length === 0 || hasBlanks(withIt(end))) return end;
  return [end, ...places.reverse()]
    .map((place) => ({ place, odds: safeOddsOf(withIt(place), safety) }))
    .reduce((best, next) => (compareSafeOdds(next.odds, best.odds) > 0 ? next : best)).place;
}
