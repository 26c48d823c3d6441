import { exact, type Exact } from '../core/numbers.ts';
import { checkText } from './limits.ts';
import { type DecimalMark, parseWithOwnMark } from './numbers.ts';
import { fail, snippet } from './problem.ts';

const SYMBOLS: Record<string, string> = { '−': '-', '–': '-', '×': '*', '÷': '/' };
const SIGNIFICANT_DIGITS = 15;

function evaluateSum(text: string, mark: DecimalMark): number {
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
    return /^[\d.,\s]+$/.test(token) ? exact.of(parseWithOwnMark(token, mark)) : refuse();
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
export function parseCellNumber(text: string, mark: DecimalMark): number {
  const trimmed = checkText(text).trim();
  return trimmed.startsWith('=') ? evaluateSum(trimmed, mark) : parseWithOwnMark(trimmed, mark);
}
