import type { ReactNode } from 'react';
import type { Answer } from '../../core/evaluate.ts';
import { formatMargin } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';

/** The margin and its luck band against the losing line, which is always in the middle. */
export function LuckBar({ ratio, band }: Pick<Answer, 'ratio' | 'band'>): ReactNode {
  if (ratio === null || band === null) return null;
  // On a scale of logarithms, twice as strong and half as strong are equally far from the line.
  const logOf = (value: number): number => Math.max(-30, Math.min(30, Math.log(value)));
  const reach = Math.max(0.42, ...band.map((value) => Math.abs(logOf(value)))) * 1.32;
  const at = (value: number): number => 50 + (50 * logOf(value)) / reach;
  const [worst, best] = band.map(formatMargin) as [string, string];
  return (
    <div className="luck">
      <div
        className="luck-bar"
        role="img"
        aria-label={t('luck.picture', { margin: formatMargin(ratio), worst, best })}
      >
        <span className="losing">{t('luck.lose')}</span>
        <span className="winning">{t('luck.win')}</span>
        <i className="band" style={{ left: `${at(band[0])}%`, width: `${at(band[1]) - at(band[0])}%` }} />
        <i className="pin" style={{ left: `${at(ratio)}%` }} />
      </div>
      <p className="spread">
        <span>
          {t('margin')} <strong>{formatMargin(ratio)}</strong>
        </span>
        <span className="muted">{t('luck.range', { worst, best })}</span>
      </p>
    </div>
  );
}
