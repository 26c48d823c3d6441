import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
} from 'react';
import { openMenu } from '../common/menu.tsx';
import { handleKey, rowMenu } from './commands.ts';
import { GridFooter, GridHeader, GridMessages } from './GridEdges.tsx';
import { GridLine } from './GridLine.tsx';
import { useWantedCell } from './stores.ts';
import type { CellAddress, GridRow, Point } from './types.ts';
import { useClipboard } from './use-clipboard.ts';
import { type GridProps, useGrid } from './use-grid.ts';
import { usePointer } from './use-pointer.ts';

const ROW_HEIGHT = matchMedia('(pointer: coarse)').matches ? 38 : 28;
const NUMBER_WIDTH = 30;
const ROWS_IN_VIEW = 16;

/** A spreadsheet-like table. Only the rows in view are drawn. */
export function Grid<Row extends GridRow>(props: GridProps<Row>): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const isLeaving = useRef(false);
  const focusCell = (point: Point, shown = point): boolean => {
    const [cell, inView] = [point, shown].map(({ row, column }) =>
      root.current?.querySelector<HTMLElement>(`[data-row="${row}"][data-column="${column}"]`),
    );
    cell?.focus({ preventScroll: true });
    inView?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    return Boolean(cell);
  };
  const focusActive = (): void => void focusCell(grid.latest().active, grid.latest().reach);
  const grid = useGrid(props, { active: focusActive, cell: focusCell });
  const { name, columns, slots, active, reach } = grid;
  const showMenu = (x: number, y: number): void =>
    openMenu({ x, y, items: rowMenu(grid.latest()), onClosed: focusActive });
  const pointer = usePointer(grid, focusActive, showMenu);
  useClipboard(grid, root);

  const virtualizer = useVirtualizer({
    count: slots.length,
    getScrollElement: () => root.current,
    estimateSize: () => ROW_HEIGHT,
    initialRect: { width: 0, height: ROW_HEIGHT * ROWS_IN_VIEW },
    overscan: 3,
    useFlushSync: false,
  });

  const wanted = useWantedCell((state) => (state.wanted?.grid === name ? state.wanted : null));
  const goTo = useEffectEvent(({ rowId, columnId }: CellAddress) => {
    useWantedCell.setState({ wanted: null });
    const row = slots.findIndex(({ id }) => id === rowId);
    queueMicrotask(() =>
      grid.moveTo({
        row: row < 0 ? slots.length - 1 : row,
        column: columns.findIndex(({ id }) => id === columnId),
      }),
    );
  });
  useEffect(() => {
    if (wanted) goTo(wanted);
  }, [wanted]);

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    // Escape and then Tab leaves the table from any cell.
    const isWayOut = isLeaving.current && event.key === 'Tab';
    if (event.key !== 'Shift') isLeaving.current = event.key === 'Escape';
    if (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) {
      const { left, bottom } = document.activeElement!.getBoundingClientRect();
      showMenu(left, bottom);
    } else if (isWayOut || !handleKey(grid, event)) return;
    event.preventDefault();
  };

  // The focused cell must stay in the page while it is scrolled out of view.
  const drawn = [...new Set([...virtualizer.getVirtualIndexes(), active.row, reach.row])].sort(
    (a, b) => a - b,
  );
  const hasFooter = grid.rows.length > 0 && columns.some(({ footer }) => footer);
  const style = {
    '--row': `${ROW_HEIGHT}px`,
    '--columns': [
      `${NUMBER_WIDTH}px`,
      ...columns.map(({ width, grow }) => (grow ? `minmax(${width}px, ${grow}fr)` : `${width}px`)),
    ].join(' '),
    '--width': `${columns.reduce((sum, { width }) => sum + width, NUMBER_WIDTH)}px`,
    maxHeight: ROW_HEIGHT * (ROWS_IN_VIEW + 0.5),
  } as CSSProperties;

  return (
    <>
      <div
        ref={root}
        role="grid"
        className="grid"
        style={style}
        aria-label={grid.label}
        aria-rowcount={slots.length + (hasFooter ? 2 : 1)}
        aria-multiselectable
        onKeyDown={onKeyDown}
        {...pointer}
      >
        <GridHeader grid={grid} />
        <div role="rowgroup" className="grid-body" style={{ height: slots.length * ROW_HEIGHT }}>
          {drawn.map(
            (index) =>
              slots[index] && (
                <GridLine key={slots[index].id} grid={grid} index={index} top={index * ROW_HEIGHT} />
              ),
          )}
        </div>
        {hasFooter && <GridFooter grid={grid} />}
      </div>
      <GridMessages grid={grid} />
    </>
  );
}
