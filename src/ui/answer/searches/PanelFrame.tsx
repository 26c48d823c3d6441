import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { t } from '../../../i18n/all-words.ts';
import type { Run } from '../../../jobs/controller.ts';
import { SearchProgress } from '../../background/SearchProgress.tsx';
import { Boundary } from '../../errors/Boundary.tsx';
import { closePanel, type SearchName, usePanel } from './panel.ts';
import { cancelSearch } from './searches.ts';

interface Props {
  title: string;
  search: Run<SearchName> | null;
  isStale: boolean;
  /** Null while blanks stand in the way. */
  onAgain: (() => void) | null;
  form?: ReactNode;
  children: ReactNode;
}

export function PanelFrame({ title, search, isStale, onAgain, form, children }: Props): ReactNode {
  const frame = useRef<HTMLElement>(null);
  const serial = usePanel((state) => state.serial);
  useEffect(() => {
    if (serial > 0) frame.current?.focus({ preventScroll: true });
    frame.current?.scrollIntoView({ block: 'nearest' });
  }, [serial]);

  // The first answer brings its buttons into view. A later answer could move the buttons from under a click.
  const scrolled = useRef<number>(null);
  const isDone = search?.status === 'done' && !isStale;
  useEffect(() => {
    if (!isDone || scrolled.current === serial) return;
    scrolled.current = serial;
    frame.current?.querySelector('footer')?.scrollIntoView({ block: 'nearest' });
  }, [isDone, serial]);

  const isRunning = search?.status === 'running';
  let state: 'stale' | 'blank' | 'cancelled' | 'failed' | 'soFar' | 'proved' | 'unproved' = search?.answer
    ?.proved
    ? 'proved'
    : isRunning
      ? 'soFar'
      : 'unproved';
  if (search?.status === 'failed' || (search?.status === 'cancelled' && state !== 'proved'))
    state = search.status;
  if (isStale) state = onAgain ? 'stale' : 'blank';
  const isSettled = state === 'proved' || state === 'soFar';

  return (
    <section ref={frame} className="card panel" aria-label={title} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        <button type="button" className="icon" aria-label={t('close')} onClick={closePanel}>
          <X />
        </button>
      </header>
      {form}
      {isRunning && <SearchProgress run={search} onCancel={cancelSearch} />}
      <p role="status" className={isSettled ? 'muted' : 'message warning spread'}>
        {t(`search.${state}`)}
        {!isSettled && onAgain && (
          <button type="button" onClick={onAgain}>
            {t('search.again')}
          </button>
        )}
      </p>
      <fieldset disabled={isStale} className={isStale ? 'outdated' : ''}>
        <Boundary>{children}</Boundary>
      </fieldset>
    </section>
  );
}
