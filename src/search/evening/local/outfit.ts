import type { Stats } from '../../../core/plan.ts';
import type { EffectTable, EffectEntry, ItemEntry } from './effect-table.ts';

/** The hero in one set of gear. His attack and defence include all passive points. */
export interface Outfit extends Stats {
  items: readonly ItemEntry[];
  /** Percentages and removals are in the game's order: items, and then abilities and advisors. */
  percentages: readonly EffectEntry[];
  removals: readonly EffectEntry[];
}

export function outfitOf({ innate }: EffectTable, worn: readonly ItemEntry[]): Outfit {
  const items = worn.toSorted((a, b) => a.position - b.position);
  const [percentages, removals]: [EffectEntry[], EffectEntry[]] = [[], []];
  let [attack, defence] = [0, 0];
  for (const part of [...items, innate]) {
    attack += part.attack;
    defence += part.defence;
    percentages.push(...part.percentages);
    removals.push(...part.removals);
  }
  return { items, attack: Math.max(attack, 0), defence: Math.max(defence, 0), percentages, removals };
}
