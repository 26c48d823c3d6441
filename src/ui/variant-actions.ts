// What several parts of the screen do with a variant.
import type { Loadout } from '../core/fight.ts';
import type { Variant } from '../core/plan.ts';
import { t } from '../i18n/words.ts';
import type { Edit } from '../state/edits/edit.ts';
import type { VariantAddress } from '../state/edits/variants.ts';
import type { EditResult } from '../state/library.ts';
import { current, show } from './app-state.ts';
import { edit } from './editing.ts';

/** A view that is turned to the quest's plan follows that plan from then on. */
export function showVariant({ id, quest: questId }: VariantAddress): void {
  const { tonight, quest, variant } = current();
  if (variant?.id === id) return;
  const isPlan = quest?.id === questId && tonight.planOf(quest).variant.id === id;
  show({ questId, variantId: isPlan ? undefined : id });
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
