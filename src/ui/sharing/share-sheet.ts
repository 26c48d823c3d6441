// The system's own sheet for sending to a chat or another device, where the browser has one.
import type { Plan } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { writePlan } from '../../io/plan-text.ts';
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
export function asFile(plan: Plan): ShareData {
  return { files: [fileOf(plan.name, 'txt', writePlan(plan))] };
}
