import { type LucideIcon, Moon, Pin, Star } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import type { Current } from '../../state/current.ts';
import { isBeingImproved, markOf, type PlanMark as Mark } from '../../planner/evening.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { leftOutMark } from '../wording/standing-text.ts';

const ICONS: Record<Mark, LucideIcon> = { chosen: Pin, recommended: Star, 'left-out': Moon };

const Label = memo(function Label({ mark, text }: { mark: Mark; text: string }): ReactNode {
  const Icon = ICONS[mark];
  return (
    <>
      <Icon />
      <span className="word">{text}</span>{' '}
    </>
  );
});

/** Says that the variant is its quest's plan, and which kind of plan. */
export function PlanMark({
  shown: { evening, quest },
  variant,
}: {
  shown: Current;
  variant: ShownVariant;
}): ReactNode {
  const mark = quest && markOf(evening, quest, variant);
  if (!mark) return null;
  const isImproving = isBeingImproved(evening, quest);
  return (
    <span className={`plan-mark ${mark}`} data-improving={isImproving || undefined}>
      <Label
        mark={mark}
        text={t(mark === 'left-out' ? leftOutMark(evening.plan) : mark === 'chosen' ? 'mark.chosen' : mark)}
      />
      <i>{isImproving ? t('mark.improving') : ''}</i>
    </span>
  );
}
