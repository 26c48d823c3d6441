import { t } from '../../i18n/all-words.ts';
import { describeProblem } from '../../i18n/problems.ts';
import { InputError } from '../../io/problem.ts';
import type { Action } from '../messages/notices.tsx';
import { updateNow } from '../startup/offline.ts';

/** A newer release may also add keys to the same version. */
const OF_NEWER_RELEASE = ['newer-version', 'unknown-key'];

/** Why a file or a link did not open. Nobody can mend a link, so a place inside it is not named. */
export function failureText(source: string, error: unknown, isLink = false): string {
  if (!(error instanceof InputError)) return t('import.failed', { source, cause: String(error) });
  const { place, code } = error.problem;
  const cause =
    isLink && place && code !== 'newer-version'
      ? t('link.unreadable')
      : describeProblem(isLink ? { ...error.problem, place: undefined } : error.problem);
  return t('import.failed', { source, cause });
}

export function updateActions(error: unknown, link?: string): Action[] {
  const mayHelp =
    error instanceof InputError &&
    (OF_NEWER_RELEASE.includes(error.problem.code) || (link && error.problem.place));
  return mayHelp ? [{ label: t('update.now'), run: () => void updateNow(link) }] : [];
}
