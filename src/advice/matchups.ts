import { distinctKinds, KIND_IDS } from '../catalog/terms.ts';
import { findBlanks } from '../core/blanks.ts';
import { ruleOf } from '../core/effect-types.ts';
import { type Fight, resolveFight } from '../core/fight.ts';
import { eachStat, type Group, type Size, SIZES, type Stats } from '../core/plan.ts';
import { plainStats } from '../core/steps.ts';

export interface Matchup {
  against: { kind: string } | { size: Size } | null;
  hero: Stats;
  /** Over the base figures: 0.251 is +25.1%. Null where the base is 0. */
  gain: Stats<number | null>;
}

/** The hero in the fight's gear, with no spells, against monsters of one kind or one size alone. Null with blanks. */
export function matchupsOf(fight: Fight, ownKinds: readonly string[]): Matchup[] | null {
  const against = (traits: Partial<Group>): Fight => {
    // Removals are left out: they could empty the group and take its bonuses along.
    const onHero = <O extends Fight['items'][number]>(owners: readonly O[]): O[] =>
      owners.map((owner) => ({
        ...owner,
        effects: owner.effects.filter((effect) => ruleOf(effect).side === 'hero'),
      }));
    const passives = {
      items: onHero(fight.items),
      abilities: onHero(fight.abilities),
      advisors: onHero(fight.advisors),
    };
    return {
      ...fight,
      ...passives,
      spells: [],
      groups: [{ id: '', name: '', count: 1, attack: 1, defence: 1, ...traits }],
    };
  };
  if (findBlanks(against({})).length > 0) return null;
  const matchup = (target: Matchup['against'], traits: Partial<Group>): Matchup => {
    const hero = plainStats(resolveFight(against(traits)).hero.stats);
    return {
      against: target,
      hero,
      gain: eachStat((stat) => (fight.hero[stat] ? hero[stat] / fight.hero[stat] - 1 : null)),
    };
  };
  return [
    matchup(null, {}),
    ...distinctKinds([...KIND_IDS, ...ownKinds]).map((kind) => matchup({ kind }, { kinds: [kind] })),
    ...SIZES.map((size) => matchup({ size }, { size })),
  ];
}
