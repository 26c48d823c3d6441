import type { ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { SAMPLE_ID } from '../../state/library.ts';
import { library, useLibrary, useLive } from '../app-state.ts';
import { downloadText } from '../common/download.ts';
import { exportBackup, exportPlan } from './files.ts';
import { startEmptyPlan } from './TopBar.tsx';

function Banner({
  text,
  isError,
  actions,
}: {
  text: string;
  isError?: boolean;
  actions: [label: string, run: () => void][];
}): ReactNode {
  return (
    <div className={isError ? 'banner error' : 'banner'} role={isError ? 'alert' : undefined}>
      <span>{text}</span>
      {actions.map(([label, run]) => (
        <button key={label} type="button" className={isError ? '' : 'link'} onClick={run}>
          {label}
        </button>
      ))}
    </div>
  );
}

export function Banners(): ReactNode {
  const trouble = useLibrary((state) => state.trouble);
  const unreadable = useLibrary((state) => state.unreadable);
  const isSample = useLive(({ planId }) => planId.startsWith(SAMPLE_ID));
  const note = useLive(({ plan }) => plan.note);
  const discard = (id: string): void => {
    if (confirm(t('storage.discardSure'))) library.discardUnreadable(id);
  };
  return (
    <>
      {trouble && (
        <Banner
          isError
          text={t(`storage.${trouble}`)}
          actions={[
            [t('storage.saveFile'), () => exportPlan()],
            [t('plan.backup'), exportBackup],
          ]}
        />
      )}
      {unreadable.map(({ id, text }) => (
        <Banner
          key={id}
          isError
          text={t('storage.unreadable')}
          actions={[
            [t('storage.download'), () => downloadText(`quest-planner-${id}`, 'txt', text)],
            [t('storage.discard'), () => discard(id)],
          ]}
        />
      ))}
      {note && <Banner text={note} actions={isSample ? [[t('plan.startEmpty'), startEmptyPlan]] : []} />}
    </>
  );
}
