// Two folded lines under the verdict: whether it survives other readings of the rules, and how much is missing or to spare.
import { Ruler, ShieldAlert, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Fight } from '../../core/fight.ts';
import { STATS } from '../../core/plan.ts';
import type { Trust } from '../../advice/readings.ts';
import type { Shortfall } from '../../advice/shortfall.ts';
import { formatChance, formatChange, formatNumber, formatPercent, formatSigned } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { currentEvaluation, shownAnswer } from '../../state/current.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { useDeferred } from '../app-state.ts';
import { readingsText } from '../wording/readings-text.ts';
import { showRules } from '../rules/show-rules.tsx';
import { useJob } from '../background/use-job.ts';

function TrustLine({ trust }: { trust: Trust }): ReactNode {
  const { readings, worst } = trust;
  const own = readings[0]!;
  const isWorse = worst !== own && formatChance(worst.odds) !== formatChance(own.odds);
  const isSame = readings.every(({ odds }) => formatChance(odds) === formatChance(own.odds));
  const text = isWorse
    ? t('trust.worst', {
        readings: readingsText(worst.rules, worst.changed),
        chance: formatChance(worst.odds),
      })
    : t(isSame ? 'trust.holds' : 'trust.noWorse');
  return (
    <details className={isWorse ? 'doubt' : ''}>
      <summary>
        {isWorse ? <ShieldAlert /> : <ShieldCheck />} <span>{text}</span>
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

function ShortfallLine({ shortfall, hero }: { shortfall: Shortfall; hero: Fight['hero'] }): ReactNode {
  // Rounded to the safe side.
  const percent =
    shortfall.percent === null ? null : Math.ceil(Number((shortfall.percent * 10).toFixed(6))) / 10 || 0;
  const summary =
    percent === null
      ? t('shortfall.never')
      : t(percent > 0 ? 'shortfall.missing' : percent < 0 ? 'shortfall.spare' : 'shortfall.exact', {
          percent: formatPercent(Math.abs(percent) / 100),
        });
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

export default function Safety(): ReactNode {
  const deferred = useDeferred();
  const fight = shownAnswer(deferred) && currentEvaluation(deferred)!.fight;
  const { answer, isLate } = useJob(
    'safety',
    fight,
    PRIORITY.verdict,
    JSON.stringify([deferred.planId, deferred.variant]),
  );
  return (
    <div className={isLate ? 'safety stale' : 'safety'}>
      {answer && <TrustLine trust={answer.trust} />}
      {answer && fight && <ShortfallLine shortfall={answer.shortfall} hero={fight.hero} />}
    </div>
  );
}
