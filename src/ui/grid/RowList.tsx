import { Check, Ellipsis, Minus, Plus, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/all-words.ts';
import { type CellAddress, type HeldText, keyOfCell } from '../inputs/held-texts.ts';
import { lazyPart } from '../loading/lazy-parts.tsx';
import { MenuButton } from '../overlays/menu.tsx';
import { shownText } from './cells.ts';
import { rowCommands } from './commands.ts';
import { GridMessages } from './GridMessages.tsx';
import type RowFormType from './RowForm.tsx';
import type { GridColumn, GridProps, GridRow } from './types.ts';
import { useHeld } from './use-held.ts';
import { useWanted } from './use-wanted.ts';

const PAGE = 100;
const RowForm = lazyPart(() => import('./RowForm.tsx'), { isOverlay: true }) as typeof RowFormType;

interface CellProps<Row> {
  column: GridColumn<Row>;
  row: Row;
  at: [row: number, column: number];
  held: HeldText | undefined;
  onTap: () => void;
  /** Null where the cell has no + and −. */
  steps: ReactNode;
}

/** A cell with nothing to say is left out. The first is the row's title, and the others carry their labels. */
function ListCell<Row>({ column, row, at: [top, left], held, onTap, steps }: CellProps<Row>): ReactNode {
  const view = column.view(row);
  const isTick = column.kind === 'check' && !held;
  const text = held?.text ?? (isTick ? (view.text ?? '') : shownText(view));
  const isQuiet =
    view.isUsual ?? (view.tone === 'muted' && column.kind !== 'computed' && !column.isAlwaysListed);
  const isEmpty = (text === '' && !isTick && view.tone !== 'blank') || view.isLocked || isQuiet;
  if (left > 0 && !held && isEmpty) return null;
  return (
    <div
      role="gridcell"
      className={`${column.kind} ${view.tone ?? ''}`}
      data-row={top}
      data-column={left}
      data-id={column.id}
      aria-invalid={held ? true : undefined}
    >
      <button
        type="button"
        {...(isTick && { role: 'checkbox', 'aria-checked': Boolean(view.isChecked) })}
        onClick={onTap}
      >
        {isTick && (
          <span className="tick" data-checked={view.isChecked || undefined}>
            {view.isChecked && <Check />}
          </span>
        )}
        {view.tone === 'warning' && <TriangleAlert role="img" aria-hidden={false} aria-label={view.hint} />}
        {left > 0 && text !== column.label && <small>{column.label}</small>}
        <span>{text || (left === 0 ? t('unnamed') : view.tone === 'blank' ? '?' : '')}</span>
      </button>
      {view.detail && <p>{view.detail}</p>}
      {steps}
    </div>
  );
}

/** A table on a phone: nothing lies behind a sideways scroll, and a tap opens the row as a form. */
export default function RowList<Row extends GridRow>(table: GridProps<Row>): ReactNode {
  const { name, label, rows, columns, commands, makeId } = table;
  const [open, setOpen] = useState<CellAddress | null>(null);
  const [listed, setListed] = useState(PAGE);
  const [held, apply] = [useHeld(table), table.onChange];
  const openNew = (): void => setOpen({ rowId: makeId(), columnId: columns[0]!.id });
  useWanted(name, ({ rowId, columnId }) =>
    setOpen({ rowId: rows.some(({ id }) => id === rowId) ? rowId : makeId(), columnId }),
  );

  const tap = (row: Row, column: GridColumn<Row>): void => {
    const address = { rowId: row.id, columnId: column.id };
    const activate = column === columns[0] ? table.openRow : column.activate;
    if (activate) activate(row);
    else if (column.kind !== 'check') setOpen(address);
    else apply([{ ...address, row, text: column.view(row).isChecked ? '' : 'x' }]);
  };
  const stepButtons = (row: Row, column: GridColumn<Row>): ReactNode =>
    ([-1, 1] as const).map((step) => {
      const value = Number(column.view(row).value) + step;
      return (
        <button
          key={step}
          type="button"
          className="icon"
          disabled={value < 0}
          aria-label={t(step < 0 ? 'grid.less' : 'grid.more', { name: shownText(columns[0]!.view(row)) })}
          onClick={() => apply([{ rowId: row.id, columnId: column.id, row, text: String(value) }])}
        >
          {step < 0 ? <Minus /> : <Plus />}
        </button>
      );
    });
  const look = table.isTall ? 'cards' : columns.some(({ isStepped }) => isStepped) ? 'stepped' : '';
  const slots = [...rows.map((row) => ({ id: row.id, row })), { id: '', row: null }];

  return (
    <>
      <div role="grid" className={`row-list ${look}`} aria-label={label}>
        {rows.slice(0, listed).map((row, top) => (
          <div key={row.id} role="row">
            {columns.map((column, left) => (
              <ListCell
                key={column.id}
                column={column}
                row={row}
                at={[top, left]}
                held={held.get(keyOfCell({ rowId: row.id, columnId: column.id }))}
                onTap={() => tap(row, column)}
                steps={column.isStepped && stepButtons(row, column)}
              />
            ))}
            <div role="gridcell" className="row-menu">
              <MenuButton
                label={t('grid.rowMenu', { row: top + 1 })}
                items={() => rowCommands(commands, [row], () => commands.remove([row]))}
              >
                <Ellipsis />
              </MenuButton>
            </div>
          </div>
        ))}
        {table.placeholder && (
          <div role="row">
            <div role="gridcell" className="new-row" data-row={rows.length} data-column={0}>
              <button type="button" onClick={openNew}>
                <Plus /> {table.addLabel ?? table.placeholder}
              </button>
            </div>
          </div>
        )}
      </div>
      {rows.length > listed && (
        <button type="button" className="quiet" onClick={() => setListed(listed + PAGE)}>
          {t('showMore', { count: rows.length - listed })}
        </button>
      )}
      <GridMessages name={name} columns={columns} slots={slots} held={held} apply={apply} />
      {open && (
        <RowForm
          key={open.rowId}
          table={table}
          title={columns[0]!.label}
          {...open}
          onNewRow={table.placeholder ? openNew : undefined}
          onOtherRow={setOpen}
          onClose={() => setOpen(null)}
        />
      )}
    </>
  );
}
