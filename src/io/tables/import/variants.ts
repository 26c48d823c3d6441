// Takes in variants, whose spells and items are lists of names.
import type { Row, Variant } from '../../../core/plan.ts';
import { snippet } from '../../problem.ts';
import type { ColumnId } from '../columns.ts';
import { finderIn } from '../names.ts';
import type { TableRow } from '../row.ts';
import { readList, variantNumberIn } from '../texts.ts';
import { NamedRows, type Task } from './draft.ts';
import { withFurtherRows } from './further-rows.ts';
import { checkCasts, checkGear, type Use } from './loadout.ts';
import { rowsByQuest } from './quests.ts';

/** What a column names over these rows. Undefined if they leave it empty. */
export function namedIn<R extends Row>(
  rows: readonly TableRow[],
  column: ColumnId,
  find: (reference: string) => R | undefined,
): Use<R>[] | undefined {
  if (rows.every((row) => row.cell(column) === '')) return undefined;
  return rows.flatMap((row) => {
    const names = row.read(column, (text) => readList(text, (name) => find(name) !== undefined)) ?? [];
    return names.flatMap(({ text }): Use<R>[] => {
      const owner = find(text);
      if (!owner) row.refuse(column, 'unknown-name', { value: snippet(text) });
      return owner ? [[row, owner]] : [];
    });
  });
}

export function idsIn(uses: readonly Use<Row>[]): string[] {
  return uses.map(([, { id }]) => id);
}

export function takeVariants(task: Task): void {
  const { draft, outcomes } = task;
  const [findSpell, findItem] = [finderIn(draft.plan.spells), finderIn(draft.plan.items)];
  // By id, so that the plan's variants keep their places and new ones follow in the table's order.
  const variants = new Map(draft.plan.variants.map((variant) => [variant.id, variant]));
  const taken: [position: number, variant: Variant][] = [];

  for (const [quest, things] of rowsByQuest(task, withFurtherRows(task.rows), ([first]) => first)) {
    const own = new NamedRows(draft.plan.variants.filter((variant) => variant.quest === quest.id));
    const positions = new Map<string, number>();
    for (const rows of things) {
      const [first] = rows;
      const name = variantNumberIn(first.text('name')) === undefined ? first.name : '';
      const before = own.meet(first, name);
      const [casts, gear] = [namedIn(rows, 'spells', findSpell), namedIn(rows, 'items', findItem)];
      checkCasts('spells', casts ?? []);
      checkGear('items', gear ?? []);
      const spells = casts ? idsIn(casts) : (before?.spells ?? []);
      const alreadyCast = first.value('alreadyCast') ?? before?.alreadyCast ?? 0;
      if (alreadyCast > spells.length)
        first.refuse('alreadyCast', 'too-large', { value: alreadyCast, max: spells.length });
      const variant: Variant = {
        id: before?.id ?? draft.newId(),
        name: before?.name ?? name,
        note: first.valueOr('note', before?.note),
        quest: quest.id,
        spells,
        items: gear ? [...new Set(idsIn(gear))] : (before?.items ?? []),
        alreadyCast: alreadyCast || undefined,
      };
      outcomes.set(first.line.index, { change: own.put(before, variant), record: {} });
      positions.set(variant.id, first.position);
    }
    for (const variant of own.result()) taken.push([positions.get(variant.id) ?? -1, variant]);
  }
  for (const [, variant] of taken.sort(([a], [b]) => a - b)) variants.set(variant.id, variant);
  draft.plan.variants = [...variants.values()];
}
