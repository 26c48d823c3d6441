import { exact, type Exact } from '../core/numbers.ts';
import { checkRange, checkText, type Range } from './limits.ts';
import { type Notation, readNumber } from './numbers.ts';
import { fail, snippet } from './problem.ts';

const SYMBOLS: Record<string, string> = { '−': '-', '–': '-', '×': '*', '÷': '/' };
const OPERAND: Range = { min: 0, max: Infinity };
const SIGNIFICANT_DIGITS = 15;

function evaluateSum(text: string, notation: Notation): number {
  const refuse = (): never => fail('bad-sum', { value: snippet(text) });
  const tokens = text
    .slice(1)
    .replace(/[−–×÷]/g, (symbol) => SYMBOLS[symbol]!)
    .split(/([-+*/()])/)
    .map((token) => token.trim())
    .filter(Boolean);
  let next = 0;
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[next] ?? '') ? tokens[next++] : undefined;

  function operand(): Exact {
    const sign = take('+', '-');
    if (sign) return sign === '-' ? operand().neg() : operand();
    if (take('(')) {
      const inner = sum();
      return take(')') ? inner : refuse();
    }
    const token = tokens[next++] ?? '';
    // In Excel 10% is 0.1, and in a cell here it is 10, so a sum takes neither.
    return /^[\d.,\s]+$/.test(token) ? exact.of(readNumber(token, OPERAND, notation)) : refuse();
  }

  function product(): Exact {
    let value = operand();
    for (let operator = take('*', '/'); operator; operator = take('*', '/')) {
      const other = operand();
      if (operator === '/' && other.isZero()) fail('division-by-zero');
      value = operator === '*' ? value.times(other) : value.div(other);
    }
    return value;
  }

  function sum(): Exact {
    let value = product();
    for (let operator = take('+', '-'); operator; operator = take('+', '-')) {
      value = operator === '+' ? value.plus(product()) : value.minus(product());
    }
    return value;
  }

  const value = sum().toSignificantDigits(SIGNIFICANT_DIGITS).toNumber();
  return next === tokens.length && Number.isFinite(value) ? value || 0 : refuse();
}

/** What a player types in a number cell: a number, or a sum such as `=81-7`. */
export function readCellNumber(text: string, range: Range, notation: Notation): number {
  const trimmed = checkText(text).trim();
  if (!trimmed.startsWith('=')) return readNumber(trimmed, range, notation);
  // In a count's sum, 1,500 may be monsters or a factor, whatever the language.
  return checkRange(evaluateSum(trimmed, range.whole ? {} : notation), range);
}
