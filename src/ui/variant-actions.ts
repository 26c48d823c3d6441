// What several parts of the screen do with a variant.
import type { Loadout } from '../core/fight.ts';
import type { Variant } from '../core/plan.ts';
import { t } from '../i18n/words.ts';
import type { Edit } from '../state/edits/edit.ts';
import type { VariantAddress } from '../state/edits/variants.ts';
import type { EditResult } from '../state/library.ts';
import { current, show } from './app-state.ts';
import { edit } from './editing.ts';

export function showVariant({ id, quest }: VariantAddress): void {
  if (current().variant?.id !== id) show({ questId: quest, variantId: id });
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
export function foundVariant(
  quest: string,
  { spells, items }: Loadout,
  alreadyCast: number,
): Omit<Variant, 'id'> {
  return { name: t('variant.found'), quest, spells, items, ...(alreadyCast > 0 && { alreadyCast }) };
}
