import { printable } from './printable.ts';

export type ProblemCode =
  | 'empty-file'
  | 'file-too-large'
  | 'bad-json'
  | 'json-cut-short'
  | 'repeated-key'
  | 'not-a-plan'
  | 'newer-version'
  | 'unknown-key'
  | 'missing-key'
  | 'not-an-object'
  | 'not-a-list'
  | 'not-text'
  | 'not-yes-or-no'
  | 'not-one-of'
  | 'not-a-number'
  | 'not-a-date'
  | 'not-free'
  | 'not-loot'
  | 'not-owned'
  | 'not-a-percentage'
  | 'ambiguous-number'
  | 'bare-fraction'
  | 'already-cast'
  | 'needs-number'
  | 'not-whole'
  | 'too-small'
  | 'too-large'
  | 'needs-value'
  | 'bad-sum'
  | 'division-by-zero'
  | 'text-too-long'
  | 'too-many'
  | 'effect-count'
  | 'one-effect'
  | 'repeated-id'
  | 'broken-reference'
  | 'cast-too-often'
  | 'slot-clash'
  | 'spells-only'
  | 'points-have-no-target'
  | 'wrong-figure'
  | 'one-variant'
  | 'damaged-link'
  | 'damaged-workbook'
  | 'locked-workbook'
  | 'not-a-table'
  | 'table-too-large'
  | 'too-many-cells'
  | 'unpacked-too-large'
  | 'web-page'
  | 'json-not-table'
  | 'diary-too-long'
  | 'unclosed-quote'
  | 'last-target'
  | 'locked-cell'
  | 'name-taken'
  | 'zero-chance'
  | 'misplaced-effect'
  | 'near-kind'
  | 'unclear-option'
  | 'unconfirmed'
  | 'not-loaded'
  | 'gone'
  | 'changed'
  | 'plan-deleted';

export type Path = readonly (string | number)[];

/** What is wrong and where, as data. The shell turns it into a sentence. */
export interface Problem {
  code: ProblemCode;
  details: Record<string, string | number>;
  /** In JSON, a path such as `spells[1].cost`. In a table, a cell such as `C4`. */
  place?: string;
  /** The name of the row at that place. */
  name?: string;
  line?: number;
}

export class InputError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.code);
    this.name = 'InputError';
  }
}

export function fail(
  code: ProblemCode,
  details: Problem['details'] = {},
  where: Partial<Problem> = {},
): never {
  throw new InputError({ code, details, ...where });
}

/** Any other error is a fault of ours, and is thrown on. */
export function problemOf(error: unknown): Problem {
  if (error instanceof InputError) return error.problem;
  throw error;
}

/** Short enough to quote in a message. */
export function snippet(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? '[…]' : '{…}';
  const text = printable(String(value).slice(0, 41));
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

export function placeOf(path: Path): string {
  return path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index > 0 ? '.' : ''}${snippet(key)}`))
    .join('');
}
