// Kinds and targets: what their cells offer, and how a typed one is read.
import { nearKind, nearWord } from '../../catalog/near.ts';
import { distinctKinds, KIND_IDS, kindName, sizeId } from '../../catalog/terms.ts';
import type { OwnerList, Target } from '../../core/plan.ts';
import { fold, kindsIn } from '../../core/targets.ts';
import { language, LANGUAGES } from '../../i18n/language.ts';
import { t } from '../../i18n/words.ts';
import { checkText } from '../../io/limits.ts';
import { fail } from '../../io/problem.ts';
import { current } from '../app-state.ts';
import { isSpelled, splitValues } from '../grid/suggestions.ts';
import type { Suggestion } from '../grid/types.ts';
import { sizeOptions, wordOption } from './options.ts';

export function kindOptions(): Suggestion[] {
  return distinctKinds([...KIND_IDS, ...kindsIn(current().plan)]).map((kind) => ({
    text: kindName(kind, language()),
    aliases: [kind, ...LANGUAGES.map((each) => kindName(kind, each))],
  }));
}

const everyone = (): Suggestion => ({ ...wordOption('everyone', 'target.everyone'), isExclusive: true });
function marked(): Suggestion {
  const option = wordOption('marked', 'target.marked', 'target.marked.hint');
  // Tables that were exported earlier have the shorter words.
  return { ...option, aliases: [...(option.aliases ?? []), 'ticked', 'zaškrtnutí'] };
}

export function targetOptions(list: OwnerList): Suggestion[] {
  const headed = (options: Suggestion[], detail: string): Suggestion[] =>
    options.map((option) => ({ ...option, detail }));
  return [
    everyone(),
    ...(list === 'spells' ? [marked()] : []),
    ...headed(kindOptions(), t('column.kinds')),
    ...headed(sizeOptions(), t('column.size')),
  ];
}

/** A misspelt kind would be a new one, against which no bonus counts. So a near miss is asked about. */
function checkKind(value: string, otherWords: readonly string[]): void {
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

export function typedTarget(text: string, list: OwnerList, isConfirmed: boolean): Target | 'everyone' {
  const all = splitValues(checkText(text));
  const values = all.filter((value) => !isSpelled(everyone(), value));
  if (values.length === 0 && all.length > 0) return 'everyone';
  const isMarked = values.some((value) => isSpelled(marked(), value));
  if (isMarked && list !== 'spells') fail('spells-only', { value: marked().text });
  const sizes = [...new Set(values.flatMap((value) => sizeId(value) ?? []))];
  const kinds = values.filter((value) => !sizeId(value) && !isSpelled(marked(), value));
  const otherWords = (): string[] => [everyone(), marked(), ...sizeOptions()].map((option) => option.text);
  if (!isConfirmed) for (const value of kinds) checkKind(value, otherWords());
  return {
    ...(kinds.length > 0 && { kinds: distinctKinds(kinds) }),
    ...(sizes.length > 0 && { sizes }),
    ...(isMarked && { marked: true }),
  };
}
