// Adds the plans of plan files and backups to the library, and says what came of each.
import { t } from '../../i18n/all-words.ts';
import { HEAD_BYTES } from '../../io/file-kind.ts';
import { checkBytes } from '../../io/limits.ts';
import { type PlansInFile, readPlanOrBackup, sizeLimitOf } from '../../io/plan-file.ts';
import { InputError, snippet } from '../../io/problem.ts';
import { missingPlans } from '../../state/arrivals.ts';
import { library } from '../app-state.ts';
import { notify } from '../messages/notices.tsx';
import { nameOf } from '../wording/names.ts';
import { failureText } from './failure-text.ts';

/** More would push the notice off a phone's screen. */
const MOST_NAMED = 5;

async function read(file: File): Promise<PlansInFile> {
  checkBytes(file.size, sizeLimitOf(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer())));
  return readPlanOrBackup(new Uint8Array(await file.arrayBuffer()));
}

function refusalTexts(file: string, refused: PlansInFile['refused']): string[] {
  const texts = refused
    .slice(0, MOST_NAMED)
    .map((plan) =>
      failureText(t('import.planOf', { name: nameOf(plan), file }), new InputError(plan.problem)),
    );
  return refused.length > MOST_NAMED ? [...texts, t('more', { count: refused.length - MOST_NAMED })] : texts;
}

export async function importPlanFiles(files: readonly File[]): Promise<void> {
  const failures: string[] = [];
  const opened: string[] = [];
  let [added, known] = [0, 0];
  for (const file of files) {
    const name = snippet(file.name);
    try {
      const { isBackup, plans, refused } = await read(file);
      library.sync();
      const fresh = isBackup ? missingPlans(plans, library.store.getState().entries) : plans;
      for (const plan of fresh) library.add(plan);
      added += fresh.length;
      known += plans.length - fresh.length;
      if (fresh.length > 0) opened.push(name);
      failures.push(...refusalTexts(name, refused));
    } catch (error) {
      failures.push(failureText(name, error));
    }
  }
  const outcome = [
    failures.length > 0 && added > 0 && `${opened.join(', ')}:`,
    added > 0 ? t('import.done', { count: added }) : t('import.unchanged'),
    known > 0 && t('import.known', { count: known }),
  ];
  notify([...failures, outcome.filter(Boolean).join(' ')].join('\n'), { isError: failures.length > 0 });
}
