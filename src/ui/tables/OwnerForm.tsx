import { type ReactNode, useMemo } from 'react';
import type { Owner, OwnerList } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { findEntry } from '../../state/entry.ts';
import { library, usePlan } from '../app-state.ts';
import RowForm from '../grid/RowForm.tsx';
import { ownerNameColumn } from './effect-columns.ts';
import { effectRowId, effectRows } from './effect-rows.ts';
import { ownerColumns } from './owner-columns.ts';
import { ownerTable } from './owner-table.ts';

const NONE: readonly Owner[] = [];

export interface OwnerFormProps {
  planId: string;
  list: OwnerList;
  /** With `addsTo`, it may be the id of one that the form is to make. */
  id: string;
  /** A blank to fill in. The form then closes as soon as it has no blank left. */
  blank?: { effect: number; field: string };
  addsTo?: ShownVariant;
  onClose: () => void;
}

/** Makes the thing with what the catalogue knows of its name, and casts or wears it. Says whether that went through. */
export function createOwner(
  { planId, list, id, addsTo }: Omit<OwnerFormProps, 'onClose'>,
  name: string,
): boolean {
  const table = ownerTable({ planId, list, rows: [], columns: [ownerNameColumn(list)], addsTo });
  table.onChange([{ rowId: effectRowId(id, 0), row: null, columnId: 'name', text: name }]);
  return Boolean(findEntry(library.store.getState(), planId)?.plan[list].some((owner) => owner.id === id));
}

/** One spell or item, away from its own sheet. */
export default function OwnerForm({ planId, list, id, blank, addsTo, onClose }: OwnerFormProps): ReactNode {
  const owners: readonly Owner[] = usePlan(planId)?.[list] ?? NONE;
  const rows = useMemo(() => effectRows(list, owners), [list, owners]);
  const columns = useMemo(() => ownerColumns(list, { owners, variant: null, isWide: false }), [list, owners]);
  const isNamed = owners.some((owner) => owner.id === id && owner.name !== '');
  return (
    <RowForm
      table={ownerTable({ planId, list, rows, columns, addsTo })}
      title={t(`one.${list}`)}
      rowId={effectRowId(id, blank?.effect ?? 0)}
      columnId={blank?.field ?? (isNamed ? 'type' : 'name')}
      isForBlanks={blank !== undefined}
      onClose={onClose}
    />
  );
}
