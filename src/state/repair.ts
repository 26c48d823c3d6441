import { findRow, type Plan, timesIn } from '../core/plan.ts';
import { sharesSlot } from '../core/targets.ts';
import { removeWhere } from './edits/rows.ts';
import { removeCasts } from './edits/variants.ts';

/** Mends every reference after a deletion or a tighter limit. Says whether a variant lost a spell or an item. */
export function reconcile(plan: Plan): boolean {
  const spells = new Map(plan.spells.map((spell) => [spell.id, spell]));
  const items = new Map(plan.items.map((item) => [item.id, item]));
  removeWhere(plan.variants, (variant) => !findRow(plan.quests, variant.quest));
  for (const quest of plan.quests) {
    if (!findRow(plan.variants, quest.chosen)) delete quest.chosen;
    for (const group of quest.groups) {
      if (group.marks && removeWhere(group.marks, (id) => !spells.has(id)) && group.marks.length === 0)
        delete group.marks;
    }
  }
  let isTrimmed = false;
  for (const variant of plan.variants) {
    const [cast, worn] = [[...variant.spells], variant.items.map((id) => items.get(id))];
    const lostSpell = removeCasts(
      variant,
      (id, place) => timesIn(cast.slice(0, place), id) >= (spells.get(id)?.maxPerFight ?? 0),
    );
    const lostItem = removeWhere(variant.items, (_, place) => {
      const item = worn[place];
      return !item || worn.slice(0, place).some((earlier) => earlier && sharesSlot(earlier, item));
    });
    isTrimmed ||= lostSpell || lostItem;
  }
  return isTrimmed;
}
