import { LIST_OF, rowOf, type Upgrade, upgraded } from '../../catalog/upgrades.ts';
import { loadoutOf } from '../../core/fight.ts';
import { copyOf, type Owner } from '../../core/plan.ts';
import { type Change, withScrollsChanged } from '../../planner/changes.ts';
import { newId } from '../ids.ts';
import { append, defineEdit, placeIn, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';
import { setSafety } from './plan.ts';
import { adoptVariant } from './variants.ts';

/** `name` is for the variant that a choice adds. */
export function takeChange(change: Change, name: string): Edit {
  const { safety, choice, got = [], released = [] } = change;
  return defineEdit((plan, report) => {
    for (const id of new Set([...got, ...released])) {
      const place = placeIn(plan.spells, id);
      plan.spells[place] = withScrollsChanged(snapshot(plan.spells[place]!), change);
    }
    if (safety) setSafety(safety).run(plan, report);
    if (choice)
      adoptVariant({ name, quest: choice.id, ...loadoutOf(choice) }, { isChosen: true, isShown: false }).run(
        plan,
        report,
      );
  });
}

export function takeUpgrade(upgrade: Upgrade): Edit {
  return defineEdit((plan) => {
    if (upgrade.added) return append(plan.abilities, { ...copyOf(upgrade.added), id: newId() });
    const rows: Owner[] = plan[LIST_OF[upgrade.kind]];
    rows[placeIn(rows, upgrade.id)] = rowOf(upgraded(snapshot(plan), upgrade), upgrade);
  });
}
