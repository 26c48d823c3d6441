import { plainText } from '../../i18n/format.ts';
import type { Suggestion } from './types.ts';

const MOST_SHOWN = 40;

function spellings({ text, aliases = [] }: Suggestion): string[] {
  return [text, ...aliases].map(plainText);
}

export function isSpelled(suggestion: Suggestion, text: string): boolean {
  return spellings(suggestion).includes(plainText(text));
}

/** Whatever the case and accents: the same text first, then what begins with it, then what has a word that does. */
export function findSuggestions<S extends Suggestion>(all: readonly S[], typed: string): S[] {
  const wanted = plainText(typed);
  const rankOf = (spelling: string): number =>
    [spelling === wanted, spelling.startsWith(wanted), spelling.includes(` ${wanted}`), true].indexOf(true);
  return all
    .map((suggestion) => ({ suggestion, rank: Math.min(...spellings(suggestion).map(rankOf)) }))
    .filter(({ rank }) => rank < 3)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_SHOWN)
    .map(({ suggestion }) => suggestion);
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
