// What a variant casts and wears, as a table gives it.
import { dequal } from 'dequal/lite';
import { findRow, type Item, type Owner, type Row, type Spell, type Variant } from '../../../core/plan.ts';
import { fold } from '../../../core/targets.ts';
import { t } from '../../../i18n/all-words.ts';
import { LIMITS } from '../../limits.ts';
import { snippet } from '../../problem.ts';
import type { ColumnId, Role } from '../columns.ts';
import type { TableRow } from '../row.ts';
import { readList } from '../texts.ts';
import type { Task } from './draft.ts';
import { rowsByQuest } from './quest-of-row.ts';

/** A spell or an item, and the row that names it. */
export type Use<O> = readonly [row: TableRow, owner: O];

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

export function checkCasts(role: Role, casts: readonly Use<Spell>[]): void {
  const times = new Map<string, number>();
  for (const [place, [row, { id, name, maxPerFight }]] of casts.entries()) {
    times.set(id, (times.get(id) ?? 0) + 1);
    if (place === LIMITS.casts) return row.refuse(role, 'too-many', { max: LIMITS.casts });
    if (times.get(id) === maxPerFight + 1)
      row.refuse(role, 'cast-too-often', { name: snippet(name), max: maxPerFight });
  }
}

export function checkGear(role: Role, gear: readonly Use<Item>[]): void {
  const slots = new Map<string, string>();
  for (const [row, { name, slot }] of gear) {
    if (!slot) continue;
    const other = slots.get(fold(slot));
    if (other !== undefined)
      row.refuse(role, 'slot-clash', { name: snippet(name), other: snippet(other), slot: snippet(slot) });
    slots.set(fold(slot), name);
  }
}

/** A cell holds the spell's places in the order, or only a tick. */
function castsIn(taken: ReadonlyMap<TableRow, Owner>): Use<Owner>[] {
  const casts = [...taken].flatMap((use) => use[0].value('cast')?.map((place) => ({ use, place })) ?? []);
  if (new Set(casts.map(({ place }) => place)).size < casts.length)
    for (const { use } of casts) use[0].assume('cast-in-table-order', ['cast']);
  return casts.sort((a, b) => a.place - b.place || 0).map(({ use }) => use);
}

/** The column Cast or Worn. It never overwrites a variant: it fills an empty one, or makes a new one. */
export function takeLoadout(list: 'spells' | 'items', taken: ReadonlyMap<TableRow, Owner>, task: Task): void {
  const { draft } = task;
  const uses = list === 'spells' ? castsIn(taken) : [...taken].filter(([row]) => row.value('worn'));
  if (uses.length === 0) return;
  if (list === 'spells') checkCasts('cast', uses as Use<Spell>[]);
  else checkGear('worn', uses);
  const ids = idsIn(uses);
  const comparable = (each: string[]): string[] => (list === 'spells' ? each : each.toSorted());

  draft.later.push(() => {
    const [{ id: questId } = task.ownQuest()] = rowsByQuest(task, uses, 'forQuest').keys();
    const { plan } = draft;
    const own = plan.variants.filter(({ quest }) => quest === questId);
    if (own.some((variant) => dequal(comparable(variant[list]), comparable(ids)))) return;
    const base = findRow(own, draft.variantId) ?? own[0];
    const fills = base?.[list].length === 0;
    const fresh: Variant = {
      id: draft.newId(),
      name: base ? t('table.variant') : '',
      quest: questId,
      spells: base?.spells ?? [],
      items: base?.items ?? [],
    };
    const variant = { ...(fills ? base : fresh), [list]: ids };
    plan.variants = fills
      ? plan.variants.with(plan.variants.indexOf(base), variant)
      : [...plan.variants, variant];
    draft.variantId = variant.id;
    draft.shown = { questId };
  });
}
