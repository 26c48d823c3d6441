import type { Variant } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { addVariant, moveVariant, removeVariant } from '../../state/edits/variants.ts';
import { variantsOf } from '../../state/variants.ts';
import { current } from '../app-state.ts';
import type { MenuItem } from '../overlays/menu.tsx';
import { nameOf, variantName } from '../wording/names.ts';
import { edit } from '../editing.ts';
import { editVariant } from '../variant-actions.ts';

export function variantMenu(variant: Variant, addNote: () => void): MenuItem[] {
  const { planId, plan } = current();
  const siblings = variantsOf(plan, variant.quest);
  const place = siblings.findIndex(({ id }) => id === variant.id);
  const { alreadyCast: _cast, ...uncast } = variant;
  const move = (step: -1 | 1): unknown => editVariant(planId, variant, moveVariant(variant, step));
  const remove = (): unknown =>
    edit(planId, removeVariant(variant), t('deleted', { name: variantName(plan, variant) }));
  return [
    { label: t('row.duplicate'), run: () => edit(planId, addVariant(variant)) },
    { label: t('variant.note'), run: addNote },
    { label: t('variant.left'), isDisabled: place === 0, run: () => move(-1) },
    { label: t('variant.right'), isDisabled: place === siblings.length - 1, run: () => move(1) },
    {
      label: t('variant.delete'),
      isDangerous: true,
      isDisabled: !plan.variants.includes(variant),
      run: remove,
    },
    ...plan.quests
      .filter(({ id }) => id !== variant.quest)
      .map((quest, index) => ({
        label: t('variant.copyTo', { name: nameOf(quest) }),
        startsGroup: index === 0,
        run: () => edit(planId, addVariant({ ...uncast, quest: quest.id })),
      })),
  ];
}
