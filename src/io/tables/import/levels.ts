// The planner multiplies an ability's figures by its level, which a player's sheet may have done already.
import { KNOWN_OWNERS } from '../../../catalog/entries.ts';
import { catalogued } from '../../../catalog/names.ts';
import { exact } from '../../../core/numbers.ts';
import { type Ability, eachStat, type Effect, type Figure, isRemoval, STATS } from '../../../core/plan.ts';
import { EFFECT_FIELDS } from '../columns.ts';
import type { TableRow } from '../row.ts';
import { readByKind } from './by-kind.ts';
import { readEffects } from './effects.ts';

function isTimes(times: number, effect: Effect | undefined, usual: Effect | undefined): boolean {
  return (
    effect !== undefined &&
    usual?.type === effect.type &&
    !isRemoval(usual) &&
    !isRemoval(effect) &&
    STATS.every(
      (stat) => usual[stat] !== null && exact.of(usual[stat]).times(times).toNumber() === effect[stat],
    )
  );
}

const hasFigures = ({ table, line }: TableRow): boolean =>
  table.layout.roles.some(
    (role, position) => role && EFFECT_FIELDS.has(role) && (line.cells[position] ?? '') !== '',
  );

/** Whether the known abilities of the table show that its figures are those of all levels together. */
export function hasTotals(rows: readonly TableRow[]): boolean {
  const readings = rows.flatMap((written) => {
    const [usual] = catalogued(KNOWN_OWNERS.abilities, written.name)?.fields.effects ?? [];
    const row = written.silent();
    const level = row.value('level') ?? 1;
    if (!usual || level < 2 || !hasFigures(row)) return [];
    const [effect] = row.table.layout.targets
      ? readByKind(row, 'abilities')
      : readEffects(row, 'abilities', []);
    return isTimes(level, effect, usual) || (isTimes(1, effect, usual) ? false : []);
  });
  return readings.length > 1 && readings.every(Boolean);
}

/** One known ability speaks for itself, and two or more for their whole table. */
export function forOneLevel(
  row: TableRow,
  ability: Ability,
  known: readonly Effect[] = [],
  holdsTotals: boolean,
): Ability {
  const { level, effects } = ability;
  if (level < 2 || !hasFigures(row) || row.table.isOwn) return ability;
  const isTotal = holdsTotals || isTimes(level, effects[0], known[0]);
  row.assume(isTotal ? 'all-levels' : 'per-level', ['attack', 'defence']);
  const divided = (figure: Figure): Figure => figure && exact.of(figure).div(level).toNumber();
  const forOne = (effect: Effect): Effect =>
    isRemoval(effect)
      ? { ...effect, percent: divided(effect.percent) }
      : { ...effect, ...eachStat((stat) => divided(effect[stat])) };
  return isTotal ? { ...ability, effects: effects.map(forOne) } : ability;
}
