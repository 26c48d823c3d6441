// The guesses that no setting covers, and that could each lose a fight alone.
import { dequal } from 'dequal/lite';
import { KNOWN_OWNERS } from '../catalog/entries.ts';
import { catalogued } from '../catalog/names.ts';
import { compareChances, type Odds } from '../core/evaluate.ts';
import type { Fight } from '../core/fight.ts';
import { reachesChance } from '../core/judgement.ts';
import type { Ability } from '../core/plan.ts';
import { safeOddsOf, type Safety } from '../core/safety.ts';

/** The guide puts the least attack at about a fifth of the quest's defence. This is the stricter figure that is tried. */
export const STRICTER_MIN_ATTACK = 25;

/** `defence` is that of the size ability with the given name. */
export type RiskyGuess = { about: 'anointing' | 'defence' | 'least-attack'; name?: string; odds: Odds };

/** The wiki gives each size ability one figure, and the catalogue assumes that it raises the defence too. */
function hasAssumedDefence({ name, effects }: Ability): boolean {
  const known =
    catalogued(KNOWN_OWNERS.abilities, name) ??
    KNOWN_OWNERS.abilities.find(({ fields }) => dequal(fields.effects, effects));
  return known?.fields.effects?.some(({ against }) => against?.sizes) ?? false;
}

export function riskyGuesses(fight: Fight, safety: Safety): RiskyGuess[] {
  const { spells, abilities, rules } = fight;
  const oddsWith = (change: Partial<Fight>): Odds => safeOddsOf({ ...fight, ...change }, safety);
  const own = oddsWith({});
  // A fight that misses the asked chance is a gamble already.
  if (!reachesChance(own, safety.chance)) return [];
  const minAttackPercent = Math.max(rules.minAttackPercent, STRICTER_MIN_ATTACK);
  const figures = abilities.filter(hasAssumedDefence).map((ability): RiskyGuess => {
    const without = { ...ability, effects: ability.effects.map((effect) => ({ ...effect, defence: 0 })) };
    const odds = oddsWith({ abilities: abilities.map((each) => (each === ability ? without : each)) });
    return { about: 'defence', name: ability.name, odds };
  });
  const tried: RiskyGuess[] = [
    { about: 'anointing', odds: oddsWith({ spells: spells.map((spell) => ({ ...spell, anointing: 0 })) }) },
    ...figures,
    { about: 'least-attack', odds: oddsWith({ rules: { ...rules, minAttackPercent } }) },
  ];
  return tried.filter(({ odds }) => compareChances(odds, own) < 0);
}
