import { shownText, viewOf } from './cells.ts';
import type { GridColumn } from './types.ts';

export const IS_TOUCH = matchMedia('(pointer: coarse)').matches;
export const ROW_HEIGHT = IS_TOUCH ? 38 : 28;
export const TALL_ROW_HEIGHT = 68;

// A cell's padding and border with a little to spare, and an icon with its gap, as grid.css has them.
const PADDING = 15;
const HEADER_PADDING = 12;
const ICON = 20;

const widths = new Map<string, number>();
let ruler: CanvasRenderingContext2D | undefined;

/** Digits are all equally wide, so few texts are ever measured. */
function widthOf(text: string, font: string): number {
  const shape = text.replace(/\d/g, '0');
  const key = `${font} ${shape}`;
  if (!widths.has(key)) {
    ruler ??= document.createElement('canvas').getContext('2d')!;
    ruler.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
    widths.set(key, Math.ceil(ruler.measureText(shape).width));
  }
  return widths.get(key)!;
}

/** The column's least width. It grows with the figures in the given rows and with their header, which are never cut off. */
export function columnWidth<Row>(column: GridColumn<Row>, rows: readonly Row[]): number {
  const { kind, label, footer = '', alignsLeft } = column;
  if (kind !== 'number' && kind !== 'computed' && kind !== 'check') return column.width;
  const needed = rows.map((row) => {
    const view = viewOf(column, row);
    if (kind === 'check') return widthOf(view.text ?? '', '13px') + ICON;
    if (typeof view.value !== 'number') return 0;
    return widthOf(shownText(view), alignsLeft ? '12px' : '13px') + (view.tone === 'warning' ? ICON : 0);
  });
  const header = kind === 'check' ? 0 : HEADER_PADDING + widthOf(label, '600 12px');
  return Math.max(column.width, header, PADDING + Math.max(widthOf(footer, '600 12px'), ...needed));
}
