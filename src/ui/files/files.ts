// Plans in and out: files and links. A plan that comes in changes another only at the player's word.
import { formatDay } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { TABLE_FILES } from '../../io/file-kind.ts';
import { writeBackup, writePlan } from '../../io/plan-text.ts';
import { openEntry } from '../../state/entry.ts';
import { sendPlan } from '../../state/exchange.ts';
import { current, library } from '../app-state.ts';
import { notify } from '../messages/notices.tsx';
import { pickFiles } from './browser-files.ts';
import { downloadFile } from './download.ts';
import { closeDialog } from '../overlays/dialog.tsx';
import { withModule } from '../loading/lazy-parts.tsx';
import { askToPersist, noteBackup } from '../plans/backups.ts';

export function warnOfRedCells(): void {
  const count = current().evening.refused.length;
  if (count > 0) notify(t('share.refused', { count }));
}

export function exportPlan(): void {
  const entry = openEntry(library.store.getState());
  downloadFile(entry.plan.name, 'json', writePlan(sendPlan(library, entry)));
  noteBackup([entry]);
  warnOfRedCells();
}

export function exportBackup(): void {
  library.sync();
  const { entries } = library.store.getState();
  downloadFile(
    `quest-planner-${formatDay(new Date())}`,
    'json',
    writeBackup(entries.map((entry) => sendPlan(library, entry))),
  );
  noteBackup(entries);
  askToPersist();
}

export function importFiles(files: readonly File[]): Promise<void> {
  return withModule(
    () => import('./file-import.ts'),
    ({ importByContent }) => importByContent(files),
  );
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
