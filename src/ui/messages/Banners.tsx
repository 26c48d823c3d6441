import type { ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { openEntry, SAMPLE_KEY } from '../../state/entry.ts';
import { library, useLibrary, useLive, usePlanId } from '../app-state.ts';
import { downloadFile } from '../files/download.ts';
import { useOffer } from '../sharing/offer.ts';
import { startEmptyPlan } from '../plans/new-plan.ts';

export function Banner({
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
  const unreadable = useLibrary((state) => state.unreadable);
  const isSample = useLibrary((state) => openEntry(state).key.startsWith(SAMPLE_KEY));
  const note = useLive(({ plan }) => plan.note);
  const planId = usePlanId();
  const offer = useOffer((made) => (made?.planId === planId ? made : null));
  const discard = (key: string): void => {
    if (confirm(t('storage.discardSure'))) library.discardUnreadable(key);
  };
  return (
    <>
      {unreadable.map(({ key, text }) => (
        <Banner
          key={key}
          isError
          text={t('storage.unreadable')}
          actions={[
            [t('storage.download'), () => downloadFile(`quest-planner-${key}`, 'txt', text)],
            [t('storage.discard'), () => discard(key)],
          ]}
        />
      ))}
      {offer && (
        <Banner
          text={offer.text}
          actions={[
            [offer.label, offer.run],
            [t('close'), () => useOffer.setState(null, true)],
          ]}
        />
      )}
      {note && <Banner text={note} actions={isSample ? [[t('plan.startEmpty'), startEmptyPlan]] : []} />}
    </>
  );
}
