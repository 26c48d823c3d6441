import { Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { describeProblem } from '../../i18n/problems.ts';
import { t } from '../../i18n/words.ts';
import { keyOfCell } from '../common/held-texts.ts';
import { Dialog } from '../common/dialog.tsx';
import { isWritable } from './cells.ts';
import { FormField } from './FormField.tsx';
import type { CellAddress, GridRow } from './types.ts';
import type { GridProps } from './use-grid.ts';
import { useApply, useHeld } from './use-held.ts';

interface Props<Row> extends CellAddress {
  table: GridProps<Row>;
  title: string;
  /** Next then visits only the blanks, and ends with the last. */
  isForBlanks?: boolean;
  onNewRow?: () => void;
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
  onClose,
}: Props<Row>): ReactNode {
  const form = useRef<HTMLDivElement>(null);
  const [held, apply] = [useHeld(table), useApply(table)];
  const row = table.rows.find(({ id }) => id === rowId) ?? null;
  const [hasExisted, setHasExisted] = useState(false);
  if (row && !hasExisted) setHasExisted(true);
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
  const next = (): void => {
    const from = document.activeElement;
    if (!leave()) return;
    // What was entered may have changed which fields there are.
    const later = stops().slice(stops().findIndex((stop) => stop === from) + 1);
    const to = isForBlanks ? stops().find((stop) => stop !== from && stop.matches('.blank')) : later[0];
    if (to) to.focus();
    else if (onNewRow && form.current?.dataset.hasRow) onNewRow();
    else onClose();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || !(event.target as Element).matches(STOPS))
      return;
    event.preventDefault();
    next();
  };

  return (
    <Dialog title={title} className="row-form" onClose={onClose}>
      <div ref={form} className="fields" data-has-row={row ? 'yes' : undefined} onKeyDown={onKeyDown}>
        {columns.map((column) => (
          <FormField
            key={column.id}
            table={table.name}
            column={column}
            row={row}
            isFirst={column.id === first}
            held={held.get(keyOfCell({ rowId: row?.id ?? '', columnId: column.id }))}
            onCommit={(typed) => apply([{ rowId, columnId: column.id, row, ...typed }])}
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
