// A selection on its way to the clipboard and back.
import { decimalMark } from '../../i18n/format.ts';
import { readClipboard, writeClipboard } from '../../io/tables/exchange.ts';
import { notifyRefusal } from '../messages/notices.tsx';
import { copying, pasting, type Selected } from './ranges.ts';
import type { GridProps } from './types.ts';

/** What was last copied here. Its figures need no guessing when they come back. */
let copied: string | null = null;

/** The order of the lines is no part of it, so a copy that a spreadsheet has only sorted is still known. */
function fingerprintOf(cells: readonly string[][]): string {
  return (
    decimalMark() +
    cells
      .map((line) => JSON.stringify(line))
      .sort()
      .join()
  );
}

export function copy<Row>(selected: Selected<Row>): string {
  const text = writeClipboard(copying(selected), decimalMark());
  copied = fingerprintOf(readClipboard(text));
  return text;
}

type PasteTarget<Row> = Selected<Row> & Pick<GridProps<Row>, 'takesTable' | 'makeId' | 'onChange'>;

/** `onDone` is given the cells that were placed, or null if the text was taken as a whole table. */
export function paste<Row>(
  target: PasteTarget<Row>,
  text: string,
  onDone?: (cells: string[][] | null) => void,
): void {
  try {
    const cells = readClipboard(text);
    const isOwn = copied === fingerprintOf(cells);
    const place = (): void => {
      const { changes, unplaced } = pasting(target, cells, target.makeId, isOwn);
      target.onChange(changes, unplaced);
      onDone?.(cells);
    };
    if (isOwn || cells.length < 2 || !target.takesTable) place();
    else target.takesTable(text, (isTaken) => (isTaken ? onDone?.(null) : place()));
  } catch (error) {
    notifyRefusal(error);
  }
}
