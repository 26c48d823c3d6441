// What each thing is worth to the variant on screen, worked out in the background.
import { TrendingUp } from 'lucide-react';
import { createContext, type ReactNode, useMemo } from 'react';
import { withOneQuest } from '../../core/excerpt.ts';
import { findRow, type OwnerList } from '../../core/plan.ts';
import { isTargeted } from '../../core/targets.ts';
import type { Idleness, Worth, Worths } from '../../advice/worth.ts';
import { formatChance, formatChange, formatPercent, formatSigned } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { shownAnswer } from '../../state/current.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { mapPlan } from '../../state/requests.ts';
import { useSettled } from '../app-state.ts';
import { nameOf, targetText } from '../common/names.ts';
import { useJob } from '../common/use-job.ts';
import type { CellView } from '../grid/types.ts';
import type { Column } from './columns.ts';
import type { EffectRow } from './effect-rows.ts';

export const WorthsContext = createContext<Worths | null>(null);

export function WorthsProvider({ children }: { children: ReactNode }): ReactNode {
  const settled = useSettled();
  const request = useMemo(() => {
    const { plan, variant } = settled;
    return variant && shownAnswer(settled) ? { plan: withOneQuest(plan, variant.quest), variant } : null;
  }, [settled]);
  const { answer, isLate } = useJob(
    'worths',
    request,
    PRIORITY.sheet,
    `${settled.planId} ${settled.variant?.id}`,
  );
  return (
    <div className="sheet" data-stale-worth={isLate || undefined}>
      <WorthsContext value={answer}>{children}</WorthsContext>
    </div>
  );
}

function idleText(idle: Idleness): string {
  if (idle.why === 'rounds-to-none')
    return t('idle.rounds-to-none', { percent: formatPercent(idle.percent / 100), count: idle.count });
  if (!('target' in idle)) return t(`idle.${idle.why}`);
  if (idle.why === 'no-target' && idle.target?.marked) return t('idle.unticked');
  return isTargeted(idle.target)
    ? t(`idle.${idle.why}`, { target: targetText(idle.target) })
    : t('idle.no-monsters');
}

function worthView({ isOn, switched, change, idle }: Worth, { own }: Worths): CellView {
  if (!switched) return { value: t('worth.blank'), tone: 'muted' };
  if (idle) return { value: idleText(idle), tone: 'muted' };
  const chance = switched.winningRolls === own.winningRolls ? '' : formatChance(switched);
  const amount = change === null ? '' : formatChange(change, change >= 1 ? 0 : 1);
  if (!amount && !chance)
    return {
      value:
        switched.ratio === own.ratio
          ? t('worth.same')
          : t(isOn ? 'worth.without' : 'worth.with', { change: switched.ratio === null ? '+∞' : '−∞' }),
      tone: 'muted',
    };
  const text = t(isOn ? 'worth.without' : 'worth.with', {
    change: [amount, chance].filter(Boolean).join(' → '),
  });
  return {
    value: change === null ? text : Number((change * 100).toFixed(2)),
    text,
    tone: (switched.winningRolls - own.winningRolls || (change ?? 0)) > 0 ? 'good' : undefined,
    hint: t(isOn ? 'worth.without.hint' : 'worth.with.hint', {
      change: amount || '–',
      chance: formatChance(switched),
    }),
  };
}

export function worthColumn(list: OwnerList, worths: Worths | null): Column<EffectRow> {
  return {
    id: 'worth',
    label: t('column.worth'),
    hint: t('column.worth.hint'),
    kind: 'computed',
    alignsLeft: true,
    width: 152,
    grow: 3,
    view({ owner, index }) {
      const worth = index === 0 ? worths?.lists[list].get(owner.id) : undefined;
      return worth ? worthView(worth, worths!) : { value: '' };
    },
  };
}

export function NextLevelTip(): ReactNode {
  const { plan, planId } = useSettled();
  const { answer, isLate } = useJob(
    'nextLevel',
    useMemo(() => mapPlan(plan), [plan]),
    PRIORITY.variants,
    planId,
  );
  if (!answer) return null;
  const gain =
    answer.chanceGain > 0.0005
      ? t('nextLevel.chance', { points: formatSigned(answer.chanceGain * 100) })
      : '';
  return (
    <p className={isLate ? 'message stale' : 'message'}>
      <TrendingUp />{' '}
      {t('nextLevel', {
        name: nameOf(findRow(plan.abilities, answer.id)),
        level: answer.level,
        change: formatChange(answer.ratioGain),
        gain,
      })}
    </p>
  );
}
