// A table of spells, items, abilities or advisors has one row for each effect.
import type { Effect, Owner, OwnerList } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { LIMITS } from '../../io/limits.ts';
import { fail } from '../../io/problem.ts';
import { EFFECT_FIELDS, type Role } from '../../io/tables/columns.ts';
import { thingsAmong } from '../../io/tables/further-rows.ts';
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
import { newId } from '../../state/ids.ts';
import { goToCell, tableName } from '../inputs/held-texts.ts';
import { nameOf } from '../wording/names.ts';
import { edit } from '../editing.ts';
import type { Change, RowCommands } from '../grid/types.ts';
import { type EditableTable, placeLines } from './apply-changes.ts';
import { isMatchedByName, type NamedTable, nameIn, type Placement, type RowChange } from './match-rows.ts';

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

export const newEffectRowId = (): string => effectRowId(newId(), 0);

/** A pasted line with figures and no name goes on from a named one, as in an import. */
function goesOn(
  list: OwnerList,
  lines: readonly RowChange<EffectRow>[],
): (line: RowChange<EffectRow>) => boolean {
  const isPastedFigure = ({ columnId, origin, text }: Change<EffectRow>): boolean =>
    origin === 'paste' && EFFECT_FIELDS.has(columnId as Role) && text.trim() !== '';
  return (line) =>
    list !== 'spells' &&
    Boolean(lines[0] && nameIn(lines[0])) &&
    nameIn(line) === '' &&
    line.cells.some(isPastedFigure);
}

/** Things go to the rows of their names, and their further lines to their further effects. */
function placeEffects(
  list: OwnerList,
  table: NamedTable<EffectRow>,
  lines: readonly RowChange<EffectRow>[],
): Placement<EffectRow> {
  const { things, strays } = thingsAmong<RowChange<EffectRow>>(lines, {
    nameOf: nameIn,
    goesOn: goesOn(list, lines),
  });
  const placement = placeLines(
    { ...table, rows: table.rows.filter(({ index }) => index === 0) },
    // A name has no place on the row of a further effect.
    things.map(([line]) =>
      line.row?.index && nameIn(line) ? { ...line, row: null, rowId: newEffectRowId() } : line,
    ),
    isMatchedByName(lines),
  );
  if (things.length === lines.length) return placement;

  if (list === 'spells' || strays.some(({ row }) => !row?.index)) return fail('misplaced-effect');
  const rows = new Map(table.rows.map((row) => [row.id, row]));
  const further = things.flatMap(([, ...others], place) =>
    others.map((line, index) => {
      const rowId = effectRowId(ownerIdIn(placement.lines[place]!.rowId), index + 1);
      return { ...line, rowId, row: rows.get(rowId) ?? null };
    }),
  );
  const unnamed = [...strays, ...further].map((line) => ({
    ...line,
    cells: line.cells.filter(({ columnId }) => columnId !== 'name'),
  }));
  return { ...placement, lines: [...placement.lines, ...unnamed] };
}

export function effectTable(
  list: OwnerList,
  named: NamedTable<EffectRow>,
): Omit<EditableTable<EffectRow>, 'name' | keyof NamedTable<EffectRow>> {
  return {
    rowAt(plan, id) {
      const [ownerId, index] = parseRowId(id);
      return { id, list, owner: ownerAt(plan, list, ownerId), index };
    },
    addRow(id) {
      const [ownerId, index] = parseRowId(id);
      return index === 0 ? addOwner(list, ownerId) : addEffect(list, ownerId);
    },
    sortRows: (ids) => sortRows(list, [...new Set(ids.map(ownerIdIn))]),
    place: (lines) => placeEffects(list, named, lines),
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
      const addOne = (): void => {
        if (edit(planId, addEffect(list, id)))
          goToCell(tableName(planId, list), { rowId: effectRowId(id, effects.length), columnId: 'type' });
      };
      const commands: [label: string, run: () => void, isOffered: boolean][] = [
        [t('item.wearAll'), () => edit(planId, setWornEverywhere(id, true)), list === 'items'],
        [t('item.takeOffAll'), () => edit(planId, setWornEverywhere(id, false)), list === 'items'],
        [
          t('effect.add', { name: nameOf(row.owner) }),
          addOne,
          list !== 'spells' && effects.length < LIMITS.effects,
        ],
        [t('effect.delete'), () => edit(planId, onEffects([row], removeEffect)), effects.length > 1],
      ];
      return commands.flatMap(([label, run, isOffered]) => (isOffered ? { label, run } : []));
    },
  };
}
