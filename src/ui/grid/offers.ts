// What a cell offers while it is typed in, and what its text then comes to. The grid and the row's form share it.
import { textKey } from '../../core/text-key.ts';
import type { Draft } from '../inputs/draft.ts';
import { clearMatch, findSuggestions, isSpelled, splitValues, toggled } from './suggestions.ts';
import type { GridColumn, Suggestion, Typed } from './types.ts';

const MOST_LISTED = 60;

type Kind = GridColumn<never>['kind'];
type Typing = Pick<Draft, 'text' | 'by'>;

/** The part of the text that is being typed: all of it, or the last of several values. */
function wordIn({ text, by }: Typing, kind: Kind): string {
  return by ? (kind === 'several' ? text.replace(/^.*[,;]/s, '') : text).trim() : '';
}

export interface Offers {
  shown: Suggestion[];
  /** The one that Enter or Tab takes; -1 for none. */
  highlighted: number;
  /** The name that Tab would make of the text. */
  completion?: Suggestion;
}

/** The only name that begins with the word. A name that is being mended is not completed to what it was. */
function completionOf(word: string, found: readonly Suggestion[], over: string): Suggestion | undefined {
  if (found.some((each) => isSpelled(each, word))) return undefined;
  const [only, other] = found.filter(({ text }) => textKey(text).startsWith(textKey(word)));
  return only && !other && !isSpelled(only, over) ? only : undefined;
}

export function offersFor(
  draft: Draft,
  kind: Kind,
  all: readonly Suggestion[],
  completesNames: boolean,
): Offers {
  const [word, over] = [wordIn(draft, kind), String(draft.cell.over)];
  const isList = kind === 'one' || kind === 'several';
  if (!word)
    return {
      shown: isList || draft.text === '' ? all.slice(0, MOST_LISTED) : [],
      highlighted: draft.moved ?? -1,
    };
  const shown = findSuggestions(all, word);
  const match = isList ? clearMatch(shown, word, over !== '') : undefined;
  const highlighted = draft.moved ?? (match ? shown.indexOf(match) : -1);
  const completes = completesNames && kind === 'text' && highlighted < 0;
  return { shown, highlighted, completion: completes ? completionOf(word, shown, over) : undefined };
}

/** What the completion adds to the typed text. */
export function restOf({ text: whole }: Suggestion, typed: string): string {
  let end = 0;
  while (end < whole.length && textKey(whole.slice(0, end)) !== textKey(typed)) end++;
  return typed.endsWith(' ') ? whole.slice(end).trimStart() : whole.slice(end);
}

/** In a cell of several values, the pick takes the place of the word that found it. With no such word, it is toggled. */
export function picking(picked: Suggestion, typing: Typing, kind: Kind, all: readonly Suggestion[]): Typed {
  if (kind !== 'several') return { text: picked.text, isPicked: true };
  const [word, values] = [wordIn(typing, kind), splitValues(typing.text)];
  const isFound = word !== '' && findSuggestions([picked], word).length > 0;
  const others = isFound ? values.slice(0, -1).filter((value) => !isSpelled(picked, value)) : values;
  return { text: toggled(others, picked, all), isPicked: true };
}

export function asTyped({ text, by }: Typing): Typed {
  return { text, isPasted: by === 'paste' };
}
