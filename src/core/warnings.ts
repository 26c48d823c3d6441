import type { Fight } from './fight.ts';
import { type Group, OWNER_LISTS, type Owner, timesIn, type Spell } from './plan.ts';

export const MOST_ITEMS_WORN = 14;

export interface Shortage {
  spell: Spell;
  needs: number;
}

/** The spells that the given casts need more of than the player owns. */
export function shortagesOf(spells: readonly Spell[], casts: readonly string[]): Shortage[] {
  return spells
    .map((spell) => ({ spell, needs: timesIn(casts, spell.id) }))
    .filter(({ spell, needs }) => needs > spell.count);
}

function ownersIn(fight: Fight): Owner[] {
  return OWNER_LISTS.flatMap((list): readonly Owner[] => fight[list]);
}

/** The first thing in use whose target looks at kinds, or at sizes. */
export function firstTargeting(fight: Fight, trait: 'kinds' | 'sizes'): Owner | undefined {
  return ownersIn(fight).find(({ effects }) => effects.some(({ against }) => against?.[trait]?.length));
}

export function lacksTrait(group: Group, trait: 'kinds' | 'sizes'): boolean {
  return trait === 'kinds' ? !group.kinds?.length : !group.size;
}
