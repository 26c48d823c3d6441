import type { Loadout } from '../../core/fight.ts';
import { findRow, type Plan, type Variant } from '../../core/plan.ts';
import type { Cell } from '../../io/tables/sheet.ts';
import type { Offer } from '../../search/cheapest.ts';
import { formatChance } from '../../shell/format.ts';
import { t } from '../../shell/words.ts';
import { evaluationOf, variantsOf } from '../../state/current.ts';
import { reconcile } from '../../state/edits/reconcile.ts';
import { removeWhere, setOptional } from '../../state/edits/rows.ts';
import { addVariant, moveVariant, variantIn } from '../../state/edits/variants.ts';
import { newId } from '../../state/ids.ts';
import { current, edit, editVariant, library, notifyWithUndo } from '../app-state.ts';
import type { MenuItem } from '../common/menu.tsx';
import { namesOf, variantName } from '../common/names.ts';

export function showVariant({ id, quest }: Pick<Variant, 'id' | 'quest'>): void {
  if (current().variant?.id !== id) library.show({ questId: quest, variantId: id });
}

/** Adds a variant beside the quest's others, and shows it. */
export function saveVariant(fields: Omit<Variant, 'id'>, isChosen = false): void {
  const variant = { ...fields, id: newId() };
  const [first] = variantsOf(current().plan, variant.quest);
  const isAdded = edit((plan) => {
    variantIn(plan, first!);
    addVariant(plan, variant);
    if (isChosen) Object.assign(findRow(plan.quests, variant.quest) ?? {}, { chosen: variant.id });
    reconcile(plan);
  });
  if (isAdded) showVariant(variant);
}

export function saveOffer(
  quest: string,
  { spells, items, cost, odds }: Offer,
  { isChosen = false, alreadyCast = 0 } = {},
): void {
  const isSame = (other: Loadout): boolean =>
    String(other.spells) === String(spells) && String(other.items.toSorted()) === String(items.toSorted());
  const existing = variantsOf(current().plan, quest).find(isSame);
  const name =
    odds.verdict === 'sure-win'
      ? t('offer.sure', { cost })
      : t('offer.chance', { cost, chance: formatChance(odds) });
  if (!existing)
    return saveVariant({ name, quest, spells, items, ...(alreadyCast > 0 && { alreadyCast }) }, isChosen);
  if (isChosen) choose(existing, true);
  showVariant(existing);
}

export function choose(variant: Variant, isChosen: boolean): void {
  editVariant(variant, ({ id }, plan) => {
    const quest = findRow(plan.quests, variant.quest);
    if (quest) setOptional(quest, 'chosen', isChosen ? id : undefined);
  });
}

export function variantMenu(variant: Variant, addNote: () => void): MenuItem[] {
  const { plan } = current();
  const siblings = variantsOf(plan, variant.quest);
  const place = siblings.findIndex(({ id }) => id === variant.id);
  const remove = (): void => {
    edit((draft) => {
      removeWhere(draft.variants, ({ id }) => id === variant.id);
      reconcile(draft);
    });
    notifyWithUndo(t('deleted', { name: variantName(plan, variant) }));
  };
  return [
    { label: t('row.duplicate'), run: () => saveVariant(variant) },
    { label: t('variant.note'), run: addNote },
    {
      label: t('variant.left'),
      isDisabled: place === 0,
      run: () => edit((draft) => moveVariant(draft, variant, -1)),
    },
    {
      label: t('variant.right'),
      isDisabled: place === siblings.length - 1,
      run: () => edit((draft) => moveVariant(draft, variant, 1)),
    },
    {
      label: t('variant.delete'),
      isDangerous: true,
      isDisabled: !plan.variants.includes(variant),
      run: remove,
    },
  ];
}

export function comparisonTable(plan: Plan, questId: string): Cell[][] {
  const figures = (['hero.attack', 'hero.defence', 'quest.attack', 'quest.defence'] as const).map((figure) =>
    t(`figure.${figure}`),
  );
  const rows = variantsOf(plan, questId).map((variant): Cell[] => {
    const { answer } = evaluationOf(plan, variant);
    const start = [
      variantName(plan, variant),
      namesOf(plan.spells, variant.spells, ' → '),
      namesOf(plan.items, variant.items),
      t(`verdict.${answer?.verdict ?? 'incomplete'}`),
    ];
    if (!answer) return start;
    const { hero, quest, ratio } = answer;
    const numbers = [
      answer.cost,
      (100 * answer.winningRolls) / answer.rolls,
      ratio === null ? '' : (ratio - 1) * 100,
      hero.attack,
      hero.defence,
      quest.attack,
      quest.defence,
    ];
    return [
      ...start,
      ...numbers.map((value) => (typeof value === 'number' ? Number(value.toPrecision(10)) : value)),
    ];
  });
  return [
    [
      t('variant'),
      t('list.spells'),
      t('list.items'),
      t('verdict'),
      t('column.cost'),
      `${t('chance')} %`,
      `${t('margin')} %`,
      ...figures,
    ],
    ...rows,
  ];
}
