// The keys and the row menu of a cell that is not being edited.
import type { KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../i18n/words.ts';
import type { MenuItem } from '../overlays/menu.tsx';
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

export function rowMenu<Row>(grid: GridModel<Row>): MenuItem[] {
  const column = grid.columns[grid.active.column]!;
  const sort = { label: t('row.sort', { column: column.label }), run: () => grid.sort(column) };
  return rowCommands(grid.commands, grid.selectedRows, () => removeRows(grid)).toSpliced(
    -1,
    0,
    ...(grid.commands.sort ? [sort] : []),
  );
}

/** Says whether the grid took the key. Any other goes to the cell's input, where text begins an edit. */
export function handleKey<Row>(grid: GridModel<Row>, event: KeyboardEvent): boolean {
  const { key, shiftKey, altKey } = event;
  const isCommand = event.ctrlKey || event.metaKey;
  const { active, reach, slots, columns } = grid;
  const extent = { lastRow: slots.length - 1, lastColumn: columns.length - 1 };
  const destination = altKey ? null : destinationOf(key, isCommand, shiftKey ? reach : active, extent);

  if (destination) grid.moveTo(shiftKey ? active : destination, destination);
  else if (key === 'Tab') return grid.leaveBy(shiftKey ? 'shift-tab' : 'tab');
  else if (key === 'Enter') grid.leaveBy(shiftKey ? 'shift-enter' : 'enter');
  else if (key === ' ' && shiftKey)
    grid.moveTo({ row: active.row, column: 0 }, { row: reach.row, column: extent.lastColumn });
  else if (key === 'F2') grid.startEditing('amend');
  else if (key === 'Escape') grid.dropHeld();
  else if (key === 'Delete' && isCommand) removeRows(grid);
  else if (key === 'Delete' || key === 'Backspace') grid.apply(clearing(grid));
  else if (altKey && (key === 'ArrowUp' || key === 'ArrowDown')) {
    grid.commands.move?.(grid.selectedRows, key === 'ArrowUp' ? -1 : 1);
  } else if (isCommand && !altKey && key.toLowerCase() === 'd') grid.apply(fillingDown(grid));
  else if (isCommand && !altKey && key.toLowerCase() === 'a')
    grid.moveTo({ row: 0, column: 0 }, { row: Math.max(0, extent.lastRow - 1), column: extent.lastColumn });
  else if (
    key === ' ' ||
    (key.toLowerCase() === 'x' && !isCommand && !altKey && columns[active.column]!.kind === 'check')
  ) {
    grid.toggle();
    grid.startEditing('select');
  } else return false;
  return true;
}
