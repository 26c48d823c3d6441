// Edits of spells, items, abilities and advisors.
import { hasCosts, OWNER_DEFAULTS, SPELL_DEFAULTS } from '../../catalog/sample.ts';
import { copyOf, type Owner, type OwnerList, type Plan } from '../../core/plan.ts';
import { append, assign, defineEdit, duplicateRow, rowIn, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';
import { blankEffect } from './effects.ts';

export type OwnerIn<List extends OwnerList> = Plan[List][number];

/** Fields that the catalogue may fill, with the values that mean "not set". */
const UNKNOWN_TRAITS = {
  spells: { stage: SPELL_DEFAULTS.stage },
  items: { slot: undefined },
  abilities: { maxLevel: undefined },
  advisors: {},
} satisfies { [List in OwnerList]: Partial<OwnerIn<List>> };

export function ownerAt(plan: Plan, list: OwnerList, id: string): Owner {
  return rowIn<Owner>(plan[list], id);
}

export function addOwner(list: OwnerList, id: string): Edit {
  return defineEdit((plan) =>
    append<Owner>(plan[list], {
      id,
      name: '',
      ...OWNER_DEFAULTS[list],
      ...(list === 'spells' && hasCosts(snapshot(plan.spells)) && { unpriced: true }),
      effects: [blankEffect()],
    }),
  );
}

export function changeOwner<List extends OwnerList>(
  list: List,
  id: string,
  fields: Partial<Omit<OwnerIn<List>, 'id' | 'effects'>>,
): Edit {
  return defineEdit((plan) => assign<object>(ownerAt(plan, list, id), fields));
}

/** Makes the row a known thing. No effect or trait of the earlier thing stays. */
export function replaceOwner(list: OwnerList, id: string, known: Partial<Omit<Owner, 'id'>>): Edit {
  return defineEdit((plan) =>
    assign(ownerAt(plan, list, id), { ...UNKNOWN_TRAITS[list], effects: [blankEffect()], ...copyOf(known) }),
  );
}

/** Gives a row with no effect yet the known thing's effects, and the traits that the player has not set. */
export function fillOwner(list: OwnerList, id: string, known: Partial<Omit<Owner, 'id'>>): Edit {
  return defineEdit((plan) => {
    const owner = ownerAt(plan, list, id);
    const own = Object.entries(owner).filter(([key, value]) =>
      Object.entries(UNKNOWN_TRAITS[list]).some(([trait, unset]) => trait === key && value !== unset),
    );
    assign(owner, { ...copyOf(known), ...Object.fromEntries(own) });
  });
}

/** A copy of a spell has the same victims ticked. */
export function duplicateOwners(list: OwnerList, ids: readonly string[]): Edit {
  return defineEdit((plan) => {
    const copies = new Map(ids.map((id) => [id, duplicateRow<Owner>(plan[list], id).id]));
    if (list !== 'spells') return;
    for (const { marks } of [...plan.quests.flatMap(({ groups }) => groups), ...plan.bestiary])
      marks?.push(...marks.flatMap((id) => copies.get(id) ?? []));
  });
}
