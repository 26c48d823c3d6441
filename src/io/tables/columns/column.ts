// What a column is, and the plain kinds of them. Typing, pasting, the import and the export all go through a column.
import { exact } from '../../../core/numbers.ts';
import type { Figure, Row } from '../../../core/plan.ts';
import { textKey } from '../../../core/text-key.ts';
import type { WordKey } from '../../../i18n/words.ts';
import { checkText, type Range } from '../../limits.ts';
import { type Notation, readingsOf } from '../../numbers.ts';
import { fail, snippet } from '../../problem.ts';
import { readCellNumber } from '../../sums.ts';
import { type Cell, mayBeShare, type Percentage } from '../sheet.ts';
import { BLANK, type Listed, NONE, readNote, saysNone, unquote, writeName, writeNote } from '../texts.ts';

/** Other headers than the label, parted by `|`. A likely one counts only when no column has a sure one. */
export type Headers = readonly [sure: string, likely?: string];

/** A line of a pick list. */
export interface Option<Value> {
  value: Value;
  text: string;
  detail?: string;
  /** Other spellings that find it. */
  aliases?: string[];
  /** In a cell of several values, it replaces all the others. */
  isExclusive?: boolean;
}

/** What the grid or the import brings to a cell: how its figures are written, and how doubts reach the player. */
export interface CellContext {
  notation: Notation;
  /** A bare 0.15 is known to mean 0.15%, and not 15%. */
  isUnitKnown?: boolean;
  /** Gives the kind to store for a written one. `otherWords` are what else the cell could have meant. */
  kind(this: void, written: Listed, otherWords: readonly string[]): string;
  /** Hears that the text was read as something that it does not spell out. */
  assume(this: void, code: 'other-colour' | 'decimal'): void;
  /** The option that a text begins. Only a player at the keyboard abbreviates. */
  complete?<Value>(this: void, text: string, options: readonly Option<Value>[]): Option<Value> | undefined;
}

export interface Column<Value> {
  label: WordKey;
  /** `one` and `several` are picked from `options`. */
  kind: 'text' | 'number' | 'one' | 'several' | 'check';
  headers?: Headers;
  isWhole?: boolean;
  /** Words that players put beside a figure, as in “3 ks”. */
  unit?: RegExp;
  /** `ownKinds` are the kinds of monsters that the plan has. */
  options?(this: void, ownKinds: readonly string[]): Option<unknown>[];
  /** Takes a trimmed text, which may be empty. Throws InputError to refuse it. */
  parse(this: void, text: string, context: CellContext): Value;
  /** As the grid shows and copies it. */
  format(this: void, value: Value): Cell | Percentage;
  /** As a file holds it, where that differs: there an empty cell would leave the value open. */
  write?(this: void, value: Value): Cell | Percentage;
}

/** A column that holds a field of its table's rows. The grid, the import and the export reach that field only through it. */
export interface FieldColumn<R, Value> extends Column<Value> {
  get(this: void, row: R): Value;
  /** The fields to assign. An undefined one is taken out of the row. */
  set(this: void, value: Value): Partial<R>;
}

/** For a field that is just the column's value. `cleared` is what it gets from an empty cell, where that is not null. */
export function holding<R, Value>(
  key: keyof R,
  column: Column<Value>,
  ...cleared: [R[keyof R]?]
): FieldColumn<R, Value> {
  return {
    ...column,
    get: (row) => (row[key] ?? (column.kind === 'number' ? null : undefined)) as Value,
    set: (value) => ({ [key]: value === null && cleared.length > 0 ? cleared[0] : value }) as Partial<R>,
  };
}

export function writeCell<Value>({ write, format }: Column<Value>, value: Value): Cell | Percentage {
  return (write ?? format)(value);
}

export function withoutUnit(text: string, { unit }: Pick<Column<unknown>, 'unit'>): string {
  const hasUnit = unit && text.length < 40 && !text.startsWith('=');
  return hasUnit ? text.replace(new RegExp(unit, `${unit.flags}g`), '') : text;
}

/** Null for an empty cell, a dash or a question mark. */
export function figureColumn(label: WordKey, range: Range, headers?: Headers, unit?: RegExp): Column<Figure> {
  return {
    label,
    kind: 'number',
    headers,
    isWhole: range.whole,
    unit,
    parse(text, context) {
      if (saysNone(text)) return null;
      const bare = withoutUnit(text, { unit });
      const figure = readCellNumber(bare, range, context.notation);
      // “1,200” beside decimal commas is 1.2, which its writer may not have meant.
      const isLesser = Object.values(readingsOf(bare)).some(
        (reading) => Math.abs(reading) > Math.abs(figure),
      );
      if (isLesser && context.notation.basis !== 'stated') context.assume('decimal');
      return figure;
    },
    format: (figure) => figure ?? '',
    write: (figure) => figure ?? BLANK,
  };
}

/** Refuses a bare figure that could be a spreadsheet's share of one, where a percentage belongs. */
export function checkShare(figure: Figure, text: string, { isUnitKnown }: CellContext): Figure {
  if (!figure || !mayBeShare(figure) || text.includes('%') || isUnitKnown) return figure;
  return fail('bare-fraction', {
    value: snippet(text),
    small: figure,
    large: exact.of(figure).times(100).toNumber(),
  });
}

/** For a first look at a figure whose range is not known yet. */
export const ANY_FIGURE = figureColumn('column.attack', { min: -Infinity, max: Infinity, isPercent: true });

export function nameColumn(label: WordKey, headers?: Headers): Column<string> {
  return {
    label,
    kind: 'text',
    headers,
    parse: (text) => checkText(unquote(text) ?? text),
    format: (name) => name,
    write: writeName,
  };
}

export function noteColumn(label: WordKey, headers?: Headers): Column<string | undefined> {
  return {
    label,
    kind: 'text',
    headers,
    parse: (text) => checkText(readNote(text) ?? '') || undefined,
    format: (note) => note ?? '',
    write: writeNote,
  };
}

export const TICK = 'x';

export function readTick(text: string): boolean {
  if (/^(|0|[-–—]|n|no|ne|nie|false|nepravda)$/i.test(text)) return false;
  return (
    /^([x×✓✔ay]|yes|[aá]no|true|pravda|\d+)$/i.test(text) || fail('not-yes-or-no', { value: snippet(text) })
  );
}

export function tickColumn(label: WordKey, headers?: Headers): Column<boolean> {
  return { label, kind: 'check', headers, parse: readTick, format: (isTicked) => (isTicked ? TICK : '') };
}

interface Choice<Value> extends Pick<Column<Value>, 'label' | 'headers' | 'format'> {
  options(this: void): Option<Value>[];
  /** What an empty cell or a dash means. Without it, they are refused. */
  none?: { value: Value };
  /** Knows the words that players use besides the options' own. */
  find?(this: void, text: string): Value | undefined;
  /** What any other word counts as. Without it, the word is refused. */
  otherwise?(this: void, context: CellContext): Value;
}

/** A column that holds one of a few words. */
export function choiceColumn<Value>({ none, find, otherwise, ...column }: Choice<Value>): Column<Value> {
  return {
    ...column,
    kind: 'one',
    parse(text, context) {
      if (none && saysNone(text)) return none.value;
      const found = find?.(text) ?? find?.(text.replace(/\.$/, ''));
      if (found !== undefined) return found;
      const options = column.options();
      const option =
        options.find((each) =>
          [each.text, ...(each.aliases ?? [])].some((word) => textKey(word) === textKey(text)),
        ) ?? context.complete?.(text, options);
      if (option) return option.value;
      if (otherwise) return otherwise(context);
      return fail('not-one-of', {
        value: snippet(text),
        options: options.map((each) => each.text).join(', '),
      });
    },
    write: (value) => column.format(value) || NONE,
  };
}

export const NAME = nameColumn('column.name', ['nazev|name', 'jmeno|meno|nazov']);
export const NOTE = holding<Row, string | undefined>(
  'note',
  noteColumn('column.note', ['', 'poznamky|pozn|popis|komentar|notes|comment|description']),
);

/** Headers that several columns answer to. */
export const PIECES = 'kolik|kolko|how many|pocet kusu|pocet ks|ks|kusu|kusy|mnozstvi|qty|quantity|amount';
/** Beside a count, as in “3 ks” and “x12”. */
export const TIMES = /^[x×]\s*|\s*(ks|kus[yů]?|pcs|[x×])\.?$/i;
export const TYPES = 'typ|type';
