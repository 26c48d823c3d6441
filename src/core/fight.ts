import { type Active, passiveEffects, type Passives, spellEffect } from './effects.ts';
import { type HeroSide, resolveHero } from './hero.ts';
import { judge, type Judgement } from './judgement.ts';
import { exact, type Exact } from './numbers.ts';
import {
  eachStat,
  type Figure,
  type Group,
  type Plan,
  rowById,
  type Rules,
  type Spell,
  type Stats,
  type Variant,
} from './plan.ts';
import { type QuestSide, resolveQuest } from './quest.ts';
import { withDefaults } from './rules.ts';

/** All that one variant's result depends on, and nothing else. */
export interface Fight extends Passives {
  hero: Stats<Figure>;
  groups: readonly Group[];
  spells: readonly Spell[];
  rules: Rules;
}

export type Loadout = Pick<Variant, 'spells' | 'items'>;

export function fightOf(plan: Plan, variant: Loadout & Pick<Variant, 'quest'>): Fight {
  const worn = new Set(variant.items);
  return {
    hero: plan.hero,
    groups: rowById(plan.quests, variant.quest).groups,
    spells: variant.spells.map((id) => rowById(plan.spells, id)),
    items: plan.items.filter((item) => worn.has(item.id)),
    abilities: plan.abilities.filter((ability) => ability.level > 0),
    advisors: plan.advisors.filter((advisor) => advisor.active),
    rules: withDefaults(plan.rules),
  };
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
    return { hero, quest, ...judge(hero.stats, quest.stats, quest.survivors.isEmpty, fight.rules) };
  };
}

export function resolveFight(fight: Fight, isRecorded = false): Outcome {
  return againstQuest(fight, isRecorded)(baseOf(fight));
}

export function costOf(spells: readonly Spell[]): Exact {
  return spells.reduce((sum, spell) => sum.plus(spell.cost), exact.zero);
}
