// Figures from the Niborea wiki (docs/rules.md has the sources). What it does not give is null.
import type { Ability, Effect, Figure, Item, Owner, OwnerList, Size, Spell, Target } from '../core/plan.ts';
import type { Names } from './terms.ts';

export interface CatalogEntry<R> {
  names: Names;
  fields: Partial<R>;
  /** For a prison spell, the percentage of the population that casting it turns into rebels. */
  rebels?: number;
}

function entry<R>(cs: string, en: string, fields: Partial<R>, rebels?: number): CatalogEntry<R> {
  return { names: { cs, en }, fields, rebels };
}

function percent(attack: Figure, defence: Figure, against?: Target): Effect[] {
  return [{ type: 'hero-percent', attack, defence, ...(against && { against }) }];
}

function points(attack: Figure, defence: Figure): Effect[] {
  return [{ type: 'hero-points', attack, defence }];
}

function againstSizes(perLevel: number, ...sizes: Size[]): Partial<Ability> {
  return { maxLevel: 3, effects: percent(perLevel, perLevel, { sizes }) };
}

export const KNOWN_SPELLS: CatalogEntry<Spell>[] = [
  entry('Lidský štít', 'Human Shield', { stage: 'neutral', effects: percent(10, 15) }, 10),
  entry('Amnestie', 'Amnesty', { stage: 'neutral', effects: percent(25, 20) }, 20),
  entry('Hrdlořezi', 'Cutthroats', { stage: 'neutral', effects: percent(35, 10) }, 30),
  entry('Doprovod', 'Escort', { stage: 'neutral', effects: percent(10, null) }),
  entry('Silák', 'Strongman', { effects: points(30, null) }),
  entry('Kočičí oko', "Cat's Eye", { effects: points(null, null) }),
  entry('Starý veterán', 'Old Veteran', { stage: 'gold', effects: points(null, null) }),
  entry('Sprška kamení', 'Stone Shower', { effects: [{ type: 'kill-before-fight', percent: 5 }] }),
  entry('Zabíječ draků', 'Dragon Slayer', {
    effects: [{ type: 'quest-percent', attack: -50, defence: -50, against: { kinds: ['dragon'] } }],
  }),
  entry('Ohnivá zeď', 'Fire Wall', {
    effects: [{ type: 'kill-on-cast', percent: 100, against: { marked: true } }],
  }),
];

const KNOWN_ITEMS: CatalogEntry<Item>[] = [
  entry('Spirituální kosák', 'Spirit Sickle', {
    slot: 'hand',
    effects: percent(null, null, { kinds: ['astral'] }),
  }),
];

const KNOWN_ABILITIES: CatalogEntry<Ability>[] = [
  entry('Ofenziva', 'Offence', { effects: percent(5, 0) }),
  entry('Defenziva', 'Defence', { effects: percent(0, 5) }),
  entry('Zabíječ šelem', 'Beast Slayer', { effects: percent(8, 8, { kinds: ['animal'] }) }),
  entry('Zabíječ mrtvol', 'Corpse Slayer', { effects: percent(7, 7, { kinds: ['undead'] }) }),
  // The wiki gives +3% to "chances in a fight" and does not say what that acts on.
  entry('Štěstí', 'Luck', { effects: percent(null, null) }),
  entry('Plácačka', 'Swatter', againstSizes(6, 'tiny')),
  entry('Hůl', 'Staff', againstSizes(6, 'small')),
  entry('Kyj', 'Club', againstSizes(5, 'medium')),
  entry('Okovaný kyj', 'Iron-shod Club', againstSizes(5, 'large')),
  entry('Mlat', 'Maul', againstSizes(4, 'huge')),
  entry('Drtič', 'Crusher', againstSizes(3, 'boss')),
  entry('Vrhací síť', 'Throwing Net', againstSizes(2, 'tiny', 'small', 'medium')),
  entry('Ostrostřelba', 'Sharpshooting', againstSizes(2, 'large', 'huge', 'boss')),
];

export const KNOWN_OWNERS: Record<OwnerList, readonly CatalogEntry<Owner>[]> = {
  spells: KNOWN_SPELLS,
  items: KNOWN_ITEMS,
  abilities: KNOWN_ABILITIES,
  advisors: [],
};
