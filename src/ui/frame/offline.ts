import { t } from '../../i18n/words.ts';
import { notify } from '../common/notices.tsx';

/** A new version waits until every tab is closed, so it never interrupts an edit. */
async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  registration.addEventListener('updatefound', () => {
    const next = registration.installing;
    next?.addEventListener(
      'statechange',
      () => next.state === 'installed' && navigator.serviceWorker.controller && notify(t('update.ready')),
    );
  });
}

export function keepOffline(): void {
  // Without it the app still works, only not offline.
  if (import.meta.env.PROD && 'serviceWorker' in navigator)
    addEventListener('load', () => setTimeout(() => void register().catch(() => {}), 500));
}
