import { distinctKinds, KIND_IDS } from '../catalog/terms.ts';
import { hasBlanks } from '../core/blanks.ts';
import { ruleOf } from '../core/effect-types.ts';
import { type Fight, fightAgainst, resolveFight } from '../core/fight.ts';
import { eachStat, type Owner, type Size, SIZES, type Stats } from '../core/plan.ts';
import { SURE_AS_READ } from '../core/safety.ts';
import { plainStats } from '../core/steps.ts';
import { fold } from '../core/targets.ts';
import type { HeroQuestion } from '../search/question.ts';
import { bestGear } from './best-gear.ts';

const SECONDS_A_ROW = 0.5;

/** With neither, any monster that no bonus is for. */
export interface Opponent {
  kind?: string;
  size?: Size;
}

export interface Matchup {
  against: Opponent;
  hero: Stats;
  /** Over the base figures: 0.251 is +25.1%. Null where the base is 0. */
  gain: Stats<number | null>;
  items: string[];
  /** False if time ran out in the search for the best gear. */
  proved: boolean;
}

export interface MatchupsRequest {
  question: HeroQuestion;
  worn: string[];
  /** The kinds that the plan names. */
  kinds: string[];
  findsBestGear: boolean;
}

/** Each kind with each size that some bonus needs together. Against either alone, that bonus counts for nothing. */
function pairsIn(owners: readonly Owner[]): Opponent[] {
  const pairs = owners
    .flatMap(({ effects }) => effects)
    .flatMap(({ against }) =>
      (against?.kinds ?? []).flatMap((kind) => (against?.sizes ?? []).map((size) => ({ kind, size }))),
    );
  return [...new Map(pairs.map((pair) => [`${pair.size} ${fold(pair.kind)}`, pair])).values()];
}

/** The hero with no spells against monsters of one kind, one size, or both. Null with blanks. */
export function matchupsOf({ question, worn, kinds, findsBestGear }: MatchupsRequest): Matchup[] | null {
  // Removals are left out: they could empty the group and take its bonuses along.
  const onHero = <O extends Owner>(owners: readonly O[]): O[] =>
    owners.map((owner) => ({
      ...owner,
      effects: owner.effects.filter((effect) => ruleOf(effect).side === 'hero'),
    }));
  const setup = {
    ...question,
    items: onHero(question.items),
    abilities: onHero(question.abilities),
    advisors: onHero(question.advisors),
  };
  const fightWith = ({ kind, size }: Opponent, items: string[]): Fight =>
    fightAgainst(
      setup,
      [{ id: 'g', name: '', count: 1, attack: 1, defence: 1, kinds: kind ? [kind] : [], size }],
      { spells: [], items },
    );
  const fight = fightWith({}, worn);
  if (hasBlanks(fight)) return null;

  const matchup = (against: Opponent): Matchup => {
    const { items, proved } = findsBestGear
      ? bestGear({
          fight: fightWith(against, worn),
          items: setup.items,
          safety: SURE_AS_READ,
          seconds: SECONDS_A_ROW,
        })
      : { items: worn, proved: true };
    const hero = plainStats(resolveFight(fightWith(against, items)).hero.stats);
    return {
      against,
      hero,
      items,
      proved,
      gain: eachStat((stat) => (setup.hero[stat] ? hero[stat] / setup.hero[stat] - 1 : null)),
    };
  };
  return [
    {},
    ...distinctKinds([...KIND_IDS, ...kinds]).map((kind) => ({ kind })),
    ...SIZES.map((size) => ({ size })),
    ...pairsIn([...(findsBestGear ? setup.items : fight.items), ...fight.abilities, ...fight.advisors]),
  ].map(matchup);
}
