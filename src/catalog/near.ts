// Finds the known word that a typed one may be a slip for.
import { distance } from 'fastest-levenshtein';
import { fold } from '../core/targets.ts';
import { textKey } from '../core/text-key.ts';
import { distinctKinds, KIND_SPELLINGS } from './terms.ts';

// Everyday words for the game's kinds. They are asked about, since a player may mean a kind of his own.
const SYNONYMS = new Map([
  ['drakove', 'dragon'],
  ['hmyz', 'insect'],
  ['lide', 'humanoid'],
  ['clovek', 'humanoid'],
  ['selmy', 'animal'],
  ['mrtvoly', 'undead'],
  ['humans', 'humanoid'],
  ['beasts', 'animal'],
]);

const mostSlipsIn = ({ length }: string): number => (length > 4 ? 2 : 1);

/** Whether the two texts differ by no more than a letter or two. */
export function isSlip(text: string, word: string): boolean {
  const typed = textKey(text);
  return distance(textKey(word), typed) <= mostSlipsIn(typed);
}

/** Whether two names are surely one monster's: a longer name with one letter changed, and no other number in it. */
export function isRespelling(a: string, b: string): boolean {
  const [from, to] = [textKey(a), textKey(b)];
  return (
    from === to ||
    (from.length > 4 && distance(from, to) === 1 && from.replace(/\D/g, '') === to.replace(/\D/g, ''))
  );
}

/** One that the text begins, or that is a letter or two off. Undefined if the text is one of the words, or near none. */
export function nearWord(text: string, words: readonly string[]): string | undefined {
  const typed = textKey(text);
  let nearest: { word: string; slips: number } | undefined;
  for (const word of words) {
    const known = textKey(word);
    if (known === typed) return undefined;
    const slips = known.startsWith(typed) ? 1 : distance(known, typed);
    if (slips <= mostSlipsIn(typed) && slips < (nearest?.slips ?? Infinity)) nearest = { word, slips };
  }
  return nearest?.word;
}

/** The id of the game's kind, or the player's own kind, that the text is near to. */
export function nearKind(text: string, ownKinds: readonly string[] = []): string | undefined {
  const meant = SYNONYMS.get(fold(text));
  if (meant) return meant;
  const word = nearWord(text, [...KIND_SPELLINGS, ...ownKinds]);
  return word && distinctKinds([word])[0];
}
