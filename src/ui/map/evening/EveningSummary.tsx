import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { reachesChance } from '../../../core/judgement.ts';
import { t } from '../../../i18n/all-words.ts';
import { eveningSearch } from '../../../jobs/evening-queue.ts';
import type { EveningAnswer } from '../../../search/evening.ts';
import { adoptEvening } from '../../../state/edits/adopt-evening.ts';
import { betterChoices, type EveningWishes, isAdopted } from '../../../state/evening-request.ts';
import { current, useDeferred } from '../../app-state.ts';
import { edit } from '../../editing.ts';
import { isOutdated } from './evening-state.ts';
import { gainText } from './evening-text.ts';

interface Props {
  answer: EveningAnswer;
  wishes: EveningWishes;
}

function Adoption({ answer, wishes }: Props): ReactNode {
  const { plan, planId } = useDeferred();
  if (isAdopted(plan, answer, wishes.kept))
    return (
      answer.quests.length > 0 && (
        <p className="good">
          <Check /> {t('evening.isAdopted')}
        </p>
      )
    );
  const better = betterChoices(plan, answer, wishes);
  if (better) return <p className="muted">{t('evening.outdone', better)}</p>;
  const adopt = (): void => {
    // The click itself may have ended an edit, which the panel is about to show.
    if (isOutdated(current().plan, wishes)) return;
    // What is on screen must stay what was adopted.
    eveningSearch.cancel();
    edit(planId, adoptEvening(answer, wishes, t('evening')), t('evening.adopted'));
  };
  return (
    <button type="button" className="primary" title={t('evening.adopt.hint')} onClick={adopt}>
      {t('evening.adopt')}
    </button>
  );
}

export function EveningSummary({ answer, wishes }: Props): ReactNode {
  const { quests, unfought, reward, cost } = answer;
  const won = quests.filter(({ odds }) => reachesChance(odds, wishes.chance)).length;
  return (
    <div className="evening-summary">
      <div>
        <p className="lead">
          <strong>
            {t('evening.totals', { count: won, all: quests.length + unfought.length, reward, cost })}
          </strong>
        </p>
        {won > 0 && <p>{gainText(answer)}</p>}
      </div>
      <Adoption answer={answer} wishes={wishes} />
    </div>
  );
}
