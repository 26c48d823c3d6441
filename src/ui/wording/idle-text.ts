import type { Idleness } from '../../advice/idleness.ts';
import { pluralSizeName } from '../../catalog/terms.ts';
import { MAX_WORN, type Target } from '../../core/plan.ts';
import { isTargeted } from '../../core/targets.ts';
import { t } from '../../i18n/all-words.ts';
import { formatPercent } from '../../i18n/format.ts';
import { language } from '../../i18n/language.ts';
import { targetText } from './names.ts';

/** The target as a plural noun. */
function monstersText({ kinds, sizes }: Target = {}): string {
  if (!sizes?.length) return targetText({ kinds, marked: !kinds?.length });
  const sized = t('idle.sized', { sizes: sizes.map((size) => pluralSizeName(size, language())).join(' / ') });
  return kinds?.length ? `${sized} (${targetText({ kinds })})` : sized;
}

export function idleText(idle: Idleness): string {
  if (idle.why === 'rounds-to-none')
    return t('idle.rounds-to-none', { percent: formatPercent(idle.percent / 100), count: idle.count });
  if (!('target' in idle)) return t(`idle.${idle.why}`, { max: MAX_WORN });
  if (idle.why === 'no-target' && idle.target?.marked) return t('idle.unticked');
  return isTargeted(idle.target)
    ? t(`idle.${idle.why}`, { target: monstersText(idle.target) })
    : t('idle.no-monsters');
}
