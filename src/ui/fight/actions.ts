import type { Plan, Variant } from '../../core/plan.ts';
import type { Cell } from '../../io/tables/sheet.ts';
import type { CheapestAnswer, Offer } from '../../search/cheapest.ts';
import { formatChance } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { submit } from '../../jobs/background.ts';
import { shownAnswer } from '../../state/current.ts';
import { setLoadout } from '../../state/edits/loadout.ts';
import { removeRows } from '../../state/edits/rows.ts';
import { addVariant, moveVariant } from '../../state/edits/variants.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { gearRequest } from '../../state/requests.ts';
import { cancelSearch } from '../../jobs/searches.ts';
import { variantsOf } from '../../state/variants.ts';
import { current, show } from '../app-state.ts';
import type { MenuItem } from '../common/menu.tsx';
import { nameOf, namesOf, variantName } from '../common/names.ts';
import { notify } from '../common/notices.tsx';
import { edit } from '../editing.ts';

export function showVariant({ id, quest }: Pick<Variant, 'id' | 'quest'>): void {
  if (current().variant?.id !== id) show({ questId: quest, variantId: id });
}

export function variantOf(
  quest: string,
  { spells, items, cost, odds }: Offer,
  alreadyCast = 0,
): Omit<Variant, 'id'> {
  const name =
    odds.verdict === 'sure-win'
      ? t('offer.sure', { cost })
      : t('offer.chance', { cost, chance: formatChance(odds) });
  return { name, quest, spells, items, ...(alreadyCast > 0 && { alreadyCast }) };
}

/** Finds what to wear with the variant's spells as they are, and puts it on. */
export function wearBestGear(): void {
  const { planId, plan, variant } = current();
  const request = variant && gearRequest(plan, variant);
  if (!request) return void notify(t('search.blank'));
  const onDone = ({ items, proved }: CheapestAnswer): void => {
    if (current().plan !== plan) return void notify(t('search.stale'));
    const result = edit(planId, setLoadout(variant, { items }), t(proved ? 'gear.worn' : 'search.unproved'));
    if (result && !result.step) notify(t('gear.already'));
  };
  cancelSearch();
  submit({
    name: 'cheapest',
    request,
    priority: PRIORITY.asked,
    onDone,
    onError: () => notify(t('search.failed')),
  });
}

export function variantMenu(variant: Variant, addNote: () => void): MenuItem[] {
  const { planId, plan } = current();
  const siblings = variantsOf(plan, variant.quest);
  const place = siblings.findIndex(({ id }) => id === variant.id);
  const { alreadyCast: _cast, ...uncast } = variant;
  return [
    { label: t('row.duplicate'), run: () => edit(planId, addVariant(variant)) },
    { label: t('variant.note'), run: addNote },
    { label: t('variant.left'), isDisabled: place === 0, run: () => edit(planId, moveVariant(variant, -1)) },
    {
      label: t('variant.right'),
      isDisabled: place === siblings.length - 1,
      run: () => edit(planId, moveVariant(variant, 1)),
    },
    {
      label: t('variant.delete'),
      isDangerous: true,
      isDisabled: !plan.variants.includes(variant),
      run: () =>
        edit(
          planId,
          removeRows('variants', [variant.id]),
          t('deleted', { name: variantName(plan, variant) }),
        ),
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

export function comparisonTable(plan: Plan, questId: string): Cell[][] {
  const figures = (['hero.attack', 'hero.defence', 'quest.attack', 'quest.defence'] as const).map((figure) =>
    t(`figure.${figure}`),
  );
  const rows = variantsOf(plan, questId).map((variant): Cell[] => {
    const answer = shownAnswer({ plan, variant });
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
