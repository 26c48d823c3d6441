// A loadout was found for an earlier plan. This cuts it down to what the present plan allows.
import { index } from 'd3-array';
import { isFilledIn } from '../core/blanks.ts';
import { cached } from '../core/cached.ts';
import { carriedOn } from '../core/casts.ts';
import type { Loadout } from '../core/fight.ts';
import { usableItems } from '../core/gear.ts';
import { type Item, MAX_WORN, type Setup, type SpellFacts, timesIn } from '../core/plan.ts';
import { sharesSlot } from '../core/targets.ts';

const usableSpells = cached((all: readonly SpellFacts[]) => index(all.filter(isFilledIn), ({ id }) => id));
const wearable = cached((all: readonly Item[]) => index(usableItems(all), ({ id }) => id));

/** `available` is how many scrolls of a spell the quest may take besides its casts. */
export function fitted(
  plan: Pick<Setup, 'spells' | 'items'>,
  cast: readonly string[],
  loadout: Loadout,
  available: (spellId: string) => number,
): Loadout {
  const spells = [...cast];
  for (const id of carriedOn(cast, loadout.spells).slice(cast.length)) {
    const most = Math.min(
      usableSpells(plan.spells).get(id)?.maxPerFight ?? 0,
      timesIn(cast, id) + available(id),
    );
    if (timesIn(spells, id) < most) spells.push(id);
  }
  const worn: Item[] = [];
  for (const id of loadout.items) {
    const item = wearable(plan.items).get(id);
    if (item && !worn.some((other) => other === item || sharesSlot(other, item))) worn.push(item);
  }
  return { spells, items: worn.slice(0, MAX_WORN).map(({ id }) => id) };
}
