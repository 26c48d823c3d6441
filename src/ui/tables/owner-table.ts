import type { OwnerList } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { setCast, setWorn } from '../../state/edits/loadout.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import type { GridProps } from '../grid/types.ts';
import { tableName } from '../inputs/held-texts.ts';
import { applyChanges, type EditableTable } from './apply-changes.ts';
import type { EditableColumn } from './columns.ts';
import { type EffectRow, effectRowCommands, effectTable, newEffectRowId, ownerIdIn } from './effect-rows.ts';

interface Parts {
  planId: string;
  list: OwnerList;
  rows: readonly EffectRow[];
  columns: readonly EditableColumn<EffectRow>[];
  /** A new row is cast or worn in this variant. */
  addsTo?: ShownVariant;
}

/** The spells, the items, the abilities or the advisors, for a grid or a form. */
export function ownerTable({ planId, list, rows, columns, addsTo }: Parts): GridProps<EffectRow> {
  const named = { rows, columns, makeId: newEffectRowId };
  const table: EditableTable<EffectRow> = {
    ...named,
    ...effectTable(list, named),
    name: tableName(planId, list),
    blockedBy: (rowId) =>
      list === 'spells' || list === 'items' ? { list, id: ownerIdIn(rowId) } : { list: 'all' },
    afterAdding:
      addsTo && ((rowId) => (list === 'spells' ? setCast : setWorn)(addsTo, ownerIdIn(rowId), true)),
  };
  return {
    ...table,
    label: t(`list.${list}`),
    placeholder: t(`add.${list}`),
    commands: effectRowCommands(planId, list),
    onChange: (changes, unplaced) => applyChanges(table, changes, unplaced),
  };
}
