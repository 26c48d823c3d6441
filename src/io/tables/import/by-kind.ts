// Gear by kind, as the game's guide lays it out: kinds or sizes above, and attack and defence under each.
import { dequal } from 'dequal/lite';
import { KIND_IDS } from '../../../catalog/terms.ts';
import {
  compact,
  eachStat,
  type Effect,
  type Figure,
  type OwnerList,
  SIZES,
  type Stat,
  type Stats,
  STATS,
  type Target,
} from '../../../core/plan.ts';
import { isTargeted } from '../../../core/targets.ts';
import { problemOf } from '../../problem.ts';
import type { Role } from '../columns.ts';
import { effectFigureColumn, targetColumn, typeColumn } from '../columns/effects.ts';
import { rolesIn, type Vocabulary, wordsOf } from '../headers.ts';
import { HEADER_DEPTH, headerOf, type Layout } from '../layout.ts';
import { figureOf } from '../line-kinds.ts';
import { TableRow } from '../row.ts';
import { type Line, type SheetCell, textOf } from '../sheet.ts';
import type { Table } from '../table.ts';
import { isTotalLabel, readList } from '../texts.ts';
import { HERO_PERCENT, HERO_TYPES, isKnownTarget } from '../words.ts';

/** Under a kind, a single letter is enough. */
const LETTERS: Record<string, Stat | undefined> = { a: 'attack', d: 'defence' };
/** A table whose figures are all below this may hold shares or multipliers. */
const LEAST_WHOLE_PERCENT = 2;

const statOf = (role: Role | null | undefined): Stat | undefined =>
  STATS.find((stat) => role?.startsWith(stat));

function layoutAt(rows: readonly Line[], header: number, vocabulary: Vocabulary): Layout | null {
  const [upper, lower] = [rows[header - 1]!, rows[header]!];
  const statIn = (cell: SheetCell): Stat | undefined =>
    statOf(vocabulary(cell)?.role) ??
    (textOf(cell).length === 1 ? LETTERS[wordsOf(textOf(cell))] : undefined);
  const stats = lower.cells.map(statIn);
  const above = (position: number): string => textOf(upper.cells[position] ?? '');
  // A pair has one label, over either of its columns, whether the cells are merged or not.
  const targets: (string | undefined)[] = [];
  for (const [position, stat] of stats.entries()) {
    if (!stat || targets[position] !== undefined) continue;
    const isPair = stats[position + 1] && stats[position + 1] !== stat;
    targets[position] = above(position) || (isPair ? above(position + 1) : '');
    if (isPair) targets[position + 1] = above(position + 1) || targets[position];
  }
  const isTarget = (text = ''): boolean => text !== '' && readList(text).some(isKnownTarget);
  if (!targets.some(isTarget)) return null;
  const others = headerOf(rows, { header, targets })!.cells.map((cell, position) =>
    stats[position] ? '' : cell,
  );
  const roles = rolesIn(others, vocabulary).map((role, position) =>
    stats[position] && !isTotalLabel(targets[position]!) ? stats[position] : role,
  );
  return { isTurned: false, header, roles, basis: 'header', targets };
}

export function layoutByKind(rows: readonly Line[], vocabulary: Vocabulary): Layout | null {
  for (let header = 1; header < Math.min(rows.length, HEADER_DEPTH); header++) {
    const layout = rows[header]!.index === rows[header - 1]!.index + 1 && layoutAt(rows, header, vocabulary);
    if (layout) return layout;
  }
  return null;
}

interface Pairs {
  /** For each label, the table's roles with only that pair's attack and defence. */
  roles: Map<string, (Role | null)[]>;
  hasWholePercents: boolean;
}

const known = new WeakMap<Table['lines'], Pairs>();

function pairsOf(table: Table): Pairs {
  if (!known.has(table.lines)) {
    const { roles, targets = [] } = table.layout;
    const labelAt = (position: number): string | undefined =>
      statOf(roles[position]) ? (targets[position] ?? '') : undefined;
    const labels = new Set([...roles.keys()].flatMap((position) => labelAt(position) ?? []));
    const rolesFor = (label: string): (Role | null)[] =>
      roles.map((role, position) =>
        labelAt(position) === undefined ? role : labelAt(position) === label ? statOf(role)! : null,
      );
    const isWhole = (cell: SheetCell, position: number): boolean =>
      labelAt(position) !== undefined &&
      !textOf(cell).includes('%') &&
      Math.abs(figureOf(cell, 'attack')) >= LEAST_WHOLE_PERCENT;
    known.set(table.lines, {
      roles: new Map(Array.from(labels, (label) => [label, rolesFor(label)])),
      hasWholePercents: table.lines.some(({ cells, isTaken }) => isTaken && cells.some(isWhole)),
    });
  }
  return known.get(table.lines)!;
}

function targetIn(pair: TableRow, list: OwnerList, label: string): Target {
  try {
    return pair.parseText('against', targetColumn(list), label);
  } catch (error) {
    const { code, details } = problemOf(error);
    pair.refuse('attack', code, details);
    return {};
  }
}

interface Pair {
  figures: Stats<Figure>;
  target: Target;
}

const hasFigures = ({ figures }: Pair): boolean => STATS.some((stat) => figures[stat] !== 0);

/** The same figures under all of the sheet's kinds, or sizes, are one effect. It is against everyone only if the game has no others. */
function withCommonMerged(row: TableRow, pairs: Pair[], trait: 'kinds' | 'sizes'): Pair[] {
  const those = pairs.filter(({ target }) => target[trait] && !(target.kinds && target.sizes));
  const named = new Set(those.flatMap(({ target }): string[] => target[trait]!));
  const isEveryone = (trait === 'kinds' ? KIND_IDS : SIZES).every((each) => named.has(each));
  const isSame = those.every(({ figures }) => dequal(figures, those[0]!.figures));
  if (!isSame || !those.some(hasFigures) || !(isEveryone || (trait === 'kinds' && those.length > 1)))
    return pairs;
  if (!isEveryone && pairs.every(({ target }) => isTargeted(target))) row.assume('listed-only', ['against']);
  const merged = { ...those[0]!, target: isEveryone ? {} : { kinds: [...named] } };
  return [merged, ...pairs.filter((pair) => !those.includes(pair))];
}

/** Each filled pair is a percentage against its target. A row with none gives no effect. */
export function readByKind(row: TableRow, list: OwnerList): Effect[] {
  const { roles, hasWholePercents } = pairsOf(row.table);
  const [written] = row.parse('type', typeColumn(list))?.types ?? [];
  const type = !written || HERO_TYPES.includes(written) ? HERO_PERCENT : 'quest-percent';
  const pairs = Array.from(roles, ([label, own]): Pair => {
    const pair = new TableRow(row.table, row.position, own);
    const figures = eachStat((stat) => {
      const figure = pair.parse(stat, effectFigureColumn(stat, type), hasWholePercents);
      const isMultiplier = figure && !hasWholePercents && !pair.text(stat).includes('%');
      if (isMultiplier)
        pair.refuse(stat, 'bare-fraction', {
          value: pair.text(stat),
          small: figure,
          large: Math.round((figure - 1) * 100),
        });
      return figure === undefined ? 0 : figure;
    });
    return { figures, target: targetIn(pair, list, label) };
  });
  return withCommonMerged(row, withCommonMerged(row, pairs, 'kinds'), 'sizes')
    .filter(hasFigures)
    .map(
      ({ figures, target }) =>
        compact({ type, ...figures, against: isTargeted(target) ? target : undefined }) as Effect,
    );
}
