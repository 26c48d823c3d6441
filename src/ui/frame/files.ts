// Plans in and out: files and links. What comes in is always a new plan.
import type { Plan } from '../../core/plan.ts';
import { checkBytes } from '../../io/limits.ts';
import { writeBackup, writePlan } from '../../io/plan-text.ts';
import { InputError } from '../../io/problem.ts';
import { pickFile } from '../common/browser-files.ts';
import { describeProblem } from '../../i18n/problems.ts';
import { t } from '../../i18n/words.ts';
import { freshName } from '../../state/edits/rows.ts';
import { current, library } from '../app-state.ts';
import { downloadText } from '../common/download.ts';
import { notify } from '../common/notices.tsx';
import { openTableImport } from '../sheet/table-import/open.tsx';

export function exportPlan(plan: Plan = current().plan): void {
  downloadText(plan.name, 'json', writePlan(plan));
}

export function exportBackup(): void {
  downloadText(
    `quest-planner-${new Date().toISOString().slice(0, 10)}`,
    'json',
    writeBackup(library.store.getState().entries.map(({ plan }) => plan)),
  );
}

/** For plans made here. One that comes from outside keeps its name exactly. */
export function addNamedPlan(plan: Plan): void {
  library.add({
    ...plan,
    name: freshName(
      plan.name,
      library.store.getState().entries.map((entry) => entry.plan),
    ),
  });
}

async function bringIn(source: string, read: () => Promise<Plan[]>): Promise<boolean> {
  try {
    const plans = await read();
    for (const plan of plans) library.add(plan);
    notify(t('import.done', { count: plans.length }));
    return true;
  } catch (error) {
    const cause = error instanceof InputError ? describeProblem(error.problem) : String(error);
    notify(t('import.failed', { source, cause }), { isError: true });
    return false;
  }
}

export async function importFile(file: File): Promise<void> {
  if (/\.(csv|tsv|xlsx?)$/i.test(file.name)) return openTableImport(file);
  await bringIn(file.name, async () => {
    const { readPlanOrBackup, sizeLimitOf } = await import('../../io/plan-file.ts');
    checkBytes(file.size, sizeLimitOf(new Uint8Array(await file.slice(0, 1024).arrayBuffer())));
    return readPlanOrBackup(new Uint8Array(await file.arrayBuffer()));
  });
}

export function pickAndImport(): void {
  pickFile('.json,.txt,.csv,.tsv,.xlsx', (file) => void importFile(file));
}

export async function openLink(): Promise<void> {
  const { hash } = location;
  if (!hash.startsWith('#plan')) return;
  const isOpened = await bringIn(t('import.link'), async () => [
    await (await import('../../io/link.ts')).readFragment(hash),
  ]);
  // Otherwise a reload would add the plan again.
  if (isOpened) history.replaceState(null, '', location.pathname + location.search);
}
