import { Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { describeProblem } from '../../i18n/problems.ts';
import { t } from '../../i18n/all-words.ts';
import { type CellAddress, keyOfCell } from '../inputs/held-texts.ts';
import { Dialog } from '../overlays/dialog.tsx';
import { isWritable } from './cells.ts';
import { FormField } from './FormField.tsx';
import { paste } from './clipboard.ts';
import { nextBlank } from './keys.ts';
import type { GridProps, GridRow } from './types.ts';
import { useHeld } from './use-held.ts';

interface Props<Row> extends CellAddress {
  table: GridProps<Row>;
  title: string;
  /** Next then visits only the blanks, and ends with the last. */
  isForBlanks?: boolean;
  onNewRow?: () => void;
  /** Next leads on to a later row that lacks a figure, as those of a list may. */
  onOtherRow?: (cell: CellAddress) => void;
  onClose: () => void;
}

const STOPS = '[data-stop]';

/** One row as labelled fields. Each field is saved as it is left, like a cell. A row id that the table lacks makes a new row. */
export default function RowForm<Row extends GridRow>({
  table,
  title,
  rowId,
  columnId,
  isForBlanks,
  onNewRow,
  onOtherRow,
  onClose,
}: Props<Row>): ReactNode {
  const form = useRef<HTMLDivElement>(null);
  const held = useHeld(table);
  // Next saves a field and then asks for the rows, within one event.
  const latest = useRef(table);
  useLayoutEffect(() => {
    latest.current = table;
  });
  const row = table.rows.find(({ id }) => id === rowId) ?? null;
  const [hasExisted, setHasExisted] = useState(false);
  if (row && !hasExisted) setHasExisted(true);
  const [isNew] = useState(!row);
  const isQuickEntry = isNew && Boolean(table.isQuickEntry);
  const isGone = hasExisted && !row;
  const columns = isGone ? [] : table.columns.filter((column) => isWritable(column, row));
  const first = columns.some(({ id }) => id === columnId) ? columnId : columns[0]?.id;

  const stops = (): HTMLElement[] => [...(form.current?.querySelectorAll<HTMLElement>(STOPS) ?? [])];
  /** Saves the field that has the focus. Says whether its text was taken. */
  const leave = (): boolean => {
    const field = stops().find((stop) => stop === document.activeElement);
    const wasRefused = field?.getAttribute('aria-invalid') === 'true';
    field?.blur();
    const isRefused = !wasRefused && field?.getAttribute('aria-invalid') === 'true';
    if (isRefused) field.focus();
    return !isRefused;
  };
  const leaveRow = (): void => {
    const { rows, columns: all, isQuickEntry: asksOn } = latest.current;
    const place = rows.findIndex(({ id }) => id === rowId);
    if (place < 0 || !onNewRow) return onClose();
    const blank = asksOn && nextBlank(rows, all, { row: place, column: all.length });
    if (blank) onOtherRow?.({ rowId: rows[blank.row]!.id, columnId: all[blank.column]!.id });
    else onNewRow();
  };
  const next = (): void => {
    const from = document.activeElement;
    if (!leave()) return;
    // What was entered may have changed which fields there are.
    const later = stops().slice(stops().findIndex((stop) => stop === from) + 1);
    const isBlank = (stop: HTMLElement): boolean => stop !== from && stop.matches('.blank');
    // What the name has filled in needs no visit.
    const skips = isQuickEntry && later[0] instanceof HTMLInputElement && later[0].value !== '';
    const to = isForBlanks ? stops().find(isBlank) : skips ? later.find(isBlank) : later[0];
    if (to) to.focus();
    else leaveRow();
  };
  const pasteRange = (text: string): void => {
    const area = { top: 0, bottom: 0, left: 0, right: 0 };
    paste({ ...table, slots: [{ id: rowId, row }], area, held }, text, (cells) => cells ?? onClose());
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || !(event.target as Element).matches(STOPS))
      return;
    event.preventDefault();
    next();
  };

  return (
    <Dialog title={title} className="row-form" onClose={onClose}>
      <div ref={form} className="fields" onKeyDown={onKeyDown}>
        {columns.map((column) => (
          <FormField
            key={column.id}
            table={table}
            column={column}
            row={row}
            isFirst={column.id === first}
            held={held.get(keyOfCell({ rowId: row?.id ?? '', columnId: column.id }))}
            onPasteRange={isNew && onNewRow && column === columns[0] ? pasteRange : undefined}
            onCommit={(typed) => {
              flushSync(() =>
                latest.current.onChange([{ rowId, columnId: column.id, row, origin: 'form', ...typed }]),
              );
              if (isQuickEntry && column === columns[0] && typed.isPicked) next();
            }}
          />
        ))}
      </div>
      {isGone && <p role="alert">{describeProblem({ code: 'gone', details: {} })}</p>}
      {/* The buttons leave the focus in its field, so a phone's keyboard stays up. */}
      <footer onMouseDown={(event) => event.preventDefault()}>
        {onNewRow && (
          <button type="button" onClick={() => leave() && onNewRow()}>
            <Plus /> {t('grid.newRow')}
          </button>
        )}
        <button type="button" onClick={next}>
          {t('next')}
        </button>
        <button type="button" className="primary" onClick={() => leave() && onClose()}>
          {t('done')}
        </button>
      </footer>
    </Dialog>
  );
}
