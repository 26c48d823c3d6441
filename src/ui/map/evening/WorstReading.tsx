import { ShieldAlert } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { fightOf } from '../../../core/fight.ts';
import { t } from '../../../i18n/all-words.ts';
import { formatChance } from '../../../i18n/format.ts';
import { PRIORITY } from '../../../jobs/queue.ts';
import type { PlannedQuest } from '../../../search/evening.ts';
import { useDeferred } from '../../app-state.ts';
import { useJob } from '../../background/use-job.ts';

/** The cheapest win has little to spare, so another reading of the unsure rules often makes it a gamble. */
export function WorstReading({ planned: { id, spells, items, odds } }: { planned: PlannedQuest }): ReactNode {
  const { plan, planId } = useDeferred();
  const fight = useMemo(() => fightOf(plan, { quest: id, spells, items }), [plan, id, spells, items]);
  const { answer, isStale } = useJob('trust', fight, PRIORITY.sheet, `${planId} ${id}`);
  const chance = answer && !isStale ? formatChance(answer.worst.odds) : null;
  if (chance === null || chance === formatChance(odds)) return null;
  return (
    <p className="evening-doubt">
      <ShieldAlert /> {t('evening.worst', { chance })}
    </p>
  );
}
