import { excerpt } from '../../core/excerpt.ts';
import { findRow, type KeptFight, type Plan, type Quest, timesIn, type Variant } from '../../core/plan.ts';
import type { GroupFate } from '../../core/quest.ts';
import { newId } from '../ids.ts';
import { reconcile } from '../repair.ts';
import { copyOf, duplicateRow, freshName, removeWhere } from './rows.ts';
import { markCast } from './variants.ts';

export function emptyPlan(name: string, questName: string): Plan {
  const plan: Plan = {
    format: 'quest-planner',
    version: 1,
    name,
    hero: { attack: null, defence: null },
    quests: [],
    spells: [],
    items: [],
    abilities: [],
    advisors: [],
    variants: [],
    rules: {},
  };
  addQuest(plan, newId(), questName, []);
  return plan;
}

/** The hero sets out in the gear that he has on. */
export function addQuest(plan: Plan, id: string, name: string, items: readonly string[]): Quest {
  const quest = { id, name: freshName(name, plan.quests), groups: [] };
  plan.quests.push(quest);
  plan.variants.push({
    id: newId(),
    name: '',
    quest: id,
    spells: [],
    items: items.filter((item) => findRow(plan.items, item)),
  });
  return quest;
}

export function duplicateQuest(plan: Plan, id: string, copyId: string): void {
  delete duplicateRow(plan.quests, id, copyId)?.chosen;
  const variants = plan.variants.filter(({ quest }) => quest === id);
  for (const { alreadyCast: _cast, ...variant } of variants)
    plan.variants.push({ ...copyOf(variant), id: newId(), quest: copyId });
}

export function removeQuests(plan: Plan, ids: readonly string[]): void {
  removeWhere(plan.quests, ({ id }) => ids.includes(id));
  reconcile(plan);
}

/** The log hides those that fled, so they are taken off as well. */
export function leftAfter({ killed, left }: GroupFate, loggedKills: number): number {
  return Math.max(0, killed + left - loggedKills);
}

export interface Aftermath {
  variant: Variant;
  /** What the game's log showed, to keep with the plan. */
  log: Pick<KeptFight, 'name' | 'totals' | 'luck'> | null;
  /** Monsters left, by group id. */
  remaining: ReadonlyMap<string, number> | null;
  spendsScrolls: boolean;
}

export function settleFight(plan: Plan, { variant, log, remaining, spendsScrolls }: Aftermath): void {
  const quest = findRow(plan.quests, variant.quest);
  if (!quest) return;
  if (log) (plan.fights ??= []).push({ id: newId(), ...log, plan: copyOf(excerpt(plan, variant)) });
  if (spendsScrolls)
    for (const spell of plan.spells)
      spell.count = Math.max(0, spell.count - timesIn(variant.spells, spell.id));
  if (!remaining && !spendsScrolls) return;
  // The fight is over: nothing is reserved for it, or cast on it, any more.
  delete quest.chosen;
  for (const each of plan.variants) if (each.quest === quest.id) markCast(each, 0);
  if (!remaining) return;
  for (const group of quest.groups) group.count = remaining.get(group.id) ?? group.count;
  removeWhere(quest.groups, ({ count }) => count === 0);
  if (quest.groups.length === 0) removeQuests(plan, [quest.id]);
}
