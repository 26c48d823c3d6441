// A loadout was found for an earlier plan. This cuts it down to what the present plan allows.
import { isFilledIn } from '../core/blanks.ts';
import { carriedOn } from '../core/casts.ts';
import type { Loadout } from '../core/fight.ts';
import { isOwned, type Item, MAX_WORN, type Owner, type Setup, timesIn } from '../core/plan.ts';
import { sharesSlot } from '../core/targets.ts';

const indexes = new WeakMap<readonly Owner[], Map<string, Owner>>();

/** By id, those with no blanks. */
function usable<O extends Owner>(owners: readonly O[]): ReadonlyMap<string, O> {
  if (!indexes.has(owners))
    indexes.set(owners, new Map(owners.filter(isFilledIn).map((owner) => [owner.id, owner])));
  return indexes.get(owners) as Map<string, O>;
}

/** `available` is how many scrolls of a spell the quest may take besides its casts. */
export function fitted(
  plan: Pick<Setup, 'spells' | 'items'>,
  cast: readonly string[],
  loadout: Loadout,
  available: (spellId: string) => number,
): Loadout {
  const spells = [...cast];
  for (const id of carriedOn(cast, loadout.spells).slice(cast.length)) {
    const most = Math.min(usable(plan.spells).get(id)?.maxPerFight ?? 0, timesIn(cast, id) + available(id));
    if (timesIn(spells, id) < most) spells.push(id);
  }
  const worn: Item[] = [];
  for (const id of loadout.items) {
    const item = usable(plan.items).get(id);
    if (item && isOwned(item) && !worn.some((other) => other === item || sharesSlot(other, item)))
      worn.push(item);
  }
  return { spells, items: worn.slice(0, MAX_WORN).map(({ id }) => id) };
}
