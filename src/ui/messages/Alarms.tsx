// What keeps an edit from being saved, and a version that waits. Each stays in view for as long as it is true.
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Action } from './notices.tsx';
import { t } from '../../i18n/words.ts';
import { findDeleted } from '../../state/entry.ts';
import { library, useLibrary } from '../app-state.ts';
import { nameOf } from '../wording/names.ts';
import { Banner } from './Banners.tsx';
import { exportBackup, exportPlan } from '../files/files.ts';

export const useUpdate = create<(Action & { text: string }) | null>(() => null);

export function Alarms(): ReactNode {
  const update = useUpdate();
  const trouble = useLibrary((state) => state.trouble);
  const deleted = useLibrary((state) => findDeleted(state, state.view.planId)?.entry);
  const other = useLibrary(({ entries }) => entries[0]!.id);
  return (
    <>
      {update && (
        <Banner
          text={update.text}
          actions={[
            [update.label, update.run],
            [t('close'), () => useUpdate.setState(null, true)],
          ]}
        />
      )}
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
