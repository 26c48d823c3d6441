// Which scrolls are reserved, and which are left.
import { findRow, type Plan, timesIn } from '../core/plan.ts';

/** Every cast of the variants chosen for quests other than the given one. */
export function reservedCasts(plan: Plan, exceptQuest?: string): string[] {
  return plan.quests.flatMap(({ id, chosen }) =>
    id === exceptQuest ? [] : (findRow(plan.variants, chosen)?.spells ?? []),
  );
}

/** The plan's spells, less the scrolls that other quests have reserved. */
export function spellsLeftFor(plan: Plan, questId: string): Plan['spells'] {
  const reserved = reservedCasts(plan, questId);
  return plan.spells.map((spell) => ({
    ...spell,
    count: Math.max(0, spell.count - timesIn(reserved, spell.id)),
  }));
}
