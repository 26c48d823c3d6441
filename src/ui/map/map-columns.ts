import type { Prospects } from '../../advice/prospects.ts';
import { type Figure, findRow, type Plan, type Quest, rewardOf, type Variant } from '../../core/plan.ts';
import { formatChance, formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { NAME, NOTE } from '../../io/tables/columns/column.ts';
import { PLAN_COLUMNS } from '../../io/tables/columns/plan.ts';
import { saysNone } from '../../io/tables/texts.ts';
import type { Option } from '../../io/tables/columns/column.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { changeQuest } from '../../state/edits/quests.ts';
import { planSoFar } from '../../state/edits/steps.ts';
import { adoptVariant, checkFree, chooseVariant, clearChoice } from '../../state/edits/variants.ts';
import { type Grade, leadingVariant, standingOf } from '../../state/standing.ts';
import { castOn, usableFor } from '../../state/stock.ts';
import { variantsOf } from '../../state/variants.ts';
import { current, show } from '../app-state.ts';
import { gradeText } from '../answer/Chance.tsx';
import { typedOption } from '../tables/cell-context.ts';
import { leastCostText } from '../wording/least-cost.ts';
import { namesOf, variantName } from '../wording/names.ts';
import { showSheet } from '../navigation/sheet.ts';
import { obstaclesOf } from '../wording/stock-text.ts';
import type { CellView } from '../grid/types.ts';
import { bound, type EditableColumn, headingOf } from '../tables/columns.ts';
import { foundVariant } from '../variant-actions.ts';
import type { ProspectState } from './use-prospects.ts';

const TONES: Record<Grade, CellView['tone']> = {
  'sure-win': 'good',
  'almost-sure': undefined,
  uncertain: undefined,
  'likely-loss': 'bad',
  'sure-loss': 'bad',
  incomplete: 'muted',
  'no-scrolls': 'warning',
  'too-late': 'warning',
};

interface Choice {
  /** What it would reserve. */
  spells: Variant['spells'];
  change: Edit;
}

function openFight(quest: Quest): void {
  show({ questId: quest.id, variantId: leadingVariant(current().plan, quest).id });
  showSheet('fight');
}

/** A sure loss is not offered. */
function choicesFor(plan: Plan, questId: string, state: ProspectState): Option<Choice>[] {
  const found =
    typeof state === 'object' && state.sureWin.reached
      ? foundVariant(questId, state.sureWin, castOn(plan, questId).length)
      : null;
  const own = variantsOf(plan, questId).filter(
    (variant) => !['sure-loss', 'incomplete', 'too-late'].includes(standingOf(plan, variant).grade),
  );
  return [
    ...(found
      ? [
          {
            text: t('map.sureWin'),
            value: { spells: found.spells, change: adoptVariant(found, { isChosen: true, isShown: false }) },
          },
        ]
      : []),
    ...own.map((variant) => {
      const { answer, grade } = standingOf(plan, variant);
      return {
        text: variantName(plan, variant),
        detail: gradeText(answer, grade),
        value: { spells: variant.spells, change: chooseVariant(variant) },
      };
    }),
    { text: t('map.unchosen'), value: { spells: [], change: clearChoice(questId) } },
  ];
}

function sureWinView(
  plan: Plan,
  questId: string,
  { sureWin: { reached, proved, spells, odds, leastCost } }: Prospects,
): CellView {
  const tone = reached ? undefined : 'bad';
  const found = reached ? namesOf(plan.spells, spells, ' → ') || t('noSpells') : t('map.noneFound');
  if (proved) {
    const isHeldElsewhere = plan.spells.some(({ id, count }) => usableFor(plan, questId, id) < count);
    const hopeless = t(isHeldElsewhere ? 'map.hopeless.free' : 'map.hopeless');
    const best = odds.winningRolls > 0 ? t('map.atBest', { chance: formatChance(odds) }) : hopeless;
    return { value: reached ? found : best, tone };
  }
  if (leastCost === Infinity) return { value: leastCostText(leastCost, 100), tone };
  return { value: t(leastCost > 0 ? 'map.least' : 'map.unproved', { found, cost: leastCost }), tone };
}

/** `plan` is the deferred one, which may lack a quest that was just added. */
export function mapColumns(
  plan: Plan,
  prospectOf: (questId: string) => ProspectState,
  refusedIn: (questId: string) => number,
): EditableColumn<Quest>[] {
  const answered = (id: string, view: (prospect: Prospects) => CellView, explains = false): CellView => {
    const state = prospectOf(id);
    return typeof state === 'string'
      ? { value: explains ? t(`map.${state}`) : '', tone: 'muted' }
      : view(state);
  };
  const verdictView = ({ id }: Quest): CellView => {
    const quest = findRow(plan.quests, id);
    if (!quest) return { value: '' };
    const standing = standingOf(plan, leadingVariant(plan, quest));
    const value = gradeText(standing.answer, standing.grade);
    const count = refusedIn(id);
    const doubts = [
      ...(count > 0 ? [t('verdict.refused', { count })] : []),
      ...obstaclesOf(plan, id, standing),
    ];
    return doubts.length > 0
      ? { value, tone: 'warning', hint: doubts.join(' ') }
      : { value, tone: TONES[standing.grade] };
  };
  const choices = (id: string): Option<Choice>[] =>
    findRow(plan.quests, id) ? choicesFor(plan, id, prospectOf(id)) : [];

  const columns: EditableColumn<Quest>[] = [
    bound<Quest, string>(
      'name',
      { ...NAME, label: PLAN_COLUMNS.quest.label },
      {
        width: 110,
        get: ({ name }) => name,
        set: ({ id }, name) => changeQuest(id, { name }),
      },
    ),
    {
      id: 'open',
      label: t('map.open'),
      kind: 'computed',
      alignsLeft: true,
      width: 58,
      view: () => ({ value: '', text: t('map.open'), tone: 'link' }),
    },
    {
      id: 'verdict',
      label: t('verdict'),
      hint: t('map.verdict.hint'),
      kind: 'computed',
      alignsLeft: true,
      width: 200,
      grow: 1,
      view: verdictView,
    },
    {
      ...headingOf('chosen', PLAN_COLUMNS.chosen),
      hint: t('variant.choose.hint'),
      isAlwaysListed: true,
      width: 130,
      grow: 2,
      view({ id, chosen }) {
        const variant = findRow(plan.variants, chosen);
        if (variant) return { value: variantName(plan, variant) };
        // The verdict beside it is then the best variant's.
        const quest = findRow(plan.quests, id);
        const name = quest && leadingVariant(plan, quest).name;
        return { value: '', text: name ? t('map.choose.best', { name }) : t('map.choose'), tone: 'muted' };
      },
      suggestions: (quest) => (quest ? choices(quest.id) : []),
      edit({ id, chosen }, text, input) {
        if (saysNone(text)) return clearChoice(id);
        const variant = findRow(plan.variants, chosen);
        if (variant && !input.isPicked && text === variantName(plan, variant)) return null;
        const { spells, change } = typedOption(text, choices(id), Boolean(chosen));
        // An earlier row of the same paste may have taken the scrolls.
        checkFree(planSoFar(input.plan), { quest: id, spells });
        return change;
      },
    },
    bound<Quest, Figure>('reward', PLAN_COLUMNS.reward, {
      hint: t('map.reward.hint'),
      width: 66,
      get: ({ reward }) => reward ?? null,
      set: ({ id }, reward) => changeQuest(id, { reward: reward ?? undefined }),
      look: (reward, quest) =>
        reward === null ? { text: formatNumber(rewardOf(quest)), tone: 'muted' } : undefined,
    }),
    {
      id: 'unaided',
      label: t('map.unaided'),
      hint: t('map.unaided.hint'),
      kind: 'computed',
      width: 116,
      view: ({ id }) =>
        answered(id, ({ unaided: { odds, proved } }) => ({
          value: (100 * odds.winningRolls) / odds.rolls,
          text: `${castOn(plan, id).length > 0 ? `${t('map.unaided.cast')} ` : ''}${proved ? '' : '≥ '}${formatChance(odds)}`,
        })),
    },
    {
      id: 'spells',
      label: t('map.sureWin'),
      hint: t('map.sureWin.hint'),
      kind: 'computed',
      alignsLeft: true,
      width: 170,
      grow: 7,
      view: ({ id }) => answered(id, (prospect) => sureWinView(plan, id, prospect), true),
    },
    {
      id: 'cost',
      label: t('map.cost'),
      kind: 'computed',
      width: 68,
      view: ({ id }) => answered(id, ({ sureWin: { reached, cost } }) => ({ value: reached ? cost : '' })),
    },
    bound<Quest, string | undefined>('note', NOTE, {
      width: 80,
      grow: 1,
      get: ({ note }) => note,
      set: ({ id }, note) => changeQuest(id, { note }),
    }),
  ];
  return columns.map((column) => (column.kind === 'computed' ? { ...column, activate: openFight } : column));
}
