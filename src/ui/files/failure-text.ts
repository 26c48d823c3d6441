import { t } from '../../i18n/all-words.ts';
import { describeProblem } from '../../i18n/problems.ts';
import { InputError } from '../../io/problem.ts';

/** Why a file or a link did not open. */
export function failureText(source: string, error: unknown): string {
  const cause = error instanceof InputError ? describeProblem(error.problem) : String(error);
  return t('import.failed', { source, cause });
}
