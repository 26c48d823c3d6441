import { t } from '../../i18n/all-words.ts';
import { notify } from '../messages/notices.tsx';

/** A new version waits until every tab is closed, so it never interrupts an edit. */
export async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  const announce = (): void => {
    // With none active this is a first visit, even if the worker of a copy higher up the path has the page.
    if (registration.waiting && registration.active) notify(t('update.ready'));
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', announce);
  // The browser looks for an update by itself, so one may be waiting or installing by now.
  announce();
  follow();
  registration.addEventListener('updatefound', follow);
}
