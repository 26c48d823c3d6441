// Takes in variants, whose spells and items are lists of names.
import type { Variant } from '../../../core/plan.ts';
import { withMarkedCasts } from '../../upgrade.ts';
import { variantRecords } from '../export/records.ts';
import { withFurtherRows } from '../further-rows.ts';
import type { TableRow } from '../row.ts';
import { variantNumberIn } from '../texts.ts';
import { finderFor, meet, replaceQuest, type Task } from './draft.ts';
import { checkCasts, checkGear, idsIn, namedIn } from './loadout.ts';
import { NamedRows } from './named-rows.ts';
import { rowsByQuest } from './quest-of-row.ts';

const nameOf = (row: TableRow): string => (variantNumberIn(row.text('name')) === undefined ? row.name : '');

export function takeVariants(task: Task): void {
  const { draft, outcomes } = task;
  const [findSpell, findItem] = [finderFor(draft, 'spells'), finderFor(draft, 'items')];
  // By id, so that the plan's variants keep their places and new ones follow in the table's order.
  const variants = new Map(draft.plan.variants.map((variant) => [variant.id, variant]));
  const taken: [position: number, variant: Variant][] = [];

  for (const [quest, things] of rowsByQuest(task, withFurtherRows(task.rows))) {
    const own = new NamedRows(
      draft.plan.variants.filter((variant) => variant.quest === quest.id),
      things,
      (variant) => variantRecords(draft.plan, variant),
      nameOf,
    );
    const marked: string[][] = [];
    const positions = new Map<string, number>();
    for (const rows of things) {
      const [first] = rows;
      const before = own.meet(first);
      const [casts, gear] = [namedIn(rows, 'spells', findSpell), namedIn(rows, 'items', findItem)];
      checkCasts('spells', casts ?? []);
      checkGear('items', gear ?? []);
      const spells = casts ? idsIn(casts) : (before?.spells ?? []);
      const castCount = first.value('alreadyCast') ?? 0;
      if (castCount > spells.length)
        first.refuse('alreadyCast', 'too-large', { value: castCount, max: spells.length });
      marked.push(spells.slice(0, castCount));
      const variant: Variant = {
        ...first.into(before ?? { id: draft.newId(), name: nameOf(first) }),
        quest: quest.id,
        spells,
        items: gear ? [...new Set(idsIn(gear))] : (before?.items ?? []),
      };
      outcomes.set(first.line.index, { change: own.put(before, variant), record: {} });
      meet(draft, 'variants', variant.id, rows);
      positions.set(variant.id, first.position);
    }
    if (marked.flat().length > 0) replaceQuest(draft, withMarkedCasts(quest, marked));
    for (const variant of own.result()) taken.push([positions.get(variant.id) ?? -1, variant]);
  }
  for (const [, variant] of taken.sort(([a], [b]) => a - b)) variants.set(variant.id, variant);
  draft.plan.variants = [...variants.values()];
}
