import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../i18n/all-words.ts';
import { SEARCH_SECONDS } from '../../jobs/searches.ts';

export function SearchProgress({
  startedAt,
  onCancel,
}: {
  startedAt: number;
  onCancel: () => void;
}): ReactNode {
  const [now, setNow] = useState(startedAt);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 200);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, now - startedAt) / 1000;
  return (
    <div className="row">
      <progress max={SEARCH_SECONDS} value={seconds} aria-label={t('search.progress')} />
      <span className="muted">
        {seconds > SEARCH_SECONDS
          ? t('search.ending')
          : t('search.running', { seconds: Math.floor(seconds), limit: SEARCH_SECONDS })}
      </span>
      <button type="button" onClick={onCancel}>
        {t('cancel')}
      </button>
    </div>
  );
}
