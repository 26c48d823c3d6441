import { isSameName } from '../../catalog/names.ts';
import { copyOf, isOwned, type Plan, rowById, type Variant } from '../../core/plan.ts';
import { sharesSlot } from '../../core/targets.ts';
import { newId } from '../ids.ts';
import { figuresOfGroup, ownCounterpart } from '../sharing.ts';
import { append, defineEdit, rowIn, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';
import { addVariant } from './variants.ts';

/** The sender's ticks are taken only for a spell that the player has ticked nowhere in this quest. */
function takeTicks(
  plan: Plan,
  questId: string,
  sent: Plan,
  variant: Variant,
  [theirId, ownId]: [string, string],
): void {
  const { groups } = rowIn(plan.quests, questId);
  if (groups.some(({ marks }) => marks?.includes(ownId))) return;
  for (const ticked of rowById(sent.quests, variant.quest).groups.filter(({ marks }) =>
    marks?.includes(theirId),
  )) {
    const alike = groups.filter(
      (group) => figuresOfGroup(group) === figuresOfGroup(ticked) && !group.marks?.includes(ownId),
    );
    const group = alike.find(({ name }) => isSameName(name, ticked.name)) ?? alike[0];
    if (group) group.marks = [...(group.marks ?? []), ownId];
  }
}

/**
 * Adds a variant from another plan to a quest, with the player's own spells and gear of the same names.
 * A spell that he lacks is listed with none owned. For an item that he lacks, he keeps what `ownItems` has.
 */
export function addSharedVariant(
  questId: string,
  sent: Plan,
  variant: Variant,
  ownItems: readonly string[],
): Edit {
  return defineEdit((plan, report) => {
    const ownIds = new Map<string, string>();
    for (const id of new Set(variant.spells)) {
      let own = ownCounterpart(snapshot(plan.spells), sent.spells, id);
      if (!own) append(plan.spells, (own = { ...copyOf(rowById(sent.spells, id)), id: newId(), count: 0 }));
      ownIds.set(id, own.id);
      takeTicks(plan, questId, sent, variant, [id, own.id]);
    }
    const items = snapshot(plan.items).filter(isOwned);
    const theirs = new Set(variant.items.flatMap((id) => ownCounterpart(items, sent.items, id) ?? []));
    const kept = items.filter(
      (item) =>
        ownItems.includes(item.id) && ![...theirs].some((other) => other === item || sharesSlot(other, item)),
    );
    addVariant({
      name: variant.name,
      quest: questId,
      spells: variant.spells.map((id) => ownIds.get(id)!),
      items: [...theirs, ...kept].map(({ id }) => id),
    }).run(plan, report);
  });
}
