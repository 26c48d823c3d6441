// A table of spells, items, abilities or advisors has one row for each effect.
import { type Effect, findRow, type Owner, type OwnerList, type Plan } from '../../core/plan.ts';
import { LIMITS } from '../../io/limits.ts';
import { t } from '../../i18n/words.ts';
import { addOwner, blankEffect, duplicateOwner, ownersOf } from '../../state/edits/owners.ts';
import { reconcile } from '../../state/repair.ts';
import { copyOf, moveElement, moveRows, removeWhere } from '../../state/edits/rows.ts';
import { setWorn } from '../../state/edits/variants.ts';
import { current, edit, notifyWithUndo } from '../app-state.ts';
import { nameOf } from '../common/names.ts';
import type { RowCommands } from '../grid/types.ts';

export interface EffectRow<O extends Owner = Owner> {
  id: string;
  owner: O;
  index: number;
}

export function effectRowId(ownerId: string, index: number): string {
  return `${index}:${ownerId}`;
}

function parseRowId(id: string): [ownerId: string, index: number] {
  const colon = id.indexOf(':');
  return [id.slice(colon + 1), Number(id.slice(0, colon))];
}

export function effectOf({ owner, index }: EffectRow): Effect {
  return owner.effects[index]!;
}

export function effectRows(owners: readonly Owner[]): EffectRow[] {
  return owners.flatMap((owner) =>
    owner.effects.map((_, index) => ({ id: effectRowId(owner.id, index), owner, index })),
  );
}

export function locateEffectRow(
  plan: Plan,
  list: OwnerList,
  id: string,
  mayAdd: boolean,
): EffectRow | undefined {
  const [ownerId, index] = parseRowId(id);
  const owner =
    findRow(ownersOf(plan, list), ownerId) ??
    (mayAdd && index === 0 ? addOwner(plan, list, ownerId) : undefined);
  return owner?.effects[index] && { id, owner, index };
}

export function wearEverywhere(itemId: string, isWorn: boolean): void {
  edit((plan) => plan.variants.forEach((variant) => setWorn(plan, variant, itemId, isWorn)));
}

/** On a thing's first row a command is for the whole thing; on a later row, for that effect. */
export function effectRowCommands(list: OwnerList): RowCommands {
  const ownerIds = (ids: string[]): string[] =>
    ids.map(parseRowId).flatMap(([id, index]) => (index === 0 ? [id] : []));
  const laterEffects = (plan: Plan, ids: string[]): EffectRow[] =>
    ids
      .flatMap((id) => locateEffectRow(plan, list, id, false) ?? [])
      .filter(({ owner }) => !ownerIds(ids).includes(owner.id))
      .sort((a, b) => b.index - a.index);
  return {
    duplicate: (ids) =>
      edit((plan) => {
        for (const row of laterEffects(plan, ids))
          row.owner.effects.splice(row.index, 0, copyOf(effectOf(row)));
        for (const id of ownerIds(ids)) duplicateOwner(plan, list, id);
      }),
    move: (ids, step) =>
      edit((plan) => {
        const [first] = laterEffects(plan, ids);
        if (first) moveElement(first.owner.effects, first.index, first.index + step);
        else moveRows(plan[list], ownerIds(ids), step);
      }),
    remove(ids) {
      if (ids.length === 0) return;
      edit((plan) => {
        for (const { owner, index } of laterEffects(plan, ids)) owner.effects.splice(index, 1);
        removeWhere(ownersOf(plan, list), ({ id }) => ownerIds(ids).includes(id));
        reconcile(plan);
      });
      notifyWithUndo(t('row.deleted', { count: ids.length }));
    },
    more(id) {
      const owner = locateEffectRow(current().plan, list, id, false)?.owner;
      if (!owner || list === 'spells') return [];
      const changeEffects = (change: (effects: Effect[]) => unknown) => (): boolean =>
        edit((plan) => change(findRow(ownersOf(plan, list), owner.id)?.effects ?? []));
      return [
        ...(list === 'items'
          ? [true, false].map((isWorn) => ({
              label: t(isWorn ? 'item.wearAll' : 'item.takeOffAll'),
              run: () => wearEverywhere(owner.id, isWorn),
            }))
          : []),
        ...(owner.effects.length < LIMITS.effects
          ? [
              {
                label: t('effect.add', { name: nameOf(owner) }),
                run: changeEffects((effects) => effects.push(blankEffect())),
              },
            ]
          : []),
        ...(owner.effects.length > 1
          ? [
              {
                label: t('effect.delete'),
                run: changeEffects((effects) => effects.length > 1 && effects.splice(parseRowId(id)[1], 1)),
              },
            ]
          : []),
      ];
    },
  };
}
