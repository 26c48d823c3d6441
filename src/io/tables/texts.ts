// A player's text in a cell. One that the reader would take for something else is written «like this».
import { fold } from '../../core/targets.ts';

/** Stands for the name on a row that goes on from the one above. */
export const FURTHER = '↳';
/** Says that there is none, where an empty cell would leave it open. */
export const NONE = '–';
/** Says that a figure is not known. */
export const BLANK = '?';

const QUOTED = /^«((?:[^»]|»»)*)»$/;
const SEPARATORS = /[,;/+|\n→]|->| [?>] | a | and /;
const TOKEN = /(«(?:[^»]|»»)*»)/;
const TOTAL =
  /^((celkem|soucet|celkovy soucet|mezisoucet)\b.*|.* (celkem|total)|((grand |sub)?totals?|sum|suma|spolu|dohromady|σ|∑)( \(.*| monsters| count| all)?)[\s:.]*$/;

export function isTotalLabel(text: string): boolean {
  return text.length < 60 && TOTAL.test(fold(text));
}

export function saysNone(text: string): boolean {
  return /^([-–—?]*|n\/a)$/i.test(text);
}

/** Windows-1250 has no arrow, so Excel saves it there as a question mark. */
export function saysFurther(text: string): boolean {
  return text.startsWith(FURTHER) || text === BLANK;
}

export function quote(text: string): string {
  return `«${text.replaceAll('»', '»»')}»`;
}

export function unquote(text: string): string | undefined {
  return QUOTED.exec(text)?.[1]?.replaceAll('»»', '»');
}

export function readName(text: string): string {
  return unquote(text) ?? text.replace(/\s+/g, ' ').normalize();
}

export function writeName(name: string): string {
  const isPlain = readName(name.trim()) === name && !saysNone(name) && !/^[([↳]/.test(name);
  return isPlain && !isTotalLabel(name) ? name : quote(name);
}

/** The place, from 1, that a text such as “Variant 2” gives. The app shows a variant with no name so. */
export function variantNumberIn(text: string): number | undefined {
  const digits = /^varianta? (\d+)$/i.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Undefined for a dash. */
export function readNote(text: string): string | undefined {
  return unquote(text) ?? (saysNone(text) ? undefined : text);
}

export function writeNote(note = ''): string {
  return note === '' || readNote(note.trim()) === note ? note : quote(note);
}

export interface Listed {
  text: string;
  isQuoted: boolean;
}

/** `isWhole` keeps together a text that has a separator in it, such as the name “Meč a štít”. */
export function readList(cell: string, isWhole: (text: string) => boolean = () => false): Listed[] {
  const split = (text: string, separators: RegExp): string[] =>
    text.split(separators).map((part) => part.trim());
  return cell.split(TOKEN).flatMap((part): Listed[] => {
    const quoted = unquote(part);
    if (quoted !== undefined) return [{ text: quoted, isQuoted: true }];
    return split(part, /[,;\n→]/)
      .flatMap((text) => (isWhole(text) ? text : split(text, SEPARATORS)))
      .flatMap((text) => (saysNone(text) ? [] : { text, isQuoted: false }));
  });
}

/** An entry of a list as it stood in its cell. */
export function asWritten({ text, isQuoted }: Listed): string {
  return isQuoted ? quote(text) : text;
}

export function writeListed(text: string): string {
  return SEPARATORS.test(text) || /[«»]/.test(text) ? quote(text) : writeName(text);
}
