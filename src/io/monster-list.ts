// Monsters as players list them: `40x Vlk`, `Vlk 40`, `40 × vlk, 3 Medvěd`.

export interface ListedMonster {
  name: string;
  /** Bare digits, for the reader of numbers to check. Undefined for a name alone. */
  count?: string;
  /**
   * The count follows the name with no “x”, so it may as well be a part of the name.
   * `bare`: “Strážce 2”. `punctuated`: “Strážce (2)” or “Strážce: 2”.
   */
  trailing?: 'bare' | 'punctuated';
}

/** The named groups of a form. */
type Reading = { name: string; count: string };
type IsKnown = (name: string) => boolean;

const LONGEST_LINE = 5000;
const LONGEST_ITEM = 520;
const MOST_COMMAS_IN_NAME = 3;
const COUNT = String.raw`(?<count>\d{1,3}(?:[ .,]\d{3})+|\d+)`;
const NAME = '(?<name>.+?)';

// The clearest first. A letter x is a sign only where it cannot belong to the name.
const FORMS = [
  `${COUNT}(?:x| x | ?[×*]| ?ks ) ?${NAME}`,
  `${NAME}(?: x| ?[×*:,;=]| [-–]) ?${COUNT}(?: ?[x×])?`,
  `${NAME} ?\\(${COUNT}[x×]?\\)`,
  `${NAME} ${COUNT} ?(?:[x×]|ks)`,
  `${COUNT} ${NAME}`,
  `${NAME} ${COUNT}`,
  // "Strážce 2 100" is also a hundred of "Strážce 2".
  `${NAME} (?<count>\\d+)`,
].map((form) => new RegExp(`^${form}$`, 'i'));

// A decimal, or the figures of a table's row. None of them may pass for the count.
const ENDS_IN_FIGURES = /\d[.,;]\d\d?$|(?:[ ,;]+\d+){3}$/;

const NUMBERED = /^\d{1,3}(?:\) ?|\. |\.(?=\p{L}))/u;

const hasLetter = (text: string): boolean => /\p{L}/u.test(text);

/** The reading that gives the longest known name goes before any other. */
function readItem(written: string, isKnown: IsKnown): ListedMonster {
  const text = written.replace(/^[\s,;]+|[\s,;]+$/g, '');
  if (text.length > LONGEST_ITEM || isKnown(text)) return { name: text };
  const readings = FORMS.map((form) => form.exec(text)?.groups as Reading | undefined).filter(
    (read): read is Reading => hasLetter(read?.name ?? ''),
  );
  const known = readings
    .filter((read) => isKnown(read.name))
    .sort((a, b) => b.name.length - a.name.length)[0];
  const reading = known ?? (ENDS_IN_FIGURES.test(text) ? undefined : readings[0]);
  if (!reading) return { name: text };
  const { name, count } = reading;
  const end = text.startsWith(name) ? text.slice(name.length) : '';
  const trailing = /^ \d[\d .,]*$/.test(end) ? 'bare' : /^[^x×*k]+$/i.test(end) ? 'punctuated' : undefined;
  return { name, count: count.replace(/\D/g, ''), ...(trailing && { trailing }) };
}

function readLine(line: string, isKnown: IsKnown): ListedMonster[] {
  if (line.length > LONGEST_LINE) return [{ name: line }];
  // Each piece keeps its comma. One between thousands parts nothing.
  const pieces = line.match(/(?:\d,\d{3}(?:,\d{3})*(?!\d)|[^,;])+[,;]*/g) ?? [];
  const items: ListedMonster[] = [];
  while (pieces.length > 0) {
    const itemOf = (length: number): ListedMonster => readItem(pieces.slice(0, length).join(''), isKnown);
    let length = Math.min(pieces.length, MOST_COMMAS_IN_NAME + 1);
    while (length > 1 && !isKnown(itemOf(length).name)) length--;
    items.push(itemOf(length));
    pieces.splice(0, length);
  }
  // A number alone belongs to the name before it, unless the line is a row of CSV.
  if (items.some(({ name }) => !hasLetter(name)))
    return [line.split(/[,;]/).length > 2 ? { name: line } : readItem(line, isKnown)];
  const isList =
    items.filter(({ count }) => count).length > 1 || items.every(({ name, count }) => count ?? isKnown(name));
  return isList ? items : [readItem(line, isKnown)];
}

/** “40x Vlk 3x Medvěd” and “Vlk 40 Medvěd 3” are lists. Bare counts part them only between known names. */
function withCommas(line: string, isKnown: IsKnown): string {
  if (line.length > LONGEST_LINE || /[,;]/.test(line) || isKnown(readItem(line, isKnown).name)) return line;
  const isLeading = /^\d/.test(line);
  const signed = line.split(
    isLeading
      ? /(?<=\D) (?=\d+(?:[x×]| [x×] | ?ks ) ?\p{L})/iu
      : /(?<=\d ?[x×]|\d ?ks| [x×] ?\d+) (?=\p{L})/iu,
  );
  if (signed.length > 1) return signed.join(', ');
  const bare = line.split(isLeading ? /(?<=\D) (?=\d)/ : /(?<=\d) (?=\p{L})/u);
  return bare.every((item) => isKnown(readItem(item, isKnown).name)) ? bare.join(', ') : line;
}

/** Reads any text. What has no count comes back as a name alone. */
export function readMonsterList(text: string, isKnown: IsKnown): ListedMonster[] {
  return (
    text
      .split(/[\r\n]+/)
      .map((line) => line.trim().replace(/\s+/g, ' '))
      // A numbered list may also run on in one line.
      .flatMap((line) => (NUMBERED.test(line) && !isKnown(line) ? line.split(/ (?=\d{1,3}[.)] )/) : line))
      .map((line) =>
        (isKnown(line) ? line : line.replace(NUMBERED, ''))
          .replace(/^[-•*] /, '')
          // “2x Vlk a 3x Kanec”
          .replace(/ (?:a|and|\+) (?=\d+ ?[x×]? ?\p{L})/gu, ', '),
      )
      .map((line) => withCommas(line, isKnown))
      .flatMap((line) => readLine(line, isKnown))
  );
}
