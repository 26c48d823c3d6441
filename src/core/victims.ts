// Nobody knows whom a spell like Fire Wall picks. The player's ticks are a guess until he has cast it and said who died.
import { isFilledIn } from './blanks.ts';
import { isRemovalType } from './effect-types.ts';
import { spellEffect } from './effects.ts';
import { compareChances } from './evaluate.ts';
import type { Fight } from './fight.ts';
import { Horde } from './horde.ts';
import { reachesChance } from './judgement.ts';
import { exact } from './numbers.ts';
import { phaseOf } from './phases.ts';
import { type Group, type Quest, rowById, type Setup, type SpellFacts } from './plan.ts';
import { type SafeOdds, safeOddsOf, type Safety } from './safety.ts';
import { killsIn, matches } from './targets.ts';

export function isReported(groups: readonly Group[], spellId: string): boolean {
  return groups.some((group) => killsIn(group, spellId) !== undefined);
}

/** Whether the game shows the spell's ticked victims as soon as it is cast. */
export function showsVictims({ stage, effects }: SpellFacts): boolean {
  const { type, against } = effects[0]!;
  return Boolean(against?.marked) && isRemovalType(type) && phaseOf({ type, stage }) === 'casting';
}

export interface Guess {
  spell: SpellFacts;
  groups: Group[];
}

export function guessesIn({ spells, groups }: Pick<Fight, 'spells' | 'groups'>): Guess[] {
  return [...new Set(spells)].flatMap((spell) => {
    const target = spell.effects[0]!.against;
    const ticked = target?.marked
      ? groups.filter((group) => group.count !== 0 && matches(group, target, spell.id))
      : [];
    const guessed = ticked.filter((group) => killsIn(group, spell.id) === undefined);
    return guessed.length > 0 ? { spell, groups: guessed } : [];
  });
}

/** What a win rests on, and how the fight goes if those ticks hit nobody. */
export interface Condition {
  guesses: Guess[];
  otherwise: SafeOdds;
}

/** In percent. A fight with less is called a loss, so it needs no further warning. */
const EVEN_CHANCE = 50;

export interface Prospect {
  odds: SafeOdds;
  /** Null unless the fight is taken for a win, and would have a lower chance without the guessed victims. */
  condition: Condition | null;
}

export function prospectOf(fight: Fight, safety: Safety): Prospect {
  const odds = safeOddsOf(fight, safety);
  const guesses = reachesChance(odds, Math.min(safety.chance, EVEN_CHANCE)) ? guessesIn(fight) : [];
  if (guesses.length === 0) return { odds, condition: null };
  const groups = fight.groups.map((group) => ({
    ...group,
    marks: group.marks?.filter((id) => killsIn(group, id) !== undefined),
  }));
  const otherwise = safeOddsOf({ ...fight, groups }, safety);
  return { odds, condition: compareChances(otherwise, odds) < 0 ? { guesses, otherwise } : null };
}

/** One group as the player is asked about it, after a spell that shows its victims. */
export interface Victims {
  group: Group;
  /** What the plan counts on: his earlier answer, or else his tick. */
  killed: number;
  /** How many stood when the spell was cast. */
  most: number;
}

/** For the groups that the spell's kinds and sizes allow. The spell must be among the quest's casts. */
export function victimsOf(setup: Setup, { groups, cast = [] }: Quest, spellId: string): Victims[] {
  const spells = cast.slice(0, cast.lastIndexOf(spellId) + 1).map((id) => rowById(setup.spells, id));
  const { against } = spells.at(-1)!.effects[0]!;
  // Only counts matter here, so a blank figure elsewhere does not stand in the way.
  let horde = Horde.of(
    exact,
    groups.map((group) => ({ ...group, count: group.count ?? 0, attack: 0, defence: 0 })),
  );
  const killed = groups.map(() => 0);
  for (const spell of spells.filter(isFilledIn)) {
    const effect = spellEffect(exact, spell);
    if (!isRemovalType(effect.type) || phaseOf(effect) !== 'casting') continue;
    const before = horde.counts;
    horde = horde.without(effect);
    if (spell.id === spellId)
      before.forEach((count, place) => (killed[place]! += count - horde.counts[place]!));
  }
  return groups.flatMap((group, place) =>
    matches(group, { ...against, marked: false }, spellId)
      ? { group, killed: killed[place]!, most: killed[place]! + horde.counts[place]! }
      : [],
  );
}
