import { LIST_OF, rowOf, type Upgrade, upgraded } from '../../catalog/upgrades.ts';
import { copyOf, type Owner } from '../../core/plan.ts';
import { newId } from '../ids.ts';
import { append, defineEdit, placeIn, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';
import { inSteps } from './steps.ts';

/** An id for each scroll. */
export function addScrolls(spells: readonly string[]): Edit {
  return inSteps(spells.map((id) => takeUpgrade({ kind: 'spell', id })));
}

export function takeUpgrade(upgrade: Upgrade): Edit {
  return defineEdit((plan) => {
    if (upgrade.added) return append(plan.abilities, { ...copyOf(upgrade.added), id: newId() });
    const rows: Owner[] = plan[LIST_OF[upgrade.kind]];
    rows[placeIn(rows, upgrade.id)] = rowOf(upgraded(snapshot(plan), upgrade), upgrade);
  });
}
