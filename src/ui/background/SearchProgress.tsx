import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../i18n/all-words.ts';

export function SearchProgress({
  run: {
    startedAt,
    request: { seconds: limit },
  },
  onCancel,
}: {
  run: { startedAt: number; request: { seconds: number } };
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
      <progress max={limit} value={seconds} aria-label={t('search.progress')} />
      <span className="muted">
        {seconds > limit ? t('search.ending') : t('search.running', { seconds: Math.floor(seconds), limit })}
      </span>
      <button type="button" onClick={onCancel}>
        {t('cancel')}
      </button>
    </div>
  );
}
