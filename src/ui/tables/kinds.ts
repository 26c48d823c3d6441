// Kinds and sizes: what their cells offer, and how a typed one is read.
import { nearKind, nearWord } from '../../catalog/near.ts';
import { distinctKinds, KIND_IDS, kindName, sizeName } from '../../catalog/terms.ts';
import { type Size, SIZES } from '../../core/plan.ts';
import { fold, kindsIn } from '../../core/targets.ts';
import { language, LANGUAGES } from '../../i18n/language.ts';
import { checkText } from '../../io/limits.ts';
import { fail } from '../../io/problem.ts';
import { current } from '../app-state.ts';
import { splitValues } from '../grid/suggestions.ts';
import type { Suggestion } from '../grid/types.ts';
import type { Option } from './columns.ts';

export function kindOptions(): Suggestion[] {
  return distinctKinds([...KIND_IDS, ...kindsIn(current().plan)]).map((kind) => ({
    text: kindName(kind, language()),
    aliases: [kind, ...LANGUAGES.map((each) => kindName(kind, each))],
  }));
}

export function sizeOptions(): Option<Size>[] {
  return SIZES.map((size) => ({
    value: size,
    text: sizeName(size, language()),
    aliases: LANGUAGES.map((each) => sizeName(size, each)),
  }));
}

/** A misspelt kind would be a new one, against which no bonus counts. So a near miss is asked about. */
export function checkKind(value: string, otherWords: readonly string[]): void {
  const own = kindsIn(current().plan);
  const [kind = ''] = distinctKinds([value]);
  if (KIND_IDS.includes(kind) || own.some((each) => fold(each) === fold(kind))) return;
  const near = nearKind(value, own);
  const word = near === undefined ? nearWord(value, otherWords) : kindName(near, language());
  if (word !== undefined) fail('near-kind', { value, near: word });
  if (value.length === 1)
    fail('not-one-of', {
      value,
      options: kindOptions()
        .map(({ text }) => text)
        .join(', '),
    });
}

export function typedKinds(text: string, isConfirmed: boolean): string[] {
  const values = splitValues(checkText(text));
  if (!isConfirmed) for (const value of values) checkKind(value, []);
  return distinctKinds(values);
}
