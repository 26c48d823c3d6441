import { cached } from './cached.ts';
import { type Active, passiveEffects, type Passives, spellEffect } from './effects.ts';
import { type HeroSide, resolveHero } from './hero.ts';
import { type Judgement, judgeOf } from './judgement.ts';
import { exact, type Exact, factorOf } from './numbers.ts';
import {
  eachStat,
  type Excerpt,
  type Figure,
  type Group,
  rowById,
  type Setup,
  type SpellFacts,
  type Stats,
  type Variant,
} from './plan.ts';
import { type QuestSide, resolveQuest } from './quest.ts';
import { perReading, type Rules, withDefaults } from './rules.ts';

/** All that one variant's result depends on, and nothing else. */
export interface Fight extends Passives {
  hero: Stats<Figure>;
  groups: readonly Group[];
  spells: readonly SpellFacts[];
  rules: Rules;
}

export type Loadout = Pick<Variant, 'spells' | 'items'>;

export const NO_LOADOUT: Loadout = { spells: [], items: [] };

export function fightAgainst(setup: Setup, groups: readonly Group[], { spells, items }: Loadout): Fight {
  const worn = new Set(items);
  return {
    hero: setup.hero,
    groups,
    spells: spells.map((id) => rowById(setup.spells, id)),
    items: setup.items.filter((item) => worn.has(item.id)),
    abilities: setup.abilities.filter((ability) => ability.level > 0),
    advisors: setup.advisors.filter((advisor) => advisor.active),
    rules: withDefaults(setup.rules),
  };
}

export function fightOf(plan: Excerpt, variant: Loadout & Pick<Variant, 'quest'>): Fight {
  return fightAgainst(plan, rowById(plan.quests, variant.quest).groups, variant);
}

/** Drops whatever else the object holds. */
export function loadoutOf({ spells, items }: Loadout): Loadout {
  return { spells, items };
}

function effectsOf(fight: Fight): Active<Exact>[] {
  return [...fight.spells.map((spell) => spellEffect(exact, spell)), ...passiveEffects(exact, fight)];
}

export function baseOf(fight: Fight): Stats<Exact> {
  return eachStat((stat) => exact.of(fight.hero[stat]!));
}

export interface Outcome extends Judgement {
  hero: HeroSide;
  quest: QuestSide;
}

/** Settles the quest's side once, for any number of heroes. The fight must have no blanks. */
export function againstQuest(fight: Fight, isRecorded = false): (base: Stats<Exact>) => Outcome {
  const effects = effectsOf(fight);
  const quest = resolveQuest(fight.groups, effects, fight.rules, isRecorded);
  return (base) => {
    const hero = resolveHero(base, effects, quest.survivors, fight.rules, isRecorded);
    return {
      hero,
      quest,
      ...judgeOf(hero.stats, quest.stats, quest.survivors.isEmpty, fight.rules)(fight.rules),
    };
  };
}

export function resolveFight(fight: Fight, isRecorded = false): Outcome {
  return againstQuest(fight, isRecorded)(baseOf(fight));
}

/**
 * For judging one fight many times: under any reading, with another base for the hero, or with a reserve in percent
 * taken off his final stats. Each side is worked out only once for the readings that agree on it.
 */
export function underReadings(
  fight: Fight,
): (reserve?: number, base?: Stats<Exact>) => (rules: Rules) => Judgement {
  const [effects, ownBase] = [effectsOf(fight), baseOf(fight)];
  const questUnder = perReading('quest', (rules) => resolveQuest(fight.groups, effects, rules, false));
  const heroFrom = cached((base: Stats<Exact>) =>
    perReading(
      'hero',
      (rules) => resolveHero(base, effects, questUnder(rules).survivors, rules, false).stats,
    ),
  );
  return (reserve = 0, base = ownBase) => {
    const left = factorOf(exact, exact.of(-reserve));
    const judgeUnder = perReading('figures', (rules) => {
      const [hero, { stats, survivors }] = [heroFrom(base)(rules), questUnder(rules)];
      return judgeOf(
        eachStat((stat) => hero[stat].times(left)),
        stats,
        survivors.isEmpty,
        rules,
      );
    });
    return (rules) => judgeUnder(rules)(rules);
  };
}

export function costOf(spells: readonly SpellFacts[]): Exact {
  return spells.reduce((sum, spell) => sum.plus(spell.cost), exact.zero);
}
