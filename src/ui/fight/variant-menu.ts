import { t } from '../../i18n/all-words.ts';
import { removeRows } from '../../state/edits/rows.ts';
import { addVariant, moveVariant, setBaseline } from '../../state/edits/variants.ts';
import { type ShownVariant, variantsOf } from '../../planner/variants.ts';
import { current } from '../app-state.ts';
import type { MenuItem } from '../overlays/menu.tsx';
import { nameOf, variantName } from '../wording/names.ts';
import { edit } from '../editing.ts';
import { editVariant } from '../variant-actions.ts';

/** A copy of Recommended is its twin, so the two are drawn as one column at first. */
export function copyVariant(variant: ShownVariant, fields: Partial<ShownVariant> = {}): void {
  const { planId, plan } = current();
  const stored = plan.variants.find(({ id }) => id === variant.id) ?? variant;
  const isTwin = variant.recommended === 'planned' && !fields.quest;
  edit(planId, addVariant({ ...stored, ...fields }), isTwin ? t('variant.added') : undefined);
}

export function variantMenu(variant: ShownVariant, isBaseline: boolean, addNote: () => void): MenuItem[] {
  const { planId, plan } = current();
  const siblings = variantsOf(plan, variant.quest);
  const place = siblings.findIndex(({ id }) => id === variant.id);
  const move = (step: -1 | 1): unknown => editVariant(planId, variant, moveVariant(variant, step));
  const remove = (): unknown =>
    edit(planId, removeRows('variants', [variant.id]), t('deleted', { name: variantName(plan, variant) }));
  const own: MenuItem[] = [
    { label: t('baseline.set'), isDisabled: isBaseline, run: () => edit(planId, setBaseline(variant)) },
    { label: t('variant.note'), run: addNote },
    { label: t('variant.left'), isDisabled: place === 0, run: () => move(-1) },
    { label: t('variant.right'), isDisabled: place === siblings.length - 1, run: () => move(1) },
    { label: t('variant.delete'), isDangerous: true, run: remove },
  ];
  return [
    { label: t('row.duplicate'), run: () => copyVariant(variant) },
    ...(variant.recommended ? [] : own),
    ...plan.quests
      .filter(({ id }) => id !== variant.quest)
      .map((quest, index) => ({
        label: t('variant.copyTo', { name: nameOf(quest) }),
        startsGroup: index === 0,
        run: () => copyVariant(variant, { quest: quest.id }),
      })),
  ];
}
