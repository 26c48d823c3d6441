// A table of spells, items, abilities or advisors has one row for each effect.
import type { Effect, Owner, OwnerList } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { LIMITS } from '../../io/limits.ts';
import { FURTHER } from '../../io/tables/texts.ts';
import type { Edit } from '../../state/edits/edit.ts';
import {
  addEffect,
  duplicateEffect,
  type EffectAddress,
  expectEffect,
  moveEffect,
  removeEffect,
} from '../../state/edits/effects.ts';
import { setWornEverywhere } from '../../state/edits/loadout.ts';
import { addOwner, duplicateOwners, ownerAt } from '../../state/edits/owners.ts';
import { moveRows, removeRows, sortRows } from '../../state/edits/rows.ts';
import { inSteps } from '../../state/edits/steps.ts';
import { current } from '../app-state.ts';
import { goToCell, tableName } from '../inputs/held-texts.ts';
import { nameOf } from '../wording/names.ts';
import { edit } from '../editing.ts';
import type { Change, RowCommands } from '../grid/types.ts';
import type { EditableTable } from './apply-changes.ts';

export interface EffectRow {
  id: string;
  list: OwnerList;
  owner: Owner;
  index: number;
}

export function effectRowId(ownerId: string, index: number): string {
  return `${index}:${ownerId}`;
}

function parseRowId(id: string): [ownerId: string, index: number] {
  const colon = id.indexOf(':');
  return [id.slice(colon + 1), Number(id.slice(0, colon))];
}

export function ownerIdIn(rowId: string): string {
  return parseRowId(rowId)[0];
}

export function effectOf({ owner, index }: EffectRow): Effect {
  return owner.effects[index]!;
}

export function addressOf({ list, owner, index }: EffectRow): EffectAddress {
  return { list, id: owner.id, index };
}

export function effectRows(list: OwnerList, owners: readonly Owner[]): EffectRow[] {
  return owners.flatMap((owner) =>
    owner.effects.map((_, index) => ({ id: effectRowId(owner.id, index), list, owner, index })),
  );
}

function expectRow(seen: EffectRow): Edit {
  return expectEffect(addressOf(seen), seen.owner.effects);
}

/** A pasted further effect joins the row above it. Null if one falls on a thing's own row, or has no row above. */
export function withFurtherEffects(
  list: OwnerList,
  changes: readonly Change<EffectRow>[],
): Change<EffectRow>[] | null {
  const isMarker = ({ columnId, text }: Change<EffectRow>): boolean =>
    columnId === 'name' && text.trim().startsWith(FURTHER);
  const further = new Set(changes.filter(isMarker).map(({ rowId }) => rowId));
  const ids = new Map<string, string>();
  let above: string | undefined;
  for (const [rowId, row] of new Map(changes.map((change) => [change.rowId, change.row]))) {
    if (further.has(rowId) && !row?.index) {
      if (row || above === undefined || list === 'spells') return null;
      const [ownerId, index] = parseRowId(above);
      ids.set(rowId, effectRowId(ownerId, index + 1));
    }
    above = ids.get(rowId) ?? rowId;
  }
  return changes
    .filter((change) => !isMarker(change))
    .map((change) => ({ ...change, rowId: ids.get(change.rowId) ?? change.rowId }));
}

export function effectTable(list: OwnerList): Omit<EditableTable<EffectRow>, 'columns'> {
  return {
    rowAt(plan, id) {
      const [ownerId, index] = parseRowId(id);
      return { id, list, owner: ownerAt(plan, list, ownerId), index };
    },
    addRow(id) {
      const [ownerId, index] = parseRowId(id);
      return index === 0 ? addOwner(list, ownerId) : addEffect(list, ownerId);
    },
    expectRow,
  };
}

/** On a thing's first row a command is for the whole thing; on a later row, for that effect. */
export function effectRowCommands(planId: string, list: OwnerList): RowCommands<EffectRow> {
  const ownerIds = (rows: EffectRow[]): string[] =>
    rows.flatMap(({ owner, index }) => (index === 0 ? owner.id : []));
  /** From the last, so that a change of one leaves the others in their places. */
  const laterEffects = (rows: EffectRow[]): EffectRow[] => {
    const whole = new Set(ownerIds(rows));
    return rows.filter(({ owner }) => !whole.has(owner.id)).reverse();
  };
  const onEffects = (rows: EffectRow[], change: (address: EffectAddress) => Edit): Edit =>
    inSteps([...rows.map(expectRow), ...rows.map((row) => change(addressOf(row)))]);

  return {
    belongsToRowAbove: ({ index }) => index > 0,
    sort: (rows) => edit(planId, sortRows(list, ownerIds(rows))),
    duplicate: (rows) =>
      edit(
        planId,
        inSteps([onEffects(laterEffects(rows), duplicateEffect), duplicateOwners(list, ownerIds(rows))]),
      ),
    move(rows, step) {
      const effects = laterEffects(rows).slice(0, 1);
      const moveOne = (address: EffectAddress): Edit => moveEffect(address, step);
      edit(planId, effects.length > 0 ? onEffects(effects, moveOne) : moveRows(list, ownerIds(rows), step));
    },
    remove: (rows) =>
      edit(
        planId,
        inSteps([onEffects(laterEffects(rows), removeEffect), removeRows(list, ownerIds(rows))]),
        t('row.deleted', { count: rows.length }),
      ),
    more(row) {
      const { id, effects } = row.owner;
      const { variant } = current();
      const oneMore = addEffect(list, id);
      const commands: [label: string, change: Edit, isOffered: boolean][] = [
        [t('item.wearAll'), setWornEverywhere(variant, id, true), list === 'items'],
        [t('item.takeOffAll'), setWornEverywhere(variant, id, false), list === 'items'],
        [
          t('effect.add', { name: nameOf(row.owner) }),
          oneMore,
          list !== 'spells' && effects.length < LIMITS.effects,
        ],
        [t('effect.delete'), onEffects([row], removeEffect), effects.length > 1],
      ];
      return commands.flatMap(([label, change, isOffered]) => {
        const run = (): void => {
          if (!edit(planId, change) || change !== oneMore) return;
          goToCell(tableName(planId, list), { rowId: effectRowId(id, effects.length), columnId: 'type' });
        };
        return isOffered ? { label, run } : [];
      });
    },
  };
}
