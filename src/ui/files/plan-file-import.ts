// Adds the plans of plan files and backups to the library, and says what came of each.
import type { Plan } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { HEAD_BYTES } from '../../io/file-kind.ts';
import { checkBytes } from '../../io/limits.ts';
import { type PlansInFile, readPlanOrBackup, sizeLimitOf } from '../../io/plan-file.ts';
import { InputError, snippet } from '../../io/problem.ts';
import { counterpartOf, missingPlans } from '../../state/arrivals.ts';
import { addReceived } from '../../state/exchange.ts';
import { library } from '../app-state.ts';
import { type Action, notify } from '../messages/notices.tsx';
import { askAbout, receive } from '../plans/receive.tsx';
import { nameOf } from '../wording/names.ts';
import { failureText, updateActions } from './failure-text.ts';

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
  const opened = new Set<string>();
  const arrivals: Plan[] = [];
  let actions: Action[] = [];
  let [added, known] = [0, 0];
  for (const file of files) {
    const name = snippet(file.name);
    try {
      const { isBackup, plans, refused } = await read(file);
      library.sync();
      const { entries } = library.store.getState();
      const missing = isBackup ? missingPlans(plans, entries) : plans;
      known += plans.length - missing.length;
      for (const plan of missing) {
        if (plan.figuresOnly || counterpartOf(plan, entries)) arrivals.push(plan);
        else {
          addReceived(library, plan);
          opened.add(name);
          added++;
        }
      }
      failures.push(...refusalTexts(name, refused));
    } catch (error) {
      failures.push(failureText(name, error));
      if (actions.length === 0) actions = updateActions(error);
    }
  }
  const figures = arrivals.find(({ figuresOnly }) => figuresOnly);
  const lone =
    figures ?? (arrivals.length === 1 && added + known + failures.length === 0 ? arrivals[0] : undefined);
  if (lone && receive(lone) === 'added') added++;
  const { entries } = library.store.getState();
  const others = arrivals.filter((plan) => plan !== lone && !plan.figuresOnly);
  const differing = missingPlans(others, entries);
  known += others.length - differing.length;
  askAbout(differing);
  if (added + known + failures.length === 0) return;
  const outcome = [
    failures.length > 0 && added > 0 && `${[...opened].join(', ')}:`,
    added > 0 ? t('import.done', { count: added }) : differing.length === 0 && t('import.unchanged'),
    known > 0 && t('import.known', { count: known }),
  ];
  notify([...failures, outcome.filter(Boolean).join(' ')].join('\n'), {
    isError: failures.length > 0,
    actions: actions.length > 0 ? actions : undefined,
  });
}
