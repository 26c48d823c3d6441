import type { Option } from '../../io/tables/columns/column.ts';
import type { Cell } from '../../io/tables/sheet.ts';
import type { EditedCell } from '../inputs/draft.ts';
import type { CellAddress, HeldText } from '../inputs/held-texts.ts';

export interface GridRow {
  id: string;
}

export interface CellView {
  /** What is edited, copied and sorted. */
  value: Cell;
  /** The value is a percentage, which may need its sign when it is copied. */
  isPercent?: boolean;
  /** What is shown, where that differs. */
  text?: string;
  /** A smaller line under it, in a table of tall rows. */
  detail?: string;
  isLocked?: boolean;
  isChecked?: boolean;
  /** It says nothing new, so a phone's list leaves it out. */
  isUsual?: boolean;
  tone?: 'blank' | 'warning' | 'good' | 'risky' | 'bad' | 'muted' | 'link';
  /** For a locked cell, it says why. */
  hint?: string;
}

export type Suggestion = Omit<Option<unknown>, 'value'>;

export interface GridColumn<Row> {
  id: string;
  label: string;
  hint?: string;
  /** `one` and `several` are picked from `suggestions`; for `text` those are only offered. */
  kind: 'text' | 'number' | 'one' | 'several' | 'check' | 'computed';
  /** The least width in pixels, and the share of what is left over. */
  width: number;
  grow?: number;
  alignsLeft?: boolean;
  isSigned?: boolean;
  /** No search reads it, so planning goes on while one of its cells is red. */
  isHarmless?: boolean;
  /** A phone's list shows it even while it is muted. */
  isAlwaysListed?: boolean;
  /** A phone's list has + and − beside it. */
  isStepped?: boolean;
  footer?: string;
  view(this: void, row: Row): CellView;
  /** For a computed cell: what a click, Space or F2 does. */
  activate?(this: void, row: Row): void;
  suggestions?(this: void, row: Row | null): Suggestion[];
}

/** What a cell's editor ended with. */
export interface Typed {
  text: string;
  /** It was picked from the suggestions. */
  isPicked?: boolean;
  /** It comes from elsewhere, so its figures may be written in another language. */
  isPasted?: boolean;
  /** It was left by Tab, so the next cell of its row is about to be typed. */
  isTabbed?: boolean;
  /** The player was asked about it, and stands by it. */
  isConfirmed?: boolean;
}

export interface Change<Row> extends CellAddress, Typed {
  /** The row as the player saw it. Null asks for a new row, with the id `rowId`. */
  row: Row | null;
  /** Left out for a cell's editor. `copy` is a paste of what was copied here. */
  origin?: 'form' | 'paste' | 'copy' | 'fill';
}

/** The cell that the grid is editing. Its text is in the page's draft. */
export interface Editing<Row> extends EditedCell {
  slot: Slot<Row>;
  /** Begun by typing, it replaces the cell and the arrows leave it, as in Excel. */
  how: 'replace' | 'amend' | 'select';
  initial: string;
  suggestions: readonly Suggestion[];
  /** Where Enter and Tab would lead. Their inputs are in the page already. */
  exits: Point[];
}

export type Exit =
  | 'enter'
  | 'shift-enter'
  | 'tab'
  | 'shift-tab'
  | 'ArrowUp'
  | 'ArrowDown'
  | 'ArrowLeft'
  | 'ArrowRight'
  | 'stay'
  | 'away';

export interface Point {
  row: number;
  column: number;
}

export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** A row as the grid holds it. `row` is null for the empty one at the end. */
export interface Slot<Row> {
  id: string;
  row: Row | null;
}

export interface RowCommands<Row> {
  /** A table whose rows keep their order has only `remove`. */
  duplicate?(this: void, rows: Row[]): void;
  move?(this: void, rows: Row[], step: -1 | 1): void;
  remove(this: void, rows: Row[]): void;
  /** Takes the rows in their new order. */
  sort?(this: void, rows: Row[]): void;
  /** Such a row is not sorted, and stays under its own. */
  belongsToRowAbove?(this: void, row: Row): boolean;
  /** More entries for a row's menu. */
  more?(this: void, row: Row): { label: string; run: () => void }[];
}

/** All that a grid, a phone's list or a row's form needs of a table. */
export interface GridProps<Row> {
  /** Names this table among all, for its refused texts and for `goToCell`. */
  name: string;
  label: string;
  rows: readonly Row[];
  columns: readonly GridColumn<Row>[];
  /** Of the empty row. An empty text means that the table takes no new rows. */
  placeholder: string;
  /** For a phone's button, where the placeholder does not fit one. */
  addLabel?: string;
  /** How many rows are shown before the table scrolls by itself. */
  rowsInView?: number;
  /** Its cells hold sentences. They take up to three lines, and on half a screen the rows are cards. */
  isTall?: boolean;
  /** On a phone, what a tap on a row's title does in place of opening its form. */
  openRow?(this: void, row: Row): void;
  makeId: () => string;
  /** What a red cell in the row keeps from being planned on, unless its column is harmless. */
  blockedBy?: (rowId: string) => HeldText['blocks'];
  /** Applies the changes as one step, and holds the texts that it refuses. `unplaced` counts pasted cells that had no column. */
  onChange: (changes: Change<Row>[], unplaced?: number) => void;
  commands: RowCommands<Row>;
  /** Answers whether it took the pasted text as a whole table. The code that tells may have to load first. */
  takesTable?: (text: string, answer: (isTaken: boolean) => void) => void;
  /** A name stands for most of its row. Tab completes it, and Enter leads through what new rows still lack. */
  isQuickEntry?: boolean;
}
