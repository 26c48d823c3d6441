// Reads an effect as players write it: the type may be a plain word or missing, and a figure's sign gives its unit.
import {
  addsPoints,
  type EffectType,
  isRemovalType,
  multiplies,
  ruleOf,
} from '../../../core/effect-types.ts';
import { type Given, givenFigures, isRemovedPercent, type Source, typesOf } from '../effect-type.ts';
import {
  compact,
  eachStat,
  type Effect,
  type Figure,
  isRemoval,
  type OwnerList,
  type Stat,
  type Stats,
  STATS,
  type Target,
} from '../../../core/plan.ts';
import { isTargeted } from '../../../core/targets.ts';
import { snippet } from '../../problem.ts';
import type { Role } from '../columns.ts';
import { ANY_FIGURE } from '../columns/column.ts';
import { effectFigureColumn, targetColumn, typeColumn } from '../columns/effects.ts';
import type { TableRow } from '../row.ts';
import { BLANK, saysNone } from '../texts.ts';

/** What one effect is read from. */
interface Reading {
  row: TableRow;
  given: readonly Given[];
  sources: readonly Source[];
  /** The type is in the planner's own word, as in an export, so a bare figure is in that type's unit. */
  isExact: boolean;
}

/** Records that a source gave the value. The plan's own value stays with no remark. */
function takeFrom(row: TableRow, { code }: Source, role: Role): void {
  if (code !== 'kept') row.assume(code, [role]);
}

/** Reads a figure within the type's range, and in its unit. */
function figureOf(
  { row, given, isExact }: Reading,
  { role, field, value, isPercent }: Given,
  type: EffectType,
): Figure {
  if (!value) return value;
  if (addsPoints({ type }) && isPercent)
    return row.refuse(role, 'not-a-percentage', { value: snippet(row.text(role)) }) ?? null;
  // A header or a type that says % does not tell 0.3% from a spreadsheet's 0.3, but a larger figure beside it does.
  const isWhole = Number.isInteger(value) || given.some((each) => Math.abs(each.value ?? 0) > 1);
  const isUnitKnown = (isPercent || isExact) && (isWhole || row.table.isOwn);
  return row.parse(role, effectFigureColumn(field, type), isUnitKnown) ?? null;
}

function removedPercent(reading: Reading, type: EffectType): Figure {
  const { row, given, sources } = reading;
  const telling = given.filter(({ value }) => value);
  const figure = telling[0] ?? given[0];
  const other = telling.find(({ value }) => value !== figure?.value);
  if (other) row.refuse(other.role, 'removal-figures');
  if (figure) return figureOf(reading, figure, type);
  const source = sources.find(({ effect }) => isRemoval(effect));
  const percent = source && isRemoval(source.effect) ? source.effect.percent : null;
  if (percent === null) row.assume('blank', ['percent']);
  else takeFrom(row, source!, 'percent');
  return percent;
}

/** Fills in a stat whose cell is empty. */
function missingFigure({ row, sources }: Reading, stat: Stat, type: EffectType, hasOther: boolean): Figure {
  // A row that gives one of two columns says all that its writer knows, so a cleared figure does not live on.
  const isDescribed = hasOther && (row.has(stat) || row.has(`${stat}Percent`));
  for (const source of sources) {
    const { effect, code } = source;
    if (isDescribed && code === 'kept') continue;
    if (isRemoval(effect) || effect.type !== type || effect[stat] === null) continue;
    takeFrom(row, source, stat);
    return effect[stat];
  }
  row.assume(hasOther ? 'zero' : 'blank', [stat]);
  return hasOther ? 0 : null;
}

function readTarget({ row, sources }: Reading, list: OwnerList, type: EffectType): Target | undefined {
  const isEmpty = saysNone(row.text('against'));
  const written = isEmpty ? undefined : row.parse('against', targetColumn(list));
  const { takesTarget } = ruleOf({ type });
  if (written && !isTargeted(written)) return undefined;
  if (written) return takesTarget ? written : row.refuse('against', 'points-with-target');
  const [source] = sources;
  if (takesTarget && !source && row.text('against') === BLANK) return row.refuse('against', 'unknown-target');
  if (!takesTarget || !source?.effect.against || !isEmpty) return undefined;
  takeFrom(row, source, 'against');
  return source.effect.against;
}

/** One effect, or two where an item gives points to one stat and a percentage to the other. */
export function readEffects(row: TableRow, list: OwnerList, sources: readonly Source[]): Effect[] {
  const [word, all] = [
    row.parse('type', typeColumn(list)),
    givenFigures(
      (role) => row.text(role),
      (role) => row.parse(role, ANY_FIGURE),
    ),
  ];
  const reading: Reading = { row, given: all, sources, isExact: word?.isExact ?? false };
  const types = typesOf({ ...reading, assume: (code, roles) => row.assume(code, roles) }, word);
  const isSplit = types.length > 1;
  if (isSplit && list === 'spells') row.refuse(all.findLast(({ value }) => value)!.role, 'mixed-units');
  else if (isSplit) row.assume('two-effects', []);
  const note = row.valueOr('effectNote', sources.find(({ code }) => code === 'kept')?.effect.note);

  return types.map((type): Effect => {
    const rest = { against: readTarget(reading, list, type), note };
    if (isRemovalType(type)) return compact({ type, percent: removedPercent(reading, type), ...rest });
    if (all.some(isRemovedPercent)) row.refuse('percent', 'locked-cell');
    const given = all.filter(
      ({ field, isPercent }) => field !== 'percent' && (!isSplit || isPercent === multiplies({ type })),
    );
    const figures = eachStat((stat) => {
      const own = given.filter(({ field }) => field === stat);
      const [figure = own[0], second] = own.filter(({ value }) => value);
      if (second) row.refuse(second.role, 'mixed-units');
      if (figure) return figureOf(reading, figure, type);
      return isSplit ? 0 : missingFigure(reading, stat, type, given.length > 0);
    });
    return compact({ type, ...figures, ...rest });
  });
}

/** A spell that only helps the monsters, or only harms the hero, most likely lacks a minus or a type. */
export function withSignChecked(row: TableRow, effect: Effect, isSpell: boolean): Effect {
  // A row with a fault, such as a type that is not known yet, has not been understood.
  if (isRemoval(effect) || row.table.problems.at(-1)?.cell?.[0] === row.line.index) return effect;
  const isOnQuest = multiplies(effect, 'quest');
  const gains = STATS.map((stat) => (effect[stat] ?? 0) * (isOnQuest ? -1 : 1));
  if (gains.some((gain) => gain > 0) || gains.every((gain) => gain === 0)) return effect;
  if (!isSpell && isOnQuest) row.assume('strengthens', STATS);
  const role = STATS.find((stat) => row.cell(stat) !== '') ?? 'name';
  const sign = isSpell ? row.signOfEffect(isOnQuest ? 'helps-enemy' : 'harms-hero', role) : undefined;
  if (!sign || sign === 'as-written') return effect;
  row.table.assumptions = row.table.assumptions.filter(
    ({ index, code }) => index !== row.line.index || !['weakens-hero', 'points'].includes(code),
  );
  const sized = (factor: number): Stats<Figure> =>
    eachStat((stat) => effect[stat] && factor * Math.abs(effect[stat]));
  if (sign === 'strengthens')
    return { ...effect, type: isOnQuest ? 'hero-percent' : effect.type, ...sized(1) };
  const beyond = STATS.find((stat) => Math.abs(effect[stat] ?? 0) > 100);
  if (beyond) row.refuse(beyond, 'too-large', { value: Math.abs(effect[beyond]!), max: 100 });
  return { ...effect, type: 'quest-percent', ...sized(-1) };
}
