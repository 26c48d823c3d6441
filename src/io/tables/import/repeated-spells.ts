// A player may list one spell twice, as he finds its scrolls. Two spells would escape the limit per fight.
import { group as groupBy } from 'd3-array';
import { nameKey } from '../../../catalog/names.ts';
import type { Spell } from '../../../core/plan.ts';
import type { TableRow } from '../row.ts';
import { changeOf } from './draft.ts';
import { readEffects } from './effects.ts';
import { byName } from './named-rows.ts';

type Lines = [TableRow, ...TableRow[]];

const EFFECT_ROLES = ['attack', 'defence', 'attackPercent', 'defencePercent', 'percent', 'against'] as const;

const hasEffect = (row: TableRow): boolean => EFFECT_ROLES.some((role) => row.cell(role) !== '');
const effectOf = (row: TableRow): unknown => [
  readEffects(row.silent(), 'spells', []),
  row.silent().value('anointing') ?? 0,
];

/** Leaves out each row with the effect of another of its name, or with none. `repeats` has those by the row that stays. */
export function withCountsAdded(
  all: Lines[],
  spells: readonly Spell[],
): { things: Lines[]; repeats: Map<TableRow, TableRow[]> } {
  const known = byName(spells, ({ name }) => name);
  const leadOf = new Map<TableRow, TableRow>();
  for (const rows of byName(
    all.map(([first]) => first),
    ({ name }) => name,
  ).values()) {
    // The plan's own namesakes each keep their row, or the second would keep its old count beside the sum.
    if (rows.length <= (known.get(nameKey(rows[0]!.name))?.length ?? 1) || rows.length === 1) continue;
    const leads: { row: TableRow; effect: unknown }[] = [];
    for (const row of rows.toSorted((a, b) => Number(hasEffect(b)) - Number(hasEffect(a)))) {
      const effect = effectOf(row);
      const lead = leads.find((each) => !hasEffect(row) || changeOf(each.effect, effect) === 'same')?.row;
      if (!lead) leads.push({ row, effect });
      else leadOf.set(row, lead);
    }
  }
  const repeats = groupBy(leadOf.keys(), (row) => leadOf.get(row)!);
  return { things: all.filter(([first]) => !leadOf.has(first)), repeats };
}
