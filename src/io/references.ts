import { type Monster, OWNER_LISTS, type Row } from '../core/plan.ts';
import { fold } from '../core/targets.ts';
import { type Path, type Problem, type ProblemCode, snippet } from './problem.ts';
import type { PlanFile, StoredVariant } from './upgrade.ts';

export type Refuse = (path: Path, code: ProblemCode, details?: Problem['details']) => never;

function indexById<R extends Row>(rows: readonly R[], path: Path, refuse: Refuse): Map<string, R> {
  const index = new Map<string, R>();
  for (const [position, row] of rows.entries()) {
    if (index.has(row.id)) refuse([...path, position, 'id'], 'repeated-id', { id: snippet(row.id) });
    index.set(row.id, row);
  }
  return index;
}

// A past fight never changes, so each edit need not check it again.
const checked = new WeakSet<PlanFile>();

/** What no single field shows: unique ids, references that exist, one item a slot. */
export function checkReferences(plan: PlanFile, refuse: Refuse, hasSoundLoadouts = false): void {
  for (const list of [...OWNER_LISTS, 'bestiary', 'fights', 'diary'] as const)
    indexById<Row>(plan[list] ?? [], [list], refuse);
  const quests = indexById(plan.quests, ['quests'], refuse);
  const spells = indexById(plan.spells, ['spells'], refuse);
  const items = indexById(plan.items, ['items'], refuse);
  const variants = indexById(plan.variants, ['variants'], refuse);
  const follow = <R>(index: Map<string, R>, list: string, id: string, path: Path): R =>
    index.get(id) ?? refuse(path, 'broken-reference', { id: snippet(id), list });

  const checkMarks = (monsters: readonly Monster[], path: Path): void =>
    monsters.forEach(({ marks }, row) =>
      marks?.forEach((id, mark) => follow(spells, 'spells', id, [...path, row, 'marks', mark])),
    );

  const checkCasts = (ids: readonly string[], path: Path): void => {
    const casts = new Map<string, number>();
    for (const [position, id] of ids.entries()) {
      const { name, maxPerFight } = follow(spells, 'spells', id, [...path, position]);
      casts.set(id, (casts.get(id) ?? 0) + 1);
      if (casts.get(id)! > maxPerFight)
        refuse([...path, position], 'cast-too-often', {
          name: snippet(name),
          id: snippet(id),
          max: maxPerFight,
        });
    }
  };

  const checkVariant = (variant: StoredVariant, path: Path): void => {
    follow(quests, 'quests', variant.quest, [...path, 'quest']);
    if (hasSoundLoadouts) return;
    checkCasts(variant.spells, [...path, 'spells']);
    const worn = new Set<string>();
    const slots = new Map<string, string>();
    for (const [position, id] of variant.items.entries()) {
      const place = [...path, 'items', position];
      const { name, slot } = follow(items, 'items', id, place);
      if (worn.has(id)) refuse(place, 'repeated-id', { id: snippet(id) });
      worn.add(id);
      if (!slot) continue;
      const other = slots.get(fold(slot));
      if (other !== undefined)
        refuse(place, 'slot-clash', { name: snippet(name), other: snippet(other), slot: snippet(slot) });
      slots.set(fold(slot), name);
    }
    const { alreadyCast = 0 } = variant;
    if (alreadyCast > variant.spells.length)
      refuse([...path, 'alreadyCast'], 'too-large', { value: alreadyCast, max: variant.spells.length });
  };

  for (const [position, quest] of plan.quests.entries()) {
    const path = ['quests', position];
    indexById(quest.groups, [...path, 'groups'], refuse);
    checkMarks(quest.groups, [...path, 'groups']);
    quest.groups.forEach(({ killedBy }, row) =>
      killedBy?.forEach(({ spell }, place) =>
        follow(spells, 'spells', spell, [...path, 'groups', row, 'killedBy', place, 'spell']),
      ),
    );
    checkCasts(quest.cast ?? [], [...path, 'cast']);
    for (const key of ['chosen', 'baseline'] as const) {
      if (quest[key] !== undefined && variants.get(quest[key])?.quest !== quest.id)
        refuse([...path, key], 'broken-reference', { id: snippet(quest[key]), list: 'variants' });
    }
  }
  checkMarks(plan.bestiary ?? [], ['bestiary']);
  plan.variants.forEach((variant, position) => checkVariant(variant, ['variants', position]));
  plan.worn?.forEach((id, position) => follow(items, 'items', id, ['worn', position]));
  if (plan.shown) follow(quests, 'quests', plan.shown.quest, ['shown', 'quest']);
  if (plan.shown?.variant) follow(variants, 'variants', plan.shown.variant, ['shown', 'variant']);
  for (const list of ['fights', 'diary'] as const) {
    plan[list]?.forEach(({ plan: fought }, position) => {
      if (!fought || checked.has(fought)) return;
      const path = [list, position, 'plan'];
      if (fought.variants.length !== 1) refuse([...path, 'variants'], 'one-variant');
      checkReferences(fought, (inner, code, details) => refuse([...path, ...inner], code, details));
      checked.add(fought);
    });
  }
}
