// What each thing is worth to a variant, worked out in the background.
import { useMemo } from 'react';
import type { LoadoutList, Worth, Worths } from '../../advice/worth.ts';
import { type Plan, rowById } from '../../core/plan.ts';
import { sharesSlot } from '../../core/targets.ts';
import { formatChance, formatChange } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { worthsRequest } from '../../planner/questions.ts';
import { type Obstacle, obstacleTo } from '../../planner/standing.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { useDeferred } from '../app-state.ts';
import { type JobState, useJob } from '../background/use-job.ts';
import type { CellView } from '../grid/types.ts';
import { idleText } from '../wording/idle-text.ts';
import type { EditableColumn } from './columns.ts';
import type { EffectRow } from './effect-rows.ts';

export function useWorths(planId: string, plan: Plan, variant: ShownVariant | null): JobState<'worths'> {
  const request = useMemo(() => variant && worthsRequest(plan, variant), [plan, variant]);
  return useJob('worths', request, PRIORITY.sheet, `${planId} ${variant?.id}`);
}

/** What would stand in the variant's way after a click on the thing's tick. */
export function obstacleIfSwitched(
  plan: Plan,
  variant: ShownVariant,
  list: LoadoutList,
  id: string,
): Obstacle | null {
  const isDisplaced = (other: string): boolean =>
    other === id || (list === 'items' && sharesSlot(rowById(plan.items, other), rowById(plan.items, id)));
  const kept = variant[list].filter((other) => !isDisplaced(other));
  return obstacleTo(plan, { ...variant, [list]: variant[list].includes(id) ? kept : [...kept, id] });
}

function gainView({ gain, switched, isOn }: Worth, { own }: Worths): CellView {
  if (!switched || gain === 0 || switched.ratio === own.ratio) return { value: '', text: '–', tone: 'muted' };
  if (gain === null) return { value: '', text: (isOn ? own : switched).ratio === null ? '∞' : '–' };
  return {
    value: Number((gain * 100).toFixed(2)),
    text: formatChange(gain, gain >= 1 ? 0 : 1),
    tone: gain < 0 ? 'bad' : isOn ? undefined : 'good',
  };
}

function chanceView({ isOn, switched, idle, gain }: Worth, obstacle: Obstacle | null): CellView {
  if (idle && !gain) return { value: idleText(idle), tone: 'muted' };
  if (!switched) return { value: t('worth.blank'), tone: 'muted' };
  if (obstacle) return { value: t(`worth.${obstacle}`), tone: 'muted' };
  const chance = formatChance(switched);
  const value = Number(((100 * switched.winningRolls) / switched.rolls).toFixed(2));
  return isOn
    ? { value, text: t('worth.without', { chance }) }
    : { value, text: t('worth.with', { chance }), tone: 'muted' };
}

/** For the variant on screen: each spell's gain, and the chance that a click on its tick gives. */
export function useWorthColumns(): { columns: EditableColumn<EffectRow>[]; isLate: boolean } {
  const { planId, plan, variant } = useDeferred();
  const { answer: worths, isLate } = useWorths(planId, plan, variant);
  const columns = useMemo((): EditableColumn<EffectRow>[] => {
    const viewBy =
      (view: (worth: Worth, row: EffectRow) => CellView) =>
      (row: EffectRow): CellView => {
        const worth = row.index === 0 ? worths?.lists.spells.get(row.owner.id) : undefined;
        return worth ? view(worth, row) : { value: '' };
      };
    const chanceOf = (worth: Worth, { owner }: EffectRow): CellView =>
      chanceView(worth, variant && obstacleIfSwitched(plan, variant, 'spells', owner.id));
    return [
      {
        id: 'gain',
        label: t('column.gain'),
        hint: t('column.gain.hint'),
        kind: 'computed',
        width: 58,
        view: viewBy((worth, row) => {
          const { text, value } = chanceOf(worth, row);
          return { ...gainView(worth, worths!), hint: text ?? String(value) };
        }),
      },
      {
        id: 'without',
        label: t('column.without'),
        hint: t('column.without.hint'),
        kind: 'computed',
        alignsLeft: true,
        width: 94,
        grow: 3,
        view: viewBy(chanceOf),
      },
    ];
  }, [worths, plan, variant]);
  return { columns, isLate };
}
