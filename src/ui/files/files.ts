// Plans in and out: files and links. A plan that comes in replaces another only at the player's word.
import type { Plan } from '../../core/plan.ts';
import { formatDay } from '../../i18n/format.ts';
import { HEAD_BYTES, kindOfFile, TABLE_FILES } from '../../io/file-kind.ts';
import { LIMITS } from '../../io/limits.ts';
import { linkIn } from '../../io/link-text.ts';
import { writeBackup, writePlan } from '../../io/plan-text.ts';
import { openEntry, outgoing } from '../../state/entry.ts';
import { freshName } from '../../state/ids.ts';
import { current, library } from '../app-state.ts';
import { pickFiles } from './browser-files.ts';
import { downloadFile } from './download.ts';
import { closeDialog } from '../overlays/dialog.tsx';
import { withModule } from '../loading/lazy-parts.tsx';
import { openTableImport } from '../tables/table-import/open.tsx';
import { askToPersist, noteBackup } from '../plans/backups.ts';

export function exportPlan(): void {
  const entry = openEntry(library.store.getState());
  downloadFile(entry.plan.name, 'json', writePlan(outgoing(entry)));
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
  downloadFile(`quest-planner-${formatDay(new Date())}`, 'json', writeBackup(entries.map(outgoing)));
  noteBackup(entries);
  askToPersist();
}

/** For plans made here. One that comes from outside keeps its name exactly. */
export function addNamedPlan(plan: Plan): void {
  const taken = library.store.getState().entries.map((entry) => entry.plan);
  library.add({ ...plan, name: freshName(plan.name, taken) });
}

/** A text that is called JSON and is not gets the plan reader's word on what is wrong. So does a file that cannot be read. */
async function contentOf(file: File): Promise<'plan' | 'link' | 'table'> {
  const head = await file
    .slice(0, HEAD_BYTES)
    .arrayBuffer()
    .catch(() => null);
  const kind = head ? kindOfFile(new Uint8Array(head)) : 'json';
  if (kind === 'text' && linkIn(new TextDecoder().decode(head!))) return 'link';
  return kind === 'json' || (kind === 'text' && /\.json$/i.test(file.name)) ? 'plan' : 'table';
}

export async function importFiles(files: readonly File[]): Promise<void> {
  const contents = await Promise.all(files.map(contentOf));
  const filesOf = (content: (typeof contents)[number]): File[] =>
    files.filter((_, place) => contents[place] === content);
  const [plans, tables] = [filesOf('plan'), filesOf('table')];
  for (const file of filesOf('link')) await openLink(linkIn(await file.slice(0, LIMITS.fileBytes).text())!);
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

/** For a dialog that was given a link. */
export function openLinkInstead(hash: string): void {
  closeDialog();
  void openLink(hash);
}
