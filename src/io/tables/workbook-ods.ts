// Reads LibreOffice's workbook. The libraries that read it lose the percent format, grouped rows or what is hidden.
import { strFromU8 } from 'fflate';
import { Parser } from 'htmlparser2';
import { LIMITS } from '../limits.ts';
import { fail, InputError } from '../problem.ts';
import { type Sheet, type SheetCell, TOO_MANY_CELLS } from './sheet.ts';
import { cellOf, percentOf, shownFigure, withoutNoise } from './workbook-cells.ts';
import { excessOf, type Grid, sheetOf, unpack } from './workbook-sheet.ts';

type Attributes = Record<string, string | undefined>;

const CONTENT = 'content.xml';
const MANIFEST = 'META-INF/manifest.xml';
const SPACES: Attributes = { 'text:s': ' ', 'text:tab': '\t', 'text:line-break': '\n' };
/** These hold text or tables that are not those of a cell. */
const ASIDE = /^(office:annotation|draw:)/;

const timesOf = (text: string | undefined): number => Math.max(1, Math.trunc(Number(text)) || 1);

/** A cell that shows empty text still has a paragraph. One with none has not been calculated. */
function valueOf(attributes: Attributes, paragraphs: readonly string[]): SheetCell {
  const [type, figure] = [attributes['office:value-type'], attributes['office:value']];
  const text = paragraphs.length > 0 ? paragraphs.join('\n') : attributes['office:string-value'];
  if (figure !== undefined && attributes['calcext:value-type'] !== 'error') {
    const value = withoutNoise(Number(figure));
    return text === undefined && type === 'percentage'
      ? { percent: percentOf(value) }
      : shownFigure(value, text ?? '');
  }
  const value = attributes['office:boolean-value'] ?? attributes['office:date-value']?.slice(0, 10) ?? text;
  return cellOf(
    {
      value: value ?? (type === undefined ? null : ''),
      formula: attributes['table:formula']?.replace(/^\w*:?=/, ''),
    },
    false,
  );
}

/** One sheet, as its cells come in. A row or a cell may stand for many that are alike. */
class GridBuilder {
  readonly grid: Grid;
  size = 0;
  private readonly hidden = { rows: [] as [number, number][], columns: [] as [number, number][] };
  private readonly next = { rows: 0, columns: 0 };
  private row = 0;
  private column = 0;
  private width = 0;

  constructor(attributes: Attributes, hiddenStyles: ReadonlySet<string | undefined>) {
    const among =
      (side: 'rows' | 'columns') =>
      (place: number): boolean =>
        this.hidden[side].some(([first, end]) => first <= place && place < end);
    this.grid = {
      name: attributes['table:name'] ?? '',
      cells: [],
      merges: [],
      isHidden: hiddenStyles.has(attributes['table:style-name'] ?? ''),
      isRowHidden: among('rows'),
      isColumnHidden: among('columns'),
    };
  }

  begin(side: 'rows' | 'columns', attributes: Attributes): void {
    const first = this.next[side];
    this.next[side] += timesOf(attributes[`table:number-${side}-repeated`]);
    if ((attributes['table:visibility'] ?? 'visible') !== 'visible')
      this.hidden[side].push([first, this.next[side]]);
    [this.row, this.column] = [first, 0];
  }

  add(value: SheetCell, attributes: Attributes): void {
    const { grid, row, column } = this;
    this.column += timesOf(attributes['table:number-columns-repeated']);
    const [rows, columns] = [this.next.rows, this.column];
    if (value === '' || grid.excess) return;
    this.width = Math.max(this.width, columns);
    grid.excess = excessOf({ rows, columns: this.width });
    if (grid.excess) return;
    this.size = rows * this.width;
    for (let each = row; each < rows; each++)
      for (let place = column; place < columns; place++) (grid.cells[each] ??= [])[place] = value;
    const endRow = row + timesOf(attributes['table:number-rows-spanned']) - 1;
    const endCol = column + timesOf(attributes['table:number-columns-spanned']) - 1;
    if (endRow > row || endCol > column)
      grid.merges.push({ startRow: row, endRow, startCol: column, endCol });
  }
}

export function readOds(bytes: Uint8Array): Sheet[] {
  const parts = unpack(bytes, (path) => path === CONTENT || path === MANIFEST);
  if (parts[MANIFEST] && strFromU8(parts[MANIFEST]).includes(':encryption-data')) fail('locked-workbook');
  const xml = strFromU8(parts[CONTENT] ?? fail('damaged-workbook'));
  if (!xml.includes('<office:spreadsheet') || !xml.trimEnd().endsWith('</office:document-content>'))
    fail('damaged-workbook');
  const sheets: GridBuilder[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let style: string | undefined;
  let cell: Attributes = {};
  let paragraphs: string[] = [];
  let aside = 0;
  let size = 0;
  let isInText = false;
  const write = (text: string): void => {
    if (isInText && aside === 0) paragraphs.push(paragraphs.pop()! + text);
  };

  const open = (tag: string, attributes: Attributes): void => {
    if (ASIDE.test(tag)) aside++;
    if (aside > 0) return;
    if (tag === 'style:style') style = attributes['style:name'];
    else if (attributes['table:display'] === 'false' && tag === 'style:table-properties')
      hiddenStyles.add(style);
    else if (tag === 'table:table') sheets.push(new GridBuilder(attributes, hiddenStyles));
    else if (tag === 'table:table-row') sheets.at(-1)!.begin('rows', attributes);
    else if (tag === 'table:table-column') sheets.at(-1)!.begin('columns', attributes);
    else if (tag.endsWith('table-cell')) [cell, paragraphs] = [attributes, []];
    else if (tag === 'text:p') isInText = paragraphs.push('') > 0;
    else write((SPACES[tag] ?? '').repeat(Math.min(timesOf(attributes['text:c']), LIMITS.text)));
  };
  const close = (tag: string): void => {
    if (aside > 0) aside -= Number(ASIDE.test(tag));
    else if (tag === 'text:p') isInText = false;
    else if (tag === 'table:table-cell') sheets.at(-1)!.add(valueOf(cell, paragraphs), cell);
    else if (tag === 'table:covered-table-cell') sheets.at(-1)!.add('', cell);
    else if (tag === 'table:table' && (size += sheets.at(-1)!.size) > LIMITS.workbookCells)
      throw new InputError(TOO_MANY_CELLS);
  };
  new Parser({ onopentag: open, onclosetag: close, ontext: write }, { xmlMode: true }).end(xml);
  return sheets.map(({ grid }) => sheetOf(grid));
}
