// The offline copy, and the way from one version of the planner to the next.
import { t } from '../../i18n/all-words.ts';
import { isUnsaved } from '../../state/entry.ts';
import { library } from '../app-state.ts';
import { currentDraft } from '../inputs/draft.ts';
import { useUpdate } from '../messages/Alarms.tsx';
import { notify } from '../messages/notices.tsx';

const RETRY_MS = 1000;
/** A version that is found this soon after a reload starts by itself. */
const AFTER_RELOAD_MS = 10_000;

/** Plans and red cells outlive a reload. An open cell or dialog, and a plan that the storage refused, would not. */
function hasOpenWork(): boolean {
  return (
    Boolean(currentDraft() ?? document.querySelector('dialog[open]')) ||
    library.store.getState().entries.some(isUnsaved)
  );
}

function reloadWhenIdle(): void {
  if (hasOpenWork()) setTimeout(reloadWhenIdle, RETRY_MS);
  else location.reload();
}

/** Every tab then reloads, since the old version's files are gone. */
function activate(worker: ServiceWorker): void {
  worker.postMessage({ type: 'SKIP_WAITING' });
}

export async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const follow = (worker: ServiceWorker | null): void => {
    const isAtStart = performance.now() < AFTER_RELOAD_MS;
    // With none active this is a first visit, even if the worker of a copy higher up the path has the page.
    if (!worker || !registration.active) return;
    const hear = (): void => {
      if (worker.state === 'activated') reloadWhenIdle();
      if (worker.state !== 'installed') return;
      const isUntouched = library.store.getState().entries.every(({ history }) => history.past.length === 0);
      if (isAtStart && entry?.type === 'reload' && isUntouched && !hasOpenWork()) activate(worker);
      else
        useUpdate.setState(
          { text: t('update.ready'), label: t('update.now'), run: () => activate(worker) },
          true,
        );
    };
    hear();
    worker.addEventListener('statechange', hear);
  };
  // The browser looks for an update by itself, so one may be waiting or installing by now.
  follow(registration.installing ?? registration.waiting);
  registration.addEventListener('updatefound', () => follow(registration.installing));
  const look = (): Promise<unknown> => registration.update().catch(() => {});
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void look();
  });
  await look();
}

/** For a link or a file that this version cannot read. The link opens again in the new one. */
export async function updateNow(link?: string): Promise<void> {
  const keepLink = (): void => {
    if (link) history.replaceState(history.state, '', link);
  };
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration?.active) {
    keepLink();
    return location.reload();
  }
  await registration.update().catch(() => {});
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return void notify(t('update.none'), { isError: true });
  keepLink();
  const hear = (): void => {
    if (worker.state === 'installed') activate(worker);
  };
  hear();
  worker.addEventListener('statechange', hear);
}
