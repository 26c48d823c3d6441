// Plans in and out: files and links. A plan that comes in is always a new one.
import type { Plan } from '../../core/plan.ts';
import { formatDay } from '../../i18n/format.ts';
import { describeProblem } from '../../i18n/problems.ts';
import { t } from '../../i18n/words.ts';
import { checkBytes } from '../../io/limits.ts';
import { writeBackup, writePlan } from '../../io/plan-text.ts';
import { InputError, snippet } from '../../io/problem.ts';
import { openEntry } from '../../state/entry.ts';
import { freshName } from '../../state/ids.ts';
import { current, library } from '../app-state.ts';
import { pickFiles } from './browser-files.ts';
import { downloadFile } from './download.ts';
import { withModule } from '../loading/lazy-parts.tsx';
import { notify, notifyRefusal } from '../messages/notices.tsx';
import { openTableImport } from '../tables/table-import/open.tsx';
import { askToPersist, noteBackup } from '../plans/backups.ts';
import { useOffer } from '../sharing/offer.ts';

export function exportPlan(): void {
  const entry = openEntry(library.store.getState());
  downloadFile(entry.plan.name, 'json', writePlan(entry.plan));
  noteBackup([entry]);
}

export function exportWorkbook(): void {
  const { plan, variant } = current();
  void withModule(
    () => import('../../io/tables/export/plan-workbook.ts'),
    ({ writePlanWorkbook }) =>
      writePlanWorkbook(plan, variant).then(
        (bytes) => downloadFile(plan.name, 'xlsx', new Uint8Array(bytes)),
        notifyRefusal,
      ),
  );
}

export function exportBackup(): void {
  library.sync();
  const { entries } = library.store.getState();
  downloadFile(
    `quest-planner-${formatDay(new Date())}`,
    'json',
    writeBackup(entries.map(({ plan }) => plan)),
  );
  noteBackup(entries);
  askToPersist();
}

/** For plans made here. One that comes from outside keeps its name exactly. */
export function addNamedPlan(plan: Plan): void {
  const taken = library.store.getState().entries.map((entry) => entry.plan);
  library.add({ ...plan, name: freshName(plan.name, taken) });
}

interface Source {
  name: string;
  read(this: void): Promise<Plan[]>;
}

/** Every failure is named, whatever became of the others. Says whether all were opened. */
async function bringIn(sources: readonly Source[]): Promise<boolean> {
  const failures: string[] = [];
  const opened: string[] = [];
  let count = 0;
  for (const { name, read } of sources) {
    try {
      const plans = await read();
      for (const plan of plans) library.add(plan);
      count += plans.length;
      opened.push(name);
    } catch (error) {
      const cause = error instanceof InputError ? describeProblem(error.problem) : String(error);
      failures.push(t('import.failed', { source: name, cause }));
    }
  }
  const outcome = count > 0 ? t('import.done', { count }) : t('import.unchanged');
  const which = failures.length > 0 && count > 0 ? `${opened.join(', ')}: ` : '';
  notify([...failures, which + outcome].join('\n'), { isError: failures.length > 0 });
  return failures.length === 0;
}

export async function importFiles(files: readonly File[]): Promise<void> {
  const isTable = ({ name }: File): boolean => /\.(csv|tsv|xlsx?)$/i.test(name);
  const tables = files.filter(isTable);
  const plans = files.filter((file) => !isTable(file));
  if (plans.length > 0) {
    await withModule(
      () => import('../../io/plan-file.ts'),
      async ({ readPlanOrBackup, sizeLimitOf }) => {
        const read = async (file: File): Promise<Plan[]> => {
          checkBytes(file.size, sizeLimitOf(new Uint8Array(await file.slice(0, 1024).arrayBuffer())));
          return readPlanOrBackup(new Uint8Array(await file.arrayBuffer()));
        };
        await bringIn(plans.map((file) => ({ name: snippet(file.name), read: () => read(file) })));
      },
    );
  }
  if (tables.length > 0) openTableImport(tables);
}

export function pickAndImport(): void {
  pickFiles('.json,.txt,.csv,.tsv,.xlsx', (files) => void importFiles(files));
}

export async function openLink(): Promise<void> {
  const { hash } = location;
  if (!hash.startsWith('#plan')) return;
  // The verdict of the plan that was open could be taken for the link's.
  document.body.dataset.opening = '';
  await withModule(
    () => import('../sharing/link-offer.ts'),
    async ({ readFragment, offerFor }) => {
      const { entries, view } = library.store.getState();
      const own = entries.toSorted((a, b) => Number(b.id === view.planId) - Number(a.id === view.planId));
      let sent: Plan | undefined;
      const read = async (): Promise<Plan[]> => [(sent = await readFragment(hash))];
      if (!(await bringIn([{ name: t('import.link'), read }])) || !sent) return;
      // Otherwise a reload would add the plan again.
      history.replaceState(null, '', location.pathname + location.search);
      const offer = offerFor(sent, own);
      useOffer.setState(offer && { ...offer, planId: library.store.getState().view.planId }, true);
    },
  ).finally(() => delete document.body.dataset.opening);
}
