// Plans in and out: files and links. A plan that comes in never replaces another.
import type { Plan } from '../../core/plan.ts';
import { formatDay } from '../../i18n/format.ts';
import { HEAD_BYTES, kindOfFile, TABLE_FILES } from '../../io/file-kind.ts';
import { writeBackup, writePlan } from '../../io/plan-text.ts';
import { openEntry } from '../../state/entry.ts';
import { freshName } from '../../state/ids.ts';
import { current, library } from '../app-state.ts';
import { pickFiles } from './browser-files.ts';
import { downloadFile } from './download.ts';
import { withModule } from '../loading/lazy-parts.tsx';
import { openTableImport } from '../tables/table-import/open.tsx';
import { askToPersist, noteBackup } from '../plans/backups.ts';

export function exportPlan(): void {
  const entry = openEntry(library.store.getState());
  downloadFile(entry.plan.name, 'json', writePlan(entry.plan));
  noteBackup([entry]);
}

export function exportWorkbook(): void {
  const shown = current();
  void withModule(
    () => import('./workbook-export.ts'),
    ({ saveWorkbook }) => saveWorkbook(shown),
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

/** A text that is called JSON and is not gets the plan reader's word on what is wrong. So does a file that cannot be read. */
async function isPlanFile(file: File): Promise<boolean> {
  const head = await file
    .slice(0, HEAD_BYTES)
    .arrayBuffer()
    .catch(() => null);
  const kind = head ? kindOfFile(new Uint8Array(head)) : 'json';
  return kind === 'json' || (kind === 'text' && /\.json$/i.test(file.name));
}

export async function importFiles(files: readonly File[]): Promise<void> {
  const arePlans = await Promise.all(files.map(isPlanFile));
  const [plans, tables] = [true, false].map((isPlan) =>
    files.filter((_, place) => arePlans[place] === isPlan),
  ) as [File[], File[]];
  if (plans.length > 0) {
    await withModule(
      () => import('./plan-file-import.ts'),
      ({ importPlanFiles }) => importPlanFiles(plans),
    );
  }
  if (tables.length > 0) openTableImport(tables);
}

export function pickAndImport(): void {
  pickFiles(`.json,${TABLE_FILES}`, (files) => void importFiles(files));
}

export async function openLink(hash: string): Promise<void> {
  // The verdict of the plan that was open could be taken for the link's.
  document.body.dataset.opening = '';
  await withModule(
    () => import('../sharing/link-offer.ts'),
    ({ openFragment }) => openFragment(hash),
  ).finally(() => delete document.body.dataset.opening);
}
