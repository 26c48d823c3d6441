import { countsOf, type Figure, findRow, type Quest, rewardOf } from '../../core/plan.ts';
import { formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { NAME, NOTE } from '../../io/tables/columns/column.ts';
import { OWNER_COLUMNS } from '../../io/tables/columns/owners.ts';
import { PLAN_COLUMNS } from '../../io/tables/columns/plan.ts';
import { leftOutReason } from '../../planner/evening.ts';
import { offersFor } from '../../planner/offers.ts';
import type { Current } from '../../state/current.ts';
import { changeQuest } from '../../state/edits/quests.ts';
import { planSoFar } from '../../state/edits/steps.ts';
import { checkFree, chooseVariant, clearChoice } from '../../state/edits/variants.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { show } from '../app-state.ts';
import { showSheet } from '../navigation/sheet.ts';
import type { PlanAction } from '../recommendation/plan-action.ts';
import { scrollsText } from '../recommendation/plan-text.ts';
import { bound, type EditableColumn } from '../tables/columns.ts';
import { locked } from '../tables/effect-columns.ts';
import { hasLoadout, type RowStory, rowStory } from './row-story.ts';

export function openFight(quest: Quest): void {
  show({ questId: quest.id });
  showSheet('fight');
}

/** `shown` is the deferred state, which may lack a quest that was just added. */
export function mapColumns(
  { plan, evening }: Current,
  refusedIn: (quest: Quest) => number,
  actionsOn: (quest: Quest) => PlanAction[],
  isWide: boolean,
): EditableColumn<Quest>[] {
  const known = ({ id }: Quest): Quest | undefined => findRow(plan.quests, id);
  const stories = new Map<Quest, RowStory>();
  const told = (
    id: keyof RowStory,
    label: string,
    looks: Partial<EditableColumn<Quest>>,
  ): EditableColumn<Quest> => ({
    id,
    label,
    kind: 'computed',
    alignsLeft: true,
    width: 64,
    activate: openFight,
    view(row) {
      const quest = known(row);
      if (quest && !stories.has(quest))
        stories.set(quest, rowStory(evening, quest, refusedIn(quest), actionsOn(quest)[0]?.deal));
      return quest ? stories.get(quest)![id] : { value: '' };
    },
    ...looks,
  });
  const offerColumn = (
    id: 'offer' | 'got',
    actionOn: (quest: Quest) => PlanAction | undefined,
  ): EditableColumn<Quest>[] => {
    const actions = new Map(plan.quests.map((quest) => [quest.id, actionOn(quest)]));
    const column: EditableColumn<Quest> = {
      id,
      label: t(`map.${id}`),
      kind: 'computed',
      alignsLeft: true,
      width: 132,
      grow: 2,
      view(row) {
        const { label, hint, price } = actions.get(row.id) ?? {};
        return { value: '', text: label, detail: price || undefined, hint: price || hint, tone: 'link' };
      },
      activate: (row) => actions.get(row.id)?.run(),
    };
    return [...actions.values()].some(Boolean) ? [column] : [];
  };
  const offers = [
    // A row has room for one offer besides the scrolls to get, and Fight has them all.
    ...offerColumn('offer', (quest) =>
      actionsOn(quest).find(
        ({ kind, deal }) =>
          deal || kind === (offersFor(evening, quest).find((each) => each.kind !== 'got')?.kind ?? 'scrolls'),
      ),
    ),
    ...offerColumn('got', (quest) => {
      const action = actionsOn(quest).find(({ kind }) => kind === 'got');
      return (
        action && {
          ...action,
          price:
            `${scrollsText(plan, countsOf(leftOutReason(evening, quest)!.toGet!.spells))} ${action.price}`.trim(),
        }
      );
    }),
  ];
  const loadoutOf = (row: Quest): ShownVariant | null => {
    const quest = known(row);
    return quest && hasLoadout(evening, quest) ? evening.planOf(quest).variant : null;
  };
  const note = bound<Quest, string | undefined>('note', NOTE, {
    isHarmless: true,
    width: 80,
    grow: 1,
    get: (quest) => quest.note,
    set: ({ id }, text) => changeQuest(id, { note: text }),
  });

  return [
    bound<Quest, string>(
      'name',
      { ...NAME, label: PLAN_COLUMNS.quest.label },
      {
        isHarmless: true,
        width: 120,
        grow: 1,
        get: ({ name }) => name,
        set: ({ id }, name) => changeQuest(id, { name }),
      },
    ),
    bound<Quest, Figure>('reward', PLAN_COLUMNS.reward, {
      hint: t('map.reward.hint'),
      width: 56,
      isAlwaysListed: true,
      get: ({ reward }) => reward ?? null,
      set: ({ id }, reward) => changeQuest(id, PLAN_COLUMNS.reward.set(reward)),
      look: (reward, quest) =>
        reward === null ? { text: formatNumber(rewardOf(quest)), tone: 'muted' } : undefined,
    }),
    told('verdict', t('verdict'), { width: 236, grow: 5.2 }),
    bound<Quest, boolean>(
      'chosen',
      { ...OWNER_COLUMNS.active, label: 'mark.chosen' },
      {
        hint: t('variant.choose.hint'),
        isHarmless: true,
        width: 60,
        get: ({ chosen }) => chosen !== undefined,
        set(quest, isChosen, input) {
          const variant = loadoutOf(quest);
          if (!isChosen) return clearChoice(quest.id);
          if (quest.chosen || !variant) return null;
          // A refusal here turns only this cell red.
          checkFree(planSoFar(input.plan), variant);
          return chooseVariant(variant);
        },
        look: (isChosen, quest) =>
          isChosen || loadoutOf(quest) ? undefined : locked(t('map.nothingToChoose')),
      },
    ),
    told('cast', t('cheapest.cast'), { width: 230, grow: 6 }),
    told('wear', t('cheapest.wear'), { width: 130, grow: 2.5, hint: t('map.wear.hint') }),
    told('cost', t('column.cost'), { alignsLeft: false }),
    ...offers,
    {
      id: 'open',
      label: t('map.open'),
      kind: 'computed',
      alignsLeft: true,
      width: 64,
      view: () => ({ value: '', text: t('map.open'), tone: 'link' }),
      activate: openFight,
    },
    ...(isWide || plan.quests.some((quest) => quest.note) ? [note] : []),
  ];
}
