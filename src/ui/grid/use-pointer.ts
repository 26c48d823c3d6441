import { type DOMAttributes, type MouseEvent, useRef } from 'react';
import { flushSync } from 'react-dom';
import { viewOf } from './cells.ts';
import { openRowMenu } from './commands.ts';
import { isInside } from './ranges.ts';
import type { Point } from './types.ts';
import type { GridModel } from './use-grid.ts';

/** The column is NaN on a row's number. */
function pointOf({ target }: MouseEvent): Point | null {
  if (!(target instanceof Element) || target.closest('.cell-editor, .suggestions')) return null;
  const data = target.closest<HTMLElement>('[data-row]')?.dataset;
  return data ? { row: Number(data.row), column: Number(data.column) } : null;
}

/** A mouse selects with one click and edits with two. A finger edits with one tap. */
export function usePointer<Row>(grid: GridModel<Row>): DOMAttributes<HTMLElement> {
  const press = useRef({ isTouch: false, wasActive: false, wasChecked: false });
  const isChecked = ({ row, column }: Point): boolean => {
    const { slots, columns } = grid.latest();
    return Boolean(columns[column] && viewOf(columns[column], slots[row]?.row ?? null).isChecked);
  };

  const editByClick = (isTouch: boolean): void => {
    const input = document.activeElement;
    // A phone opens its keyboard only for an input that takes the focus during the tap.
    if (isTouch && input instanceof HTMLInputElement) input.blur();
    flushSync(() => void grid.startEditing('select'));
    grid.focusActive();
  };

  return {
    onPointerDown: (event) => void (press.current.isTouch = event.pointerType === 'touch'),
    onMouseDown(event) {
      const point = pointOf(event);
      if (!point) return;
      event.preventDefault();
      press.current.wasActive =
        event.target instanceof Element &&
        Boolean(event.target.closest('[role=gridcell]')?.contains(document.activeElement));
      press.current.wasChecked = isChecked(point);
      // An open editor anywhere saves its text first.
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      const isForMenu = event.button !== 0 || Number.isNaN(point.column);
      if (!isForMenu) flushSync(() => grid.latest().cellAt(point)?.getSelectionStartHandler()(event));
      else if (!isInside(grid.area, point))
        grid.latest().moveTo({ row: point.row, column: point.column || 0 });
      grid.focusActive();
    },
    onMouseOver(event) {
      const point = event.buttons === 1 ? pointOf(event) : null;
      if (point) grid.latest().cellAt(point)?.getSelectionExtendHandler()(event);
    },
    onClick(event) {
      const point = pointOf(event);
      if (!point || event.shiftKey || grid.editing) return;
      const { row } = grid.slots[point.row]!;
      const kind = grid.columns[point.column]?.kind;
      const { isTouch, wasActive, wasChecked } = press.current;
      if (!kind && row) openRowMenu(grid, event.clientX, event.clientY);
      else if (kind === 'check') {
        // The press may have saved a name that has cleared the tick already.
        if (isChecked(point) === wasChecked) grid.toggle();
      } else if (
        isTouch ||
        kind === 'computed' ||
        (!row && !point.column) ||
        (wasActive && (kind === 'one' || kind === 'several'))
      )
        editByClick(isTouch);
    },
    onDoubleClick: (event) => {
      if (pointOf(event) && !grid.editing) grid.startEditing('amend');
    },
    onContextMenu(event) {
      if (!pointOf(event)) return;
      event.preventDefault();
      openRowMenu(grid, event.clientX, event.clientY);
    },
  };
}
