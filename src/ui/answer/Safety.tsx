// The quiet lines under the verdict: what else could change it, and how much is missing or to spare.
import { Ruler, ShieldAlert } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Reading } from '../../advice/readings.ts';
import type { Fight } from '../../core/fight.ts';
import { reachesChance } from '../../core/judgement.ts';
import { STATS } from '../../core/plan.ts';
import type { Shortfall } from '../../advice/shortfall.ts';
import { safetyOf } from '../../core/safety.ts';
import { formatChance, formatChange, formatNumber, formatPercent, formatSigned } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { evaluationOf, standingOf } from '../../planner/standing.ts';
import { useDeferred } from '../app-state.ts';
import { PlannedFor } from '../safety/PlannedFor.tsx';
import { readingsText } from '../wording/readings-text.ts';
import { showRules } from '../rules/show-rules.tsx';
import { useJob } from '../background/use-job.ts';
import { guessesText, rangeText } from '../wording/safety-text.ts';

function ReadingsLine({ readings, isCounted }: { readings: Reading[]; isCounted: boolean }): ReactNode {
  const range = rangeText(readings);
  if (!range) return null;
  const isDoubt = !isCounted && readings[0]!.changed.length > 0;
  return (
    <details className={isDoubt ? 'doubt' : ''}>
      <summary>
        <ShieldAlert /> <span>{range}</span>
      </summary>
      <table>
        <caption>{t('trust.hint')}</caption>
        <tbody>
          {readings.map(({ rules, changed, odds }) => (
            <tr key={String(changed)}>
              <th scope="row">{readingsText(rules, changed) || t('trust.own')}</th>
              <td className="figure">{formatChance(odds)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" className="link" onClick={showRules}>
        {t('rules.explain')}
      </button>
    </details>
  );
}

/** `reserve` is null for a fight that misses the asked chance. */
function ShortfallLine({
  shortfall,
  reserve,
  hero,
}: {
  shortfall: Shortfall;
  reserve: number | null;
  hero: Fight['hero'];
}): ReactNode {
  // Rounded to the safe side.
  const percent =
    shortfall.percent === null ? null : Math.ceil(Number((shortfall.percent * 10).toFixed(6))) / 10 || 0;
  const summary =
    reserve !== null
      ? t(percent !== null && percent <= 0 ? 'shortfall.spare' : 'shortfall.little', {
          percent: formatPercent(reserve / 100),
        })
      : percent === null
        ? t('shortfall.never')
        : t('shortfall.missing', { percent: formatPercent(percent / 100) });
  return (
    <details>
      <summary>
        <Ruler /> <span>{summary}</span>
      </summary>
      <table>
        <caption>{t('shortfall.hint')}</caption>
        <tbody>
          {STATS.map((stat) => (
            <tr key={stat}>
              <th scope="row">{t(`shortfall.${stat}`)}</th>
              <td className="figure">
                {shortfall[stat] === null
                  ? t('shortfall.none')
                  : `${formatNumber(shortfall[stat])} (${formatSigned(shortfall[stat] - hero[stat]!, 3)})`}
              </td>
            </tr>
          ))}
          <tr>
            <th scope="row">{t('shortfall.both')}</th>
            <td className="figure">{percent === null ? t('shortfall.none') : formatChange(percent / 100)}</td>
          </tr>
        </tbody>
      </table>
    </details>
  );
}

export default function Doubts(): ReactNode {
  const { planId, plan, variant } = useDeferred();
  const standing = variant && standingOf(plan, variant);
  const fight = standing?.answer && !standing.obstacle ? evaluationOf(plan, variant!).fight : null;
  const request = useMemo(() => fight && { fight, safety: safetyOf(plan) }, [fight, plan]);
  const { answer, isLate } = useJob('safety', request, PRIORITY.verdict, JSON.stringify([planId, variant]));
  return (
    <div className="safety">
      {answer && request && (
        <div className={isLate ? 'stale' : undefined}>
          <ShortfallLine
            shortfall={answer.shortfall}
            reserve={reachesChance(standing!.odds, request.safety.chance) ? answer.reserve : null}
            hero={request.fight.hero}
          />
          <ReadingsLine readings={answer.readings} isCounted={request.safety.allReadings} />
          <p className="muted">{guessesText(answer.guesses)}</p>
        </div>
      )}
      <PlannedFor />
    </div>
  );
}
