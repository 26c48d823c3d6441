// What several parts of the screen do with a variant.
import type { Loadout } from '../core/fight.ts';
import { findRow, type Variant } from '../core/plan.ts';
import { t } from '../i18n/all-words.ts';
import type { Edit } from '../state/edits/edit.ts';
import type { VariantAddress } from '../state/edits/variants.ts';
import type { EditResult } from '../state/library.ts';
import { current, library, show } from './app-state.ts';
import { edit } from './editing.ts';

/** One of the player's own columns stays on screen from then on. The chosen one and Recommended give way to the quest's next plan. */
export function showVariant({ id, quest: questId }: VariantAddress): void {
  const { quest, columns } = current();
  const isPlan = id === quest?.chosen || findRow(columns, id)?.recommended;
  const variantId = isPlan ? undefined : id;
  if (questId !== quest?.id || variantId !== library.store.getState().view.variantId)
    show({ questId, variantId });
}

/** An edit of a variant also selects it, so the verdict is that of what was just changed. */
export function editVariant(
  planId: string,
  variant: VariantAddress,
  change: Edit,
  done?: string,
): EditResult | null {
  if (current().planId === planId) showVariant(variant);
  return edit(planId, change, done);
}

/** A search's answer as a variant. Its name holds no verdict and no price, since it would outlive both. */
export function foundVariant(quest: string, { spells, items }: Loadout): Omit<Variant, 'id'> {
  return { name: t('variant.found'), quest, spells, items };
}
