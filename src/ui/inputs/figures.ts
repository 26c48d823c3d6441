import type { Figure } from '../../core/plan.ts';
import type { Range } from '../../io/limits.ts';
import type { Notation } from '../../io/numbers.ts';
import { readCellNumber } from '../../io/sums.ts';
import { decimalMark } from '../../i18n/format.ts';
import { editableText } from '../grid/cells.ts';

/** How the player writes figures in the page's language. */
export function typedNotation(): Notation {
  return { mark: decimalMark(), basis: 'language' };
}

/** An empty text is a blank, never 0. */
export function typedFigure(text: string, range: Range, notation = typedNotation()): Figure {
  return text.trim() === '' ? null : readCellNumber(text, range, notation);
}

export function figureText(figure: Figure | undefined): string {
  return editableText(figure ?? '');
}
