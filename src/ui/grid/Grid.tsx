import { useVirtualizer } from '@tanstack/react-virtual';
import { type CSSProperties, type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { slotIndex } from './cells.ts';
import { handleKey, openRowMenu } from './commands.ts';
import { GridFooter, GridHeader } from './GridEdges.tsx';
import { GridLine } from './GridLine.tsx';
import { GridMessages } from './GridMessages.tsx';
import { columnWidth, ROW_HEIGHT, TALL_ROW_HEIGHT } from './sizes.ts';
import type { GridProps, GridRow, Point } from './types.ts';
import { useClipboard } from './use-clipboard.ts';
import { useGrid } from './use-grid.ts';
import { usePointer } from './use-pointer.ts';
import { useWanted } from './use-wanted.ts';

const NUMBER_WIDTH = 30;
const ROWS_IN_VIEW = 30;

function cellIn(grid: HTMLElement | null, { row, column }: Point): Element | null | undefined {
  return grid?.querySelector(`[data-row="${row}"][data-column="${column}"]`);
}

/** A spreadsheet-like table. Only the rows in view are drawn. */
export function Grid<Row extends GridRow>(props: GridProps<Row>): ReactNode {
  const { rowsInView = ROWS_IN_VIEW, isTall } = props;
  const rowHeight = isTall ? TALL_ROW_HEIGHT : ROW_HEIGHT;
  const root = useRef<HTMLDivElement>(null);
  const isLeaving = useRef(false);
  const focusCell = (point: Point, shown = point): boolean => {
    const input = cellIn(root.current, point)?.querySelector('input');
    input?.focus({ preventScroll: true });
    cellIn(root.current, shown)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    return Boolean(input);
  };
  const grid = useGrid(props, focusCell);
  const { name, columns, slots, active, reach } = grid;
  const pointer = usePointer(grid);
  useClipboard(grid, root);

  // Undoing a new row takes its input away. Typing then goes on in the empty row.
  const hadFocus =
    root.current?.contains(document.activeElement) && !root.current.querySelector('.cell-editor');
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      cellIn(root.current, active)?.querySelector('input')?.focus({ preventScroll: true });
  });

  const virtualizer = useVirtualizer({
    count: slots.length,
    getScrollElement: () => root.current,
    estimateSize: () => rowHeight,
    initialRect: { width: 0, height: rowHeight * rowsInView },
    overscan: 3,
    useFlushSync: false,
  });

  useWanted(name, ({ rowId, columnId }) =>
    grid.moveTo({ row: slotIndex(slots, rowId), column: columns.findIndex(({ id }) => id === columnId) }),
  );

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    // Escape and then Tab leaves the table from any cell.
    const isWayOut = isLeaving.current && event.key === 'Tab';
    if (event.key !== 'Shift') isLeaving.current = event.key === 'Escape';
    if (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) {
      const { left, bottom } = document.activeElement!.getBoundingClientRect();
      openRowMenu(grid, left, bottom);
    } else if (isWayOut || !handleKey(grid, event)) return;
    event.preventDefault();
  };

  // The focused cell must stay in the page while it is scrolled out of view.
  const drawn = [...new Set([...virtualizer.getVirtualIndexes(), active.row, reach.row])].sort(
    (a, b) => a - b,
  );
  const hasFooter = grid.rows.length > 0 && columns.some(({ footer }) => footer);
  const drawnRows = drawn.flatMap((index) => slots[index]?.row ?? []);
  const widths = columns.map((column) => columnWidth(column, drawnRows));
  const style = {
    '--row': `${rowHeight}px`,
    '--columns': [
      `${NUMBER_WIDTH}px`,
      ...columns.map(({ grow }, place) =>
        grow ? `minmax(${widths[place]}px, ${grow}fr)` : `${widths[place]}px`,
      ),
    ].join(' '),
    '--width': `${widths.reduce((sum, width) => sum + width, NUMBER_WIDTH)}px`,
    maxHeight: `min(${rowHeight * (rowsInView + 0.5)}px, 100dvh - 140px)`,
  } as CSSProperties;

  return (
    <>
      <div
        ref={root}
        role="grid"
        className={isTall ? 'grid tall' : 'grid'}
        style={style}
        aria-label={grid.label}
        aria-rowcount={slots.length + (hasFooter ? 2 : 1)}
        aria-multiselectable
        onKeyDown={onKeyDown}
        {...pointer}
      >
        <GridHeader grid={grid} />
        <div role="rowgroup" className="grid-body" style={{ height: slots.length * rowHeight }}>
          {drawn.map((index) => slots[index] && <GridLine key={slots[index].id} grid={grid} index={index} />)}
        </div>
        {hasFooter && <GridFooter grid={grid} />}
      </div>
      <GridMessages {...grid} />
    </>
  );
}
