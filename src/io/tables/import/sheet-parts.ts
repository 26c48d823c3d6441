// A player's sheet may hold several things: a block with the hero's figures, and tables side by side or one under another.
import { type Stat, STATS, TABLE_IDS, type TableId } from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { TABLES } from '../columns.ts';
import { textOfLine } from '../describe.ts';
import { countRoles, plainVocabulary, rolesIn, wordsOf } from '../headers.ts';
import { isNumeric } from '../layout.ts';
import { filledCells, type Line, type Sheet, type SheetCell, textOf } from '../sheet.ts';

const LINES_SEARCHED = 300;
const COLUMNS_SEARCHED = 100;
const STAT_WORDS: Record<Stat, RegExp> = {
  attack: /^(u|ut|utok|att|atk|attack)$/,
  defence: /^(o|obr|obrana|def|defen[cs]e)$/,
};
const BASE_WORD = /^(zakl(ad(n[iya])?)?|bas(e|ic)|hol[ya]|cist[ya]|naked|bare|raw|bez|without)$/;
const HERO_WORD = /^(hrdin[ay]|hero|s|postavy|muj|moj[ae]?|my|vybavy|predmetu|predmetov|veci|gear|items)$/;
/** The tables that list things with figures. */
const LISTS = TABLE_IDS.filter(
  (table) => TABLES[table].columns.includes('attack') && !TABLES[table].isSingle,
);

interface Start {
  /** The header's position among the sheet's rows. */
  position: number;
  /** Null where the header does not say what the table holds. */
  table: TableId | null;
}

const namesThings = (cell: SheetCell): boolean =>
  LISTS.some((table) => plainVocabulary(table)(cell)?.isTelling);

function startAt({ cells: all }: Line, position: number): Start | null {
  const cells = all.slice(0, COLUMNS_SEARCHED);
  if (cells.some((cell) => cell !== '' && isNumeric(cell))) return null;
  const fitting = LISTS.map((table) => ({ table, roles: rolesIn(cells, plainVocabulary(table)) }))
    .filter(({ roles }) => roles.includes('name') && countRoles(roles) >= 2)
    .sort((a, b) => countRoles(b.roles) - countRoles(a.roles));
  const telling = fitting.find(({ table }) => cells.some((cell) => plainVocabulary(table)(cell)?.isTelling));
  return fitting.length > 0 ? { position, table: telling?.table ?? null } : null;
}

/** How surely a label names a base figure of the hero: 2 if it says so, 1 if it says whose it is, and 0 for the bare stat. */
function labelOf(cell: SheetCell): { stat: Stat; rank: number } | null {
  if (typeof cell !== 'string' || cell.length > 40 || cell.includes('%')) return null;
  const words = wordsOf(cell).split(' ');
  const stat = STATS.find((each) => words.some((word) => STAT_WORDS[each].test(word)));
  const rest = words.filter((word) => stat && !STAT_WORDS[stat].test(word));
  if (!stat || !rest.every((word) => BASE_WORD.test(word) || HERO_WORD.test(word))) return null;
  return { stat, rank: rest.some((word) => BASE_WORD.test(word)) ? 2 : Math.min(rest.length, 1) };
}

/** A cell, as the position of its row among the sheet's rows, and its column. */
type Place = [row: number, column: number];

interface Figure {
  stat: Stat;
  rank: number;
  label: Place;
  value: Place;
}

/** Labels with one figure beside or under them. A run of figures belongs to a table. */
function figuresIn(rows: readonly Line[], starts: readonly Start[]): Figure[] {
  const at = ([row, column]: Place): SheetCell => rows[row]?.cells[column] ?? '';
  const isFigure = (place: Place): boolean => at(place) !== '' && isNumeric(at(place));
  return rows.slice(0, LINES_SEARCHED).flatMap(({ cells }, row) =>
    cells.slice(0, COLUMNS_SEARCHED).flatMap((cell, column): Figure[] => {
      const label =
        starts.some(({ position }) => position === row) && !isFigure([row, column + 1])
          ? null
          : labelOf(cell);
      if (!label) return [];
      const beside: Place = [row, at([row, column + 1]) === '' ? column + 2 : column + 1];
      const isBeside = isFigure(beside) && (label.rank === 2 || !isFigure([row, beside[1] + 1]));
      const isUnder = !cells.some(namesThings) && isFigure([row + 1, column]) && !isFigure([row + 2, column]);
      // A slip in a base figure is refused with its cell, and not passed over.
      const isSlip = label.rank === 2 && /\d/.test(textOf(at(beside))) && !isUnder;
      if (!isBeside && !isUnder && !isSlip) return [];
      return [{ ...label, label: [row, column], value: isBeside || isSlip ? beside : [row + 1, column] }];
    }),
  );
}

/** The sheet with each row's cells replaced, and without the rows that are then empty. */
function withCells(sheet: Sheet, replace: (cells: SheetCell[], row: number) => SheetCell[]): Sheet {
  const rows = sheet.rows.map((line, row) => ({ ...line, cells: replace(line.cells, row) }));
  return { ...sheet, rows: rows.filter((line) => filledCells(line).length > 0) };
}

interface HeroBlock {
  rank: number;
  /** A label and a figure in each row, the attack first. */
  hero: Sheet;
  /** The sheet without the block. */
  rest: Sheet;
  hasTable: boolean;
}

const startsIn = (rows: readonly Line[]): Start[] =>
  rows.flatMap((line, position) => startAt(line, position) ?? []);

export function heroBlockIn(sheet: Sheet): HeroBlock | null {
  const { rows } = sheet;
  const starts = startsIn(rows.slice(0, LINES_SEARCHED));
  const figures = figuresIn(rows, starts)
    .filter(({ rank, label: [row] }) => rank === 2 || row < (starts[0]?.position ?? Infinity))
    .sort((a, b) => b.rank - a.rank);
  const [attack, defence] = STATS.map((stat) => figures.find((figure) => figure.stat === stat));
  if (!attack || !defence) return null;
  const rank = Math.min(attack.rank, defence.rank);
  // Bare labels down the side are an ordinary table of their own, which may be a monster's.
  const isMonster = rows
    .slice(0, starts[0]?.position)
    .some(({ cells }) => rolesIn(cells, plainVocabulary('groups')).includes('count'));
  const isOneRow = [attack.label, defence.value].every(([row]) => row === attack.value[0]);
  if (rank === 0 && (isMonster || (starts.length === 0 && !isOneRow))) return null;

  const places = [attack, defence].flatMap(({ label, value }) => [label, value]);
  const hero = [attack, defence].map(({ label, value }) => ({
    index: rows[value[0]]!.index,
    cells: [label, value].map(([row, column]) => rows[row]!.cells[column]!),
  }));
  const name = starts.length > 0 ? t('table.part.hero', { name: sheet.name }).trim() : sheet.name;
  return {
    rank,
    hero: { name, rows: hero, delimiter: sheet.delimiter },
    rest: withCells(sheet, (cells, row) =>
      cells.map((cell, column) =>
        places.some((place) => place[0] === row && place[1] === column) ? '' : cell,
      ),
    ),
    hasTable: starts.length > 0,
  };
}

function withColumns(sheet: Sheet, first: number, end = Infinity): Sheet {
  return withCells(sheet, (cells) => cells.slice(0, end).map((cell, column) => (column < first ? '' : cell)));
}

/** A table with a header of its own may begin after an empty column. The first part keeps the sheet's name. */
export function tablesSideBySide(sheet: Sheet): Sheet[] {
  const top = { ...sheet, rows: sheet.rows.slice(0, LINES_SEARCHED) };
  const isFilled = (column: number): boolean => top.rows.some(({ cells }) => (cells[column] ?? '') !== '');
  for (let column = 2; column < COLUMNS_SEARCHED; column++) {
    if (isFilled(column - 1) || !isFilled(column)) continue;
    const [left, right] = [withColumns(top, 0, column), withColumns(top, column)];
    const [start] = startsIn(right.rows);
    if (!start || (startsIn(left.rows).length === 0 && !heroBlockIn(left))) continue;
    const title = right.rows[start.position - 1];
    const name = title ? textOfLine(title) : t('table.part.rest', { name: sheet.name }).trim();
    return [withColumns(sheet, 0, column), ...tablesSideBySide({ ...withColumns(sheet, column), name })];
  }
  return [sheet];
}

/** A table of another kind begins after an empty row or a title. The first part keeps the sheet's name. */
export function stackedTables(sheet: Sheet): Sheet[] {
  const { rows } = sheet;
  const isTitle = (position: number): boolean => filledCells(rows[position]!).length === 1;
  const followsGap = (position: number): boolean =>
    position > 0 && rows[position]!.index > rows[position - 1]!.index + 1;
  const opening = startsIn(rows.slice(0, LINES_SEARCHED + 1))[0];
  if (!opening) return [sheet];
  const cuts = [{ first: 0, name: sheet.name, table: opening.table }];
  for (let position = opening.position + 1; position < rows.length; position++) {
    // A title, and the kinds of a table by kind, stand between the gap and the header.
    const gap = [position, position - 1, position - 2].find(followsGap);
    const first = gap ?? (isTitle(position - 1) ? position - 1 : undefined);
    if (first === undefined) continue;
    const table = startAt(rows[position]!, position)?.table;
    if (!table || table === cuts.at(-1)!.table) continue;
    cuts.push({ first, name: isTitle(first) ? textOfLine(rows[first]!) : t(`list.${table}`), table });
  }
  if (cuts.length < 2) return [sheet];
  return cuts.map(({ first, name }, place) => ({
    ...sheet,
    name,
    rows: rows.slice(first, cuts[place + 1]?.first),
  }));
}
