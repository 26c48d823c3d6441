// The keys and the row menu of a cell that is not being edited.
import type { KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../i18n/words.ts';
import { type MenuItem, openMenu } from '../overlays/menu.tsx';
import { destinationOf } from './keys.ts';
import { clearing, fillingDown } from './ranges.ts';
import type { RowCommands } from './types.ts';
import type { GridModel } from './use-grid.ts';

function removeRows<Row>(grid: GridModel<Row>): void {
  if (grid.selectedRows.length === 0) return;
  flushSync(() => grid.commands.remove(grid.selectedRows));
  grid.latest().moveTo({ row: grid.area.top, column: grid.active.column });
}

export function rowCommands<Row>(commands: RowCommands<Row>, rows: Row[], remove: () => void): MenuItem[] {
  const { duplicate, move } = commands;
  const isDisabled = rows.length === 0;
  return [
    ...(rows.length === 1 ? (commands.more?.(rows[0]!) ?? []) : []),
    ...(duplicate ? [{ label: t('row.duplicate'), isDisabled, run: () => duplicate(rows) }] : []),
    ...(move
      ? [
          { label: t('row.up'), keys: 'Alt+↑', isDisabled, run: () => move(rows, -1) },
          { label: t('row.down'), keys: 'Alt+↓', isDisabled, run: () => move(rows, 1) },
        ]
      : []),
    {
      label: t('row.delete', { count: Math.max(1, rows.length) }),
      keys: 'Ctrl+Del',
      isDisabled,
      isDangerous: true,
      run: remove,
    },
  ];
}

export function openRowMenu<Row>({ latest }: GridModel<Row>, x: number, y: number): void {
  const grid = latest();
  const column = grid.columns[grid.active.column]!;
  const items = rowCommands(grid.commands, grid.selectedRows, () => removeRows(grid));
  const sort = { label: t('row.sort', { column: column.label }), run: () => grid.sort(column) };
  if (grid.commands.sort) items.splice(-1, 0, sort);
  openMenu({ x, y, items, onClosed: grid.focusActive });
}

/** Says whether the grid took the key. Any other goes to the cell's input, where text begins an edit. */
export function handleKey<Row>(grid: GridModel<Row>, event: KeyboardEvent): boolean {
  const { key, shiftKey, altKey } = event;
  const isCommand = event.ctrlKey || event.metaKey;
  const { active, reach, rows, columns } = grid;
  const lastColumn = columns.length - 1;
  const destination = altKey ? null : destinationOf(key, isCommand, shiftKey ? reach : active, grid);

  if (destination) grid.moveTo(shiftKey ? active : destination, destination);
  else if (key === 'Tab') return grid.leaveBy(shiftKey ? 'shift-tab' : 'tab');
  else if (key === 'Enter') grid.leaveBy(shiftKey ? 'shift-enter' : 'enter');
  else if (key === ' ' && shiftKey)
    grid.moveTo({ row: active.row, column: 0 }, { row: reach.row, column: lastColumn });
  else if (key === 'F2') grid.startEditing('amend');
  else if (key === 'Escape') grid.dropHeld();
  else if (key === 'Delete' && isCommand) removeRows(grid);
  else if (key === 'Delete' || key === 'Backspace') grid.apply(clearing(grid));
  else if (altKey && (key === 'ArrowUp' || key === 'ArrowDown')) {
    grid.commands.move?.(grid.selectedRows, key === 'ArrowUp' ? -1 : 1);
  } else if (isCommand && !altKey && key.toLowerCase() === 'd') grid.apply(fillingDown(grid));
  else if (isCommand && !altKey && key.toLowerCase() === 'a')
    grid.moveTo({ row: 0, column: 0 }, { row: Math.max(0, rows.length - 1), column: lastColumn });
  else if (
    key === ' ' ||
    (key.toLowerCase() === 'x' && !isCommand && !altKey && columns[active.column]!.kind === 'check')
  ) {
    grid.toggle();
    grid.startEditing('select');
  } else return false;
  return true;
}
