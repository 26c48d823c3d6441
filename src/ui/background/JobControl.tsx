import type { ReactNode } from 'react';
import { t } from '../../i18n/all-words.ts';

interface Props {
  job: { ask?: () => void; stop?: () => void };
  label: string;
  /** How many of how many parts are done. */
  progress?: [done: number, all: number];
}

/** The button that starts a long job, and then its progress with the way to stop it. */
export function JobControl({ job: { ask, stop }, label, progress }: Props): ReactNode {
  if (!ask && !stop) return null;
  return (
    <>
      {stop && (
        <progress max={progress && progress[1] + 1} value={progress?.[0]} aria-label={t('search.progress')} />
      )}
      <button type="button" className="quiet" onClick={ask ?? stop}>
        {ask ? label : t('job.stop')}
      </button>
    </>
  );
}
