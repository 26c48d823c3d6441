import { ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n/all-words.ts';
import { lacksBackup } from '../../state/backups.ts';
import { useLibrary } from '../app-state.ts';
import { closeDialog, Dialog, openDialog } from '../overlays/dialog.tsx';
import { useBackups } from './backups.ts';
import { exportBackup } from '../files/files.ts';

function BackupDialog(): ReactNode {
  const backUp = (): void => {
    exportBackup();
    closeDialog();
  };
  return (
    <Dialog title={t('backup.title')}>
      <p>{t('backup.why')}</p>
      <footer>
        <button type="button" onClick={closeDialog}>
          {t('backup.later')}
        </button>
        <button type="button" className="primary" data-first onClick={backUp}>
          {t('plan.backup')}
        </button>
      </footer>
    </Dialog>
  );
}

/** It stands in the top bar's free room, so that it moves nothing and takes no key. */
export default function BackupReminder(): ReactNode {
  const { times, isPersisted, now } = useBackups();
  const isDue = useLibrary(({ entries }) => lacksBackup(entries, times, now));
  if (isPersisted !== false || !isDue) return null;
  return (
    <button
      type="button"
      className="quiet reminder"
      aria-label={t('backup.reminder')}
      title={t('backup.why')}
      onClick={() => openDialog(<BackupDialog />)}
    >
      <ShieldAlert /> <span className="long">{t('backup.reminder')}</span>
      <span className="short">{t('backup.short')}</span>
    </button>
  );
}
