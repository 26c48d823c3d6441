// What a row of the Map says. Its verdict, spells, gear and cost are those of one loadout.
import { findRow, type Quest } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { formatChance } from '../../i18n/format.ts';
import { listOf } from '../../i18n/lists.ts';
import { costFor } from '../../planner/evening-totals.ts';
import { evaluationOf, type Grade, isOnEdge, standingOf } from '../../planner/standing.ts';
import { type Evening, isBeingImproved, leftOutReason } from '../../planner/evening.ts';
import { isEmpty } from '../../planner/variants.ts';
import type { CellView } from '../grid/types.ts';
import { leftOutText, noRewardText, outdatedText } from '../recommendation/plan-text.ts';
import { blankText } from '../wording/facts-text.ts';
import { gearChangeNames } from '../wording/gear-text.ts';
import { nameOf, namesOf } from '../wording/names.ts';
import { edgeText, gradeText, hasEvening, leftOutMark, otherwiseText } from '../wording/standing-text.ts';
import { obstaclesOf } from '../wording/stock-text.ts';

const TONES: Record<Grade, CellView['tone']> = {
  'sure-win': 'good',
  'sure-if': 'risky',
  'almost-sure': 'risky',
  uncertain: 'risky',
  'likely-loss': 'bad',
  'almost-sure-loss': 'bad',
  'sure-loss': 'bad',
  incomplete: 'muted',
  searching: 'muted',
  'search-failed': 'muted',
  'missing-scrolls': 'warning',
  'gear-cannot-be-worn': 'warning',
};

export type RowStory = Record<'verdict' | 'cast' | 'wear' | 'cost', CellView>;

const NOTHING: CellView = { value: '' };

export function hasLoadout(evening: Evening, quest: Quest): boolean {
  return !leftOutReason(evening, quest) && !isEmpty(evening.planOf(quest).variant);
}

/** The changes from the last row above that has a loadout or, failing that, from the last fight. */
function wearView(evening: Evening, quest: Quest): CellView {
  const { quests, items: all, worn } = evening.plan;
  if (all.length === 0) return NOTHING;
  const above = quests.slice(0, quests.indexOf(quest)).findLast((each) => hasLoadout(evening, each));
  const [before, { items }] = [
    above ? evening.planOf(above).variant.items : worn,
    evening.planOf(quest).variant,
  ];
  const hint = namesOf(all, items) || t('noItems');
  if (!before) return { value: t('gear.count', { count: items.length }), detail: namesOf(all, items), hint };
  const changes = gearChangeNames(all, before, items);
  if (changes.length === 0) return { value: t('map.wear.same'), tone: 'muted', hint };
  return { value: t('map.wear.changes', { count: changes.length }), detail: changes.join(', '), hint };
}

function verdictView(evening: Evening, quest: Quest, refused: number): CellView {
  const { plan } = evening;
  const { variant } = evening.planOf(quest);
  const standing = standingOf(plan, variant);
  const { answer, grade } = standing;
  const value = grade === 'sure-win' ? t('grade.sure-win') : gradeText(standing);
  if (!answer) return { value, tone: 'muted' };
  const doubts = [
    refused > 0 && t(variant.recommended ? 'verdict.unused' : 'verdict.refused', { count: refused }),
    ...obstaclesOf(plan, variant),
    outdatedText(plan, quest),
    edgeText(plan, variant),
    noRewardText(evening, quest),
  ]
    .filter(Boolean)
    .join(' ');
  const hint = `${doubts} ${otherwiseText(standing) ?? ''}`.trim() || undefined;
  if (doubts) return { value, detail: doubts, hint, tone: TONES[grade] === 'bad' ? 'bad' : 'warning' };
  return {
    value,
    detail: isBeingImproved(evening, quest) ? t('mark.improving') : undefined,
    hint,
    tone: TONES[grade],
  };
}

function whyEmpty(evening: Evening, quest: Quest, refused: number): string {
  const { status } = evening.planOf(quest);
  if (status === 'refused') return t('verdict.withheld', { count: refused });
  if (status === 'failed') return t('search.failed');
  if (status !== 'incomplete') return '';
  if (quest.groups.length === 0) return t('map.empty');
  const { plan } = evening;
  const { blanks } = evaluationOf(plan, evening.planOf(quest).variant);
  return t('map.blank', { names: listOf(blanks.map((blank) => blankText(blank, plan, quest))) });
}

/** `refused` is the number of red cells that concern the quest, and `deal` tells of a cheaper or safer loadout. */
export function rowStory(evening: Evening, quest: Quest, refused: number, deal?: string): RowStory {
  const { plan } = evening;
  const { variant } = evening.planOf(quest);
  const { answer, odds } = standingOf(plan, variant);
  const spent: CellView = quest.cast
    ? { value: costFor(evening, [quest]), hint: t('cast.already') }
    : NOTHING;
  const leftOut = leftOutReason(evening, quest);
  if (leftOut) {
    const [why, remedy] = leftOutText(evening, quest, leftOut);
    const detail = isOnEdge(plan, variant)
      ? t('leftOut.spare.noReserve')
      : odds && hasEvening(plan)
        ? t('leftOut.spare', { chance: formatChance(odds) })
        : undefined;
    const verdict: CellView = {
      value: t(leftOutMark(plan)),
      detail: outdatedText(plan, quest) ?? detail,
      tone: 'muted',
    };
    return {
      verdict,
      cast: { value: why, detail: remedy, hint: remedy, tone: 'muted' },
      wear: NOTHING,
      cost: spent,
    };
  }

  const verdict = verdictView(evening, quest, refused);
  if (isEmpty(variant))
    return {
      verdict,
      cast: { value: whyEmpty(evening, quest, refused), tone: 'muted' },
      wear: NOTHING,
      cost: spent,
    };

  const names = variant.spells.map((id, place) => {
    const name = nameOf(findRow(plan.spells, id));
    return place < (quest.cast?.length ?? 0) ? `${name} ✓` : name;
  });
  return {
    verdict,
    cast: { value: names.join(' → ') || t('noSpells'), detail: deal },
    wear: wearView(evening, quest),
    cost: answer ? { value: answer.cost } : spent,
  };
}
