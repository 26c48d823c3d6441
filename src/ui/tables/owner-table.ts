import type { OwnerList } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { setCast, setWorn } from '../../state/edits/loadout.ts';
import type { VariantAddress } from '../../state/edits/variants.ts';
import { newId } from '../../state/ids.ts';
import { tableName } from '../inputs/held-texts.ts';
import { notify } from '../messages/notices.tsx';
import type { GridProps } from '../grid/use-grid.ts';
import { applyChanges, type EditableTable } from './apply-changes.ts';
import type { EditableColumn } from './columns.ts';
import {
  type EffectRow,
  effectRowCommands,
  effectRowId,
  effectTable,
  ownerIdIn,
  withFurtherEffects,
} from './effect-rows.ts';

interface Parts {
  planId: string;
  list: OwnerList;
  rows: readonly EffectRow[];
  columns: readonly EditableColumn<EffectRow>[];
  /** A new row is cast or worn in this variant. */
  addsTo?: VariantAddress;
}

const newRowId = (): string => effectRowId(newId(), 0);

/** The spells, the items, the abilities or the advisors, for a grid or a form. */
export function ownerTable({ planId, list, rows, columns, addsTo }: Parts): GridProps<EffectRow> {
  const table: EditableTable<EffectRow> = {
    columns,
    ...effectTable(list),
    afterAdding:
      addsTo && ((rowId) => (list === 'spells' ? setCast : setWorn)(addsTo, ownerIdIn(rowId), true)),
  };
  return {
    name: tableName(planId, list),
    label: t(`list.${list}`),
    rows,
    columns,
    placeholder: t(`add.${list}`),
    makeId: newRowId,
    commands: effectRowCommands(planId, list),
    onChange(typed) {
      const changes = withFurtherEffects(list, typed);
      if (!changes) notify(t('effect.misplaced'), { isError: true });
      return changes ? applyChanges(planId, table, changes) : [];
    },
  };
}
