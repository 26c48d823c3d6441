// What keeps an edit from being saved. It stays in view for as long as it is true.
import type { ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { findDeleted } from '../../state/entry.ts';
import { library, useLibrary } from '../app-state.ts';
import { nameOf } from '../wording/names.ts';
import { Banner } from './Banners.tsx';
import { exportBackup, exportPlan } from '../files/files.ts';

export function Alarms(): ReactNode {
  const trouble = useLibrary((state) => state.trouble);
  const deleted = useLibrary((state) => findDeleted(state, state.view.planId)?.entry);
  const other = useLibrary(({ entries }) => entries[0]!.id);
  return (
    <>
      {trouble && (
        <Banner
          isError
          text={t(`storage.${trouble}`)}
          actions={[
            [t('storage.saveFile'), exportPlan],
            [t('plan.backup'), exportBackup],
          ]}
        />
      )}
      {deleted && (
        <Banner
          isError
          text={t('sync.deleted', { name: nameOf(deleted.plan) })}
          actions={[
            [t('trash.restore'), () => library.restore(deleted.id)],
            [t('sync.leave'), () => library.show({ planId: other })],
          ]}
        />
      )}
    </>
  );
}
