// Reads a header's words.
import type { TableId } from '../../core/plan.ts';
import { fold } from '../../core/targets.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { type ColumnId, COLUMNS, labelOf, type Role, TABLES } from './columns.ts';
import type { Headers } from './columns/column.ts';
import type { SheetCell } from './sheet.ts';

export interface Claim {
  role: Role;
  /** The lowest wins: 0 for a sure word, 1 for a likely one, and 2 more if a unit follows it. */
  rank: number;
  /** The word says what the table holds, as “Spell” does and “Name” does not. */
  isTelling?: boolean;
}

/** What a cell would mean as a header of one table. */
export type Vocabulary = (cell: SheetCell) => Claim | undefined;

const LONGEST = 60;
const TOTAL = /celk|total|sum/;
/** As in “Cena v bazaru” and “Market price”. */
const PRICE = /^cena\b|\b(cena|price|cost)$|^(price|cost) /;
const MARK = /^(?:hit by|zas[aá]hne\b:?)\s*(.+)$/is;

export function wordsOf(text: string): string {
  return fold(text)
    .replace(/[^a-z0-9]+/g, ' ')
    .trim();
}

function claimsOf(table: TableId, columns: readonly ColumnId[]): Map<string, Claim> {
  const claims = new Map<string, Claim>();
  const add = (role: ColumnId, [sure, likely = '']: Headers, isTelling?: boolean): void =>
    [sure, likely].forEach((words, rank) => {
      for (const word of words.split('|')) if (word) claims.set(word, { role, rank, isTelling });
    });
  for (const role of columns) {
    const isName = role === 'name';
    add(role, [LANGUAGES.map((each) => wordsOf(labelOf(table, role, each))).join('|')], isName);
    add(role, COLUMNS[role].headers ?? ['']);
    if (isName) add(role, TABLES[table].names ?? [''], true);
  }
  return claims;
}

const known = new Map<readonly ColumnId[], Map<string, Claim>>();

/** For these columns alone, with no ticks. */
export function plainVocabulary(table: TableId, columns = TABLES[table].columns): Vocabulary {
  if (!known.has(columns)) known.set(columns, claimsOf(table, columns));
  const claims = known.get(columns)!;
  return (cell) => {
    if (typeof cell !== 'string' || cell.length > LONGEST) return undefined;
    const whole = claims.get(wordsOf(cell));
    const bare = TOTAL.test(fold(cell)) ? undefined : claims.get(wordsOf(cell.replace(/[([/].*/s, '')));
    const loose = !TOTAL.test(fold(cell)) && columns.includes('cost') && PRICE.test(wordsOf(cell));
    const claim =
      whole ?? (bare && { ...bare, rank: bare.rank + 2 }) ?? (loose ? { role: 'cost', rank: 3 } : undefined);
    const isStat = claim?.role === 'attack' || claim?.role === 'defence';
    return isStat && columns.includes('type') && /%|proc|perc/i.test(cell)
      ? { ...claim, role: claim.role === 'attack' ? 'attackPercent' : 'defencePercent' }
      : claim;
  };
}

/** A column of ticks may be headed by the bare name of one of `markedSpells`. */
export function vocabularyOf(table: TableId, markedSpells: readonly string[] = []): Vocabulary {
  const plain = plainVocabulary(table);
  if (!TABLES[table].hasMarks) return plain;
  const spells = new Set(markedSpells.map(wordsOf).filter(Boolean));
  return (cell) => {
    const claim = plain(cell);
    if (claim || typeof cell !== 'string') return claim;
    const name = MARK.exec(cell)?.[1] ?? (spells.has(wordsOf(cell)) ? cell.replace(/\?$/, '') : undefined);
    return name === undefined ? undefined : { role: `mark:${name}`, rank: 0 };
  };
}

/** Two columns with an equal claim both keep the role, for the reader to ask about. */
export function rolesIn(cells: readonly SheetCell[], vocabulary: Vocabulary): (Role | null)[] {
  const claims = cells.map(vocabulary);
  const best = new Map<Role, number>();
  for (const claim of claims)
    if (claim) best.set(claim.role, Math.min(claim.rank, best.get(claim.role) ?? Infinity));
  return claims.map((claim) => (claim && claim.rank === best.get(claim.role) ? claim.role : null));
}

export function countRoles(roles: readonly (Role | null)[]): number {
  return new Set(roles.filter(Boolean)).size;
}
