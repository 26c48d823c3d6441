// Targets: what their cells offer, and how a typed one is read.
import type { OwnerList, Target } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { checkText } from '../../io/limits.ts';
import { fail } from '../../io/problem.ts';
import { meaningOf, targetOf } from '../../io/tables/words.ts';
import { splitValues } from '../grid/suggestions.ts';
import type { Suggestion } from '../grid/types.ts';
import { checkKind, kindOptions, sizeOptions } from './kinds.ts';
import { wordOption } from './options.ts';

const everyone = (): Suggestion => ({ ...wordOption('everyone', 'target.everyone'), isExclusive: true });
const marked = (): Suggestion => wordOption('marked', 'target.marked', 'target.marked.hint');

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

export function typedTarget(text: string, list: OwnerList, isConfirmed: boolean): Target | 'everyone' {
  const listed = splitValues(checkText(text)).map((value) => ({ text: value, isQuoted: false }));
  if (listed.length > 0 && listed.every((each) => meaningOf(each) === 'everyone')) return 'everyone';
  const otherWords = [everyone(), marked(), ...sizeOptions()].map((option) => option.text);
  const target = targetOf(listed, (kind) => {
    if (!isConfirmed) checkKind(kind.text, otherWords);
    return kind.text;
  });
  return target.marked && list !== 'spells' ? fail('spells-only', { value: marked().text }) : target;
}
