import { type ReactNode, useMemo, useState } from 'react';
import type { Owner, OwnerList } from '../../core/plan.ts';
import { lacksMinus } from '../../core/warnings.ts';
import { t } from '../../i18n/all-words.ts';
import { useLive, usePlanId } from '../app-state.ts';
import { nameOf } from '../wording/names.ts';
import { Warning } from '../messages/Warning.tsx';
import { Table } from '../grid/Table.tsx';
import type { EditableColumn } from './columns.ts';
import { type EffectRow, effectRows } from './effect-rows.ts';
import { ownerColumns } from './owner-columns.ts';
import { ownerTable } from './owner-table.ts';
import { moreColumnsItem, Section } from './Section.tsx';
import { ImportButton, takesTable } from './table-import/open.tsx';
import { tableCsvItems } from './table-menu.ts';

const WARNINGS_SHOWN = 3;

interface Props {
  list: OwnerList;
  /** What the sheet works out for each row. */
  computed?: readonly EditableColumn<EffectRow>[];
  /** Worked out too, and shown only under More columns. */
  more?: readonly EditableColumn<EffectRow>[];
  /** Worked out too, and placed after the name and the tick. */
  leading?: EditableColumn<EffectRow>;
  tools?: ReactNode;
  children?: ReactNode;
}

/** The spells, the items, the abilities or the advisors. */
export function OwnersSection({ list, computed, more, leading, tools, children }: Props): ReactNode {
  const planId = usePlanId();
  const owners = useLive(({ plan }): readonly Owner[] => plan[list]);
  const variant = useLive((current) => (list === 'spells' || list === 'items' ? current.variant : null));
  const [isWide, setIsWide] = useState(false);
  const rows = useMemo(() => effectRows(list, owners), [list, owners]);
  const columns = useMemo(() => {
    const own = ownerColumns(list, { owners, variant, isWide });
    return [
      ...(leading ? own.toSpliced(2, 0, leading) : own),
      ...(computed ?? []),
      ...((isWide && more) || []),
    ];
  }, [list, owners, variant, isWide, computed, more, leading]);
  const table = ownerTable({ planId, list, rows, columns });

  return (
    <Section
      title={table.label}
      count={owners.length}
      tools={
        <>
          {tools}
          <ImportButton table={list} />
        </>
      }
      menu={() => [moreColumnsItem(isWide, setIsWide), ...tableCsvItems(table.label, list)]}
    >
      <Table {...table} takesTable={(text, answer) => takesTable(list, text, answer)} />
      {owners.length === 0 && <p className="message">{t(`empty.${list}`)}</p>}
      {owners
        .filter(lacksMinus)
        .slice(0, WARNINGS_SHOWN)
        .map((owner) => (
          <Warning key={owner.id}>{`${nameOf(owner)}: ${t('warning.strengthens')}`}</Warning>
        ))}
      {children}
    </Section>
  );
}
