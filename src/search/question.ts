// The questions that the searches are asked. A search knows nothing of plans, or of who else wants a scroll.
import { isFilledIn } from '../core/blanks.ts';
import { type Group, MAX_CASTS, type Setup, type SpellFacts, timesIn } from '../core/plan.ts';
import type { Safety } from '../core/safety.ts';
import { isReported } from '../core/victims.ts';

export interface FreeSpell extends SpellFacts {
  /** The number of further scrolls of this spell that the search may cast. */
  free: number;
}

/** Spells and items with blanks are never used. Nothing else may have a blank. */
export interface Question extends Setup<FreeSpell> {
  safety: Safety;
}

/** A quest as it stands in the game. */
export interface Encounter {
  groups: readonly Group[];
  /** The spells that are cast on it already. Every loadout for it begins with them. */
  cast: readonly string[];
}

export type QuestQuestion = Question & Encounter;

export type HeroQuestion = Setup<never> & Question;

/** The number of times that the spell can still be cast in the quest. Once its victims are reported, it has no others to kill. */
export function castsLeft(spell: FreeSpell, { cast, groups }: Encounter): number {
  const room = Math.min(spell.maxPerFight, MAX_CASTS) - timesIn(cast, spell.id);
  return isFilledIn(spell) && !isReported(groups, spell.id) ? Math.max(0, Math.min(spell.free, room)) : 0;
}
