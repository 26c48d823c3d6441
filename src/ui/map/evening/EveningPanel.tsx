import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { t } from '../../../i18n/all-words.ts';
import { eveningSearch } from '../../../jobs/evening-queue.ts';
import type { Search } from '../../../jobs/searches.ts';
import { type EveningWishes, overspentByKept } from '../../../state/evening-request.ts';
import { useDeferred } from '../../app-state.ts';
import { nameOf } from '../../wording/names.ts';
import { SearchProgress } from '../../background/SearchProgress.tsx';
import { Boundary } from '../../errors/Boundary.tsx';
import { boundsText } from './evening-text.ts';
import { closeEvening, isOutdated, searchEvening, useEvening } from './evening-state.ts';
import { EveningForm } from './EveningForm.tsx';
import { EveningQuests } from './EveningQuests.tsx';
import { EveningRest } from './EveningRest.tsx';
import { EveningSummary } from './EveningSummary.tsx';
import './evening.css';

type Status = 'stale' | 'proved' | 'soFar' | 'unproved' | 'cancelled' | 'failed';

function statusOf({ status, answer }: Search<'evening'>): Status {
  if (answer?.proved) return 'proved';
  if (status === 'running') return 'soFar';
  return status === 'done' ? 'unproved' : status;
}

function statusText(status: Status, hasAnswer: boolean): string {
  if (status === 'unproved') return t('evening.unproved');
  return status === 'soFar' && !hasAnswer ? t('evening.starting') : t(`search.${status}`);
}

/** An outdated answer is put away, since it may name quests and scrolls that are gone. Undo brings it back. */
function Outcome({ search, wishes }: { search: Search<'evening'>; wishes: EveningWishes }): ReactNode {
  const isStale = isOutdated(useDeferred().plan, wishes);
  const status = isStale ? 'stale' : statusOf(search);
  const answer = isStale ? null : search.answer;
  const isCalm = status === 'proved' || status === 'soFar' || status === 'unproved';
  return (
    <>
      {answer && <EveningSummary answer={answer} wishes={wishes} />}
      <div className={isCalm ? 'muted' : 'message warning spread'}>
        <p>
          <span role="status">{statusText(status, answer !== null)}</span>{' '}
          {answer && !answer.proved && boundsText(answer)}
        </p>
        {!isCalm && (
          <button type="button" onClick={() => searchEvening()}>
            {t('evening.again')}
          </button>
        )}
      </div>
      {search.status === 'running' && (
        <SearchProgress startedAt={search.startedAt} onCancel={eveningSearch.cancel} />
      )}
      {answer && <EveningQuests answer={answer} chance={wishes.chance} />}
      {answer && <EveningRest answer={answer} />}
    </>
  );
}

export function EveningPanel(): ReactNode {
  const { plan, planId } = useDeferred();
  const evening = useEvening();
  const search = useStore(eveningSearch.store, (searches) => searches.evening);

  // Only the button brings the panel into view: on opening, and with the first answer. Coming back to the sheet does not.
  const frame = useRef<HTMLElement>(null);
  const shown = useRef({ opened: evening.serial, answered: evening.serial });
  const hasAnswer = Boolean(search?.answer);
  useEffect(() => {
    const moment = hasAnswer ? 'answered' : 'opened';
    if (shown.current[moment] === evening.serial) return;
    shown.current = { ...shown.current, opened: evening.serial, [moment]: evening.serial };
    if (!hasAnswer) frame.current?.focus({ preventScroll: true });
    if (frame.current?.contains(document.activeElement)) frame.current.scrollIntoView({ block: 'nearest' });
  }, [evening.serial, hasAnswer]);

  if (evening.planId !== planId) return null;
  const { chance, kept } = evening;
  const overspent = overspentByKept(plan, kept);
  return (
    <section ref={frame} className="card panel evening" aria-label={t('evening')} tabIndex={-1}>
      <header className="spread">
        <h2>{t('evening')}</h2>
        <button type="button" className="icon" aria-label={t('close')} onClick={closeEvening}>
          <X />
        </button>
      </header>
      <EveningForm />
      {overspent.length > 0 ? (
        <p role="status" className="message warning">
          {t('evening.overspent', { names: overspent.map(nameOf).join(', ') })}
        </p>
      ) : (
        <Boundary>
          {search && chance !== null && <Outcome search={search} wishes={{ chance, kept }} />}
        </Boundary>
      )}
    </section>
  );
}
