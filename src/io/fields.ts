// The forgiving building blocks of the plan's schema.
import * as z from 'zod/mini';
import { checkLength, checkRange, checkText, type Range } from './limits.ts';
import { readNumber } from './numbers.ts';
import { fail, type Problem, problemOf, snippet } from './problem.ts';

type Schema<T> = z.ZodMiniType<T>;

/** Turns a reader that throws InputError into a schema, which adds the place. */
export function field<T, Input = unknown>(read: (value: Input) => T): z.ZodMiniTransform<T, Input> {
  return z.transform((value: Input, context) => {
    try {
      return value === undefined ? fail('missing-key') : read(value);
    } catch (error) {
      const problem = problemOf(error);
      const path = problem.place === undefined ? [] : [problem.place];
      context.issues.push({ code: 'custom', input: value, path, params: { problem } });
      return z.NEVER;
    }
  });
}

export function readText(value: unknown): string {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? checkText(value) : fail('not-text', { value: snippet(value) });
}

function readValue(value: unknown, range: Range): number {
  if (typeof value === 'number' && !Number.isNaN(value)) return checkRange(value, range);
  if (typeof value !== 'string') return fail('not-a-number', { value: snippet(value) });
  // "1.125" is how JSON itself writes a decimal. "1.200" is not, and may mean 1200.
  const isAsJson = String(Number(value)) === value.trim().replace(/^\+/, '');
  return readNumber(value, range, isAsJson ? { mark: '.', basis: 'shown' } : {});
}

export function readFigure(value: unknown, range: Range): number | null {
  return isBlank(value) ? null : readValue(value, range);
}

function isBlank(value: unknown): boolean {
  return value === null || (typeof value === 'string' && value.trim() === '');
}

function readKeyword<K extends string>(value: unknown, keywords: readonly K[]): K {
  const wanted = readText(value).trim().toLowerCase();
  return (
    keywords.find((each) => each === wanted) ??
    fail('not-one-of', { value: snippet(value), options: keywords.join(', ') })
  );
}

export const text = field(readText);
export const number = (range: Range): Schema<number> => field((value) => readValue(value, range));
export const figure = (range: Range): Schema<number | null> => field((value) => readFigure(value, range));
export const keyword = <K extends string>(keywords: readonly K[]): Schema<K> =>
  field((value) => readKeyword(value, keywords));

export const flag = field((value) => {
  const word = typeof value === 'string' ? value.trim().toLowerCase() : value;
  if (word === true || word === 'true') return true;
  return word === false || word === 'false' ? false : fail('not-yes-or-no', { value: snippet(value) });
});

/** Checks the length first and stops at the first bad element, so that a huge list is refused at once. */
export function list<T>(element: Schema<T>, max: number): Schema<T[]> {
  const sized = field((value): unknown[] => {
    if (!Array.isArray(value)) return fail('not-a-list', { value: snippet(value) });
    checkLength(value, max);
    return value;
  });
  const each = z.transform((values: unknown[], context) => {
    const elements: T[] = [];
    for (const [index, input] of values.entries()) {
      const parsed = z.safeParse(element, input);
      if (!parsed.success) {
        const issue = parsed.error.issues[0]!;
        context.issues.push({
          code: 'custom',
          input,
          path: [index, ...issue.path],
          params: { problem: problemIn(issue) },
        });
        return z.NEVER;
      }
      elements.push(parsed.data);
    }
    return elements;
  });
  return z.pipe(sized, each);
}

export function problemIn(issue: z.core.$ZodIssue): Problem {
  const own: Problem | undefined = issue.code === 'custom' ? issue.params?.problem : undefined;
  return own ?? { code: 'missing-key', details: {} };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// Optional keys for which null or "" can only mean "none".
const NONE_WHEN_BLANK = new Set([
  'note',
  'size',
  'slot',
  'against',
  'maxLevel',
  'kinds',
  'sizes',
  'marks',
  'chosen',
  'baseline',
]);

/** A reader for every key of T, the optional ones too. A field that the schema lacks does not compile. */
export type ShapeOf<T> = { [Key in keyof Required<T>]: Schema<T[Key]> };

/** Keys are read in any letter case, and `defense` as `defence`. An unknown key is an error. */
export function record<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): Schema<z.output<z.ZodMiniObject<Shape, z.core.$strip>>> {
  const keys = new Map(Object.keys(shape).map((key) => [key.toLowerCase(), key]));
  if (keys.has('defence')) keys.set('defense', 'defence');
  const tidy = field((value): unknown => {
    if (!isRecord(value)) return fail('not-an-object', { value: snippet(value) });
    const tidied: Record<string, unknown> = {};
    for (const [written, entry] of Object.entries(value)) {
      const key = keys.get(written.trim().toLowerCase());
      if (!key)
        return fail(
          'unknown-key',
          { key: snippet(written), options: Object.keys(shape).join(', ') },
          { place: written },
        );
      if (key in tidied) fail('repeated-key', { key }, { place: written });
      if (entry !== undefined && !(NONE_WHEN_BLANK.has(key) && isBlank(entry))) tidied[key] = entry;
    }
    return tidied;
  });
  return z.pipe(tidy, z.object(shape) as Schema<z.output<z.ZodMiniObject<Shape, z.core.$strip>>>);
}
