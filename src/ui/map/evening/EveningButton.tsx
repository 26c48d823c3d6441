import { MoonStar } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../i18n/all-words.ts';
import { useLive } from '../../app-state.ts';
import { openEvening } from './evening-state.ts';

export function EveningButton(): ReactNode {
  const hasMonsters = useLive(({ plan }) => plan.quests.some(({ groups }) => groups.length > 0));
  return (
    <span className="searches">
      <button type="button" className="primary" disabled={!hasMonsters} onClick={openEvening}>
        <MoonStar /> {t('evening.plan')}
      </button>
    </span>
  );
}
