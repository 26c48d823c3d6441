import type { Figure } from '../../core/plan.ts';
import { checkRange, type Range } from '../../io/limits.ts';
import { fail } from '../../io/problem.ts';
import { parseCellNumber } from '../../io/sums.ts';
import { decimalMark } from '../../i18n/format.ts';
import { editableText } from '../grid/cells.ts';

/** An empty text is a blank, never 0. */
export function typedFigure(text: string, range: Range): Figure {
  return text.trim() === '' ? null : checkRange(parseCellNumber(text, decimalMark()), range);
}

export function typedNumber(text: string, range: Range): number {
  return typedFigure(text, range) ?? fail('needs-value');
}

export function figureText(figure: Figure | undefined): string {
  return editableText(figure ?? '');
}
