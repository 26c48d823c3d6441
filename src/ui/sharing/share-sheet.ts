// The system's own sheet for sending to a chat or another device, where the browser has one.
import { t } from '../../i18n/all-words.ts';
import { writePlan } from '../../io/plan-text.ts';
import { openEntry, outgoing } from '../../state/entry.ts';
import { library } from '../app-state.ts';
import { fileOf } from '../files/download.ts';
import { notify } from '../messages/notices.tsx';

export function canSend(data: ShareData): boolean {
  return navigator.canShare?.(data) ?? 'share' in navigator;
}

export function send(data: ShareData): void {
  navigator.share(data).catch((error: unknown) => {
    const isCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!isCancelled) notify(t('share.failed'), { isError: true });
  });
}

/** Chrome sends no JSON. The import tells a plan by its content, so it goes as text. */
export function planAsFile(): ShareData {
  const entry = openEntry(library.store.getState());
  return { files: [fileOf(entry.plan.name, 'txt', writePlan(outgoing(entry)))] };
}
