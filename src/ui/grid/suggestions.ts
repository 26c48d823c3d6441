import { textKey } from '../../core/text-key.ts';
import type { Suggestion } from './types.ts';

const MOST_SHOWN = 40;

function spellings({ text, aliases = [] }: Suggestion): string[] {
  return [text, ...aliases];
}

export function isSpelled(suggestion: Suggestion, text: string): boolean {
  return spellings(suggestion).some((spelling) => textKey(spelling) === textKey(text));
}

/** 0 for the same text, 1 for its beginning, 2 for a later word's, 3 for no match. `wanted` is a `textKey`. */
function rankOf(suggestion: Suggestion, wanted: string): number {
  const ranks = spellings(suggestion).map((spelling) => {
    const key = textKey(spelling);
    if (key.startsWith(wanted)) return key === wanted ? 0 : 1;
    const words = key.includes(wanted) ? spelling.split(' ') : [];
    return words.some((_, place) => textKey(words.slice(place).join(' ')).startsWith(wanted)) ? 2 : 3;
  });
  return Math.min(...ranks);
}

/** The closest first. */
export function findSuggestions<S extends Suggestion>(all: readonly S[], typed: string): S[] {
  const wanted = textKey(typed);
  return all
    .map((suggestion) => ({ suggestion, rank: rankOf(suggestion, wanted) }))
    .filter(({ rank }) => rank < 3)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_SHOWN)
    .map(({ suggestion }) => suggestion);
}

/** The one of `found` that the text can only mean. One letter over a filled cell may be a stray key, and means none. */
export function clearMatch<S extends Suggestion>(
  found: readonly S[],
  typed: string,
  isFilled: boolean,
): S | undefined {
  const [first, second] = found;
  if (!first || isSpelled(first, typed)) return first;
  const wanted = textKey(typed);
  if (isFilled && wanted.length < 2) return undefined;
  return second && rankOf(second, wanted) === rankOf(first, wanted) ? undefined : first;
}

export function splitValues(text: string): string[] {
  return text
    .split(/[,;]/)
    .map((value) => value.trim())
    .filter(Boolean);
}

/** Adds the suggestion to a cell of several values, or takes it out if it is there. */
export function toggled(values: readonly string[], picked: Suggestion, all: readonly Suggestion[]): string {
  if (picked.isExclusive) return picked.text;
  const kept = values.filter((value) => !all.some((each) => each.isExclusive && isSpelled(each, value)));
  const others = kept.filter((value) => !isSpelled(picked, value));
  return (others.length < kept.length ? others : [...kept, picked.text]).join(', ');
}
