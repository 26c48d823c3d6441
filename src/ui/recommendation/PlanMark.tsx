import { Hourglass, type LucideIcon, Moon, Pin, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { isBeingImproved, markOf, type PlanMark as Mark } from '../../state/tonight.ts';
import type { ShownVariant } from '../../state/variants.ts';
import { useLive } from '../app-state.ts';

const ICONS: Record<Mark, LucideIcon> = { chosen: Pin, recommended: Star, 'left-out': Moon };

/** Says that the variant is its quest's plan, and which kind of plan. */
export function PlanMark({ variant }: { variant: ShownVariant }): ReactNode {
  const mark = useLive(({ tonight, quest }) => quest && markOf(tonight, quest, variant));
  const isImproving = useLive(({ tonight, quest }) => quest !== null && isBeingImproved(tonight, quest));
  if (!mark) return null;
  const Icon = isImproving ? Hourglass : ICONS[mark];
  return (
    <span className={`plan-mark ${mark}`} data-improving={isImproving || undefined}>
      <Icon />
      <span className="word">{t(mark === 'recommended' ? mark : `mark.${mark}`)}</span>{' '}
      {isImproving && <i>{t('mark.improving')}</i>}
    </span>
  );
}
