import { TrendingUp } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { findRow, MAX_WORN } from '../../core/plan.ts';
import { formatChange, formatSigned } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { mapPlan } from '../../state/requests.ts';
import { useLive, useDeferred } from '../app-state.ts';
import { nameOf } from '../wording/names.ts';
import { someNames } from '../wording/some-names.ts';
import { useJob } from '../background/use-job.ts';
import { Boundaries, Boundary } from '../errors/Boundary.tsx';
import { Warning } from '../messages/Warning.tsx';
import { OwnersSection } from '../tables/OwnersSection.tsx';
import { useWorthColumns } from '../tables/worth.tsx';
import { wearBestGear } from '../wear-best-gear.ts';
import { Matchups } from './Matchups.tsx';

function NextLevelTip(): ReactNode {
  const { plan, planId, tonight } = useDeferred();
  const request = useMemo(() => mapPlan(tonight), [tonight]);
  const { answer, isLate } = useJob('nextLevel', request, PRIORITY.variants, planId);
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

function SlotlessNote(): ReactNode {
  const items = useLive(({ plan }) => plan.items);
  const ids = items.filter(({ slot }) => !slot).map(({ id }) => id);
  return (
    ids.length > 1 && (
      <p className="message">{t('gear.slotless', { max: MAX_WORN, names: someNames(items, ids) })}</p>
    )
  );
}

export default function HeroSheet(): ReactNode {
  const { columns, isLate } = useWorthColumns();
  const variant = useLive((live) => (live.plan.items.length > 0 ? live.variant : null));
  const wearBest = variant && (
    <button type="button" className="quiet" onClick={() => wearBestGear(variant)}>
      {t('gear.best')}
    </button>
  );
  return (
    <div className="stack" data-stale-worth={isLate || undefined}>
      <Boundaries>
        <OwnersSection list="items" computed={columns} tools={wearBest}>
          {variant?.items.length === 0 && !variant.recommended && <Warning>{t('gear.none')}</Warning>}
          <SlotlessNote />
        </OwnersSection>
        <OwnersSection list="abilities" computed={columns}>
          <Boundary>
            <NextLevelTip />
          </Boundary>
        </OwnersSection>
        <OwnersSection list="advisors" computed={columns} />
        <Matchups />
      </Boundaries>
    </div>
  );
}
