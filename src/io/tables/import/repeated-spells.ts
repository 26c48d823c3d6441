// A player may list one spell twice, as he finds its scrolls. Two spells would escape the limit per fight.
import { byName } from '../../../catalog/pairing.ts';
import type { Spell } from '../../../core/plan.ts';
import { EFFECT_FIELDS } from '../columns.ts';
import type { TableRow, ThingRows } from '../row.ts';
import { changeOf } from './draft.ts';
import { readEffects } from './effects.ts';

const EFFECT_ROLES = [...EFFECT_FIELDS.keys(), 'against'] as const;

const hasEffect = (row: TableRow): boolean => EFFECT_ROLES.some((role) => row.cell(role) !== '');
const effectOf = (row: TableRow): unknown => [
  readEffects(row.silent(), 'spells', []),
  row.silent().value('anointing') ?? 0,
];

/** By the row that stays, the other rows of its name that have the same effect, or none. */
export function repeatsAmong(
  things: readonly ThingRows[],
  spells: readonly Spell[],
): Map<TableRow, TableRow[]> {
  const known = byName(spells, ({ name }) => name);
  const repeats = new Map<TableRow, TableRow[]>();
  const firstRows = things.map(([first]) => first);
  for (const [key, rows] of byName(firstRows, ({ name }) => name)) {
    // The plan's own namesakes each keep their row, or the second would keep its old count beside the sum.
    if (rows.length <= (known.get(key)?.length ?? 1)) continue;
    const leads: { row: TableRow; effect: unknown }[] = [];
    for (const row of rows.toSorted((a, b) => Number(hasEffect(b)) - Number(hasEffect(a)))) {
      const effect = effectOf(row);
      const lead = leads.find((each) => !hasEffect(row) || changeOf(each.effect, effect) === 'same')?.row;
      if (!lead) leads.push({ row, effect });
      else if (repeats.has(lead)) repeats.get(lead)!.push(row);
      else repeats.set(lead, [row]);
    }
  }
  return repeats;
}
