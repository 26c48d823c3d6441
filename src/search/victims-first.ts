// A spell whose victims are a guess goes as early as it can, so that the player learns who died before he spends the rest.
import { type Fight, fightAgainst, type Loadout } from '../core/fight.ts';
import type { Setup, SpellFacts } from '../core/plan.ts';
import { compareSafeOdds, type SafeOdds, safeOddsOf, type Safety } from '../core/safety.ts';
import { guessesIn, showsVictims } from '../core/victims.ts';
import { maySwapMatter } from './lanes.ts';
import type { Encounter, Question } from './question.ts';

/** Moves only the spells after the first `fixed`, and never to a worse result. */
export function victimsFirst(fight: Fight, fixed: number, safety: Safety): readonly SpellFacts[] {
  let order = fight.spells;
  const guessed = guessesIn({ ...fight, spells: order.slice(fixed) }).filter(({ spell }) =>
    showsVictims(spell),
  );
  for (const { spell } of guessed.toReversed()) {
    const place = order.indexOf(spell, fixed);
    const [head, before, tail] = [order.slice(0, fixed), order.slice(fixed, place), order.slice(place + 1)];
    const rivals = [...before.keys()].filter((each) => maySwapMatter(spell, before[each]!));
    const after = (count: number): SpellFacts[] => {
      const ahead = rivals.slice(0, count);
      return [
        ...head,
        ...ahead.map((each) => before[each]!),
        spell,
        ...before.filter((_, each) => !ahead.includes(each)),
        ...tail,
      ];
    };
    const oddsOf = (spells: readonly SpellFacts[]): SafeOdds => safeOddsOf({ ...fight, spells }, safety);
    // With all of its rivals still ahead of it, the result is the same as before.
    const least = rivals.findIndex((_, count) => compareSafeOdds(oddsOf(after(count)), oddsOf(order)) >= 0);
    order = after(least < 0 ? rivals.length : least);
  }
  return order;
}

export function withVictimsFirst(
  question: Setup & Encounter & Pick<Question, 'safety'>,
  loadout: Loadout,
): Loadout {
  const fight = fightAgainst(question, question.groups, loadout);
  return {
    spells: victimsFirst(fight, question.cast.length, question.safety).map(({ id }) => id),
    items: loadout.items,
  };
}
