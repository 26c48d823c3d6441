import type { ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { describePlan } from '../../state/edits/plan.ts';
import { exampleOf } from '../../state/example.ts';
import { library, useLibrary, useLive, usePlanId } from '../app-state.ts';
import { edit } from '../editing.ts';
import { downloadFile } from '../files/download.ts';
import { useOffer } from '../sharing/offer.ts';
import { leaveExample, ownPlanFrom, startEmptyPlan } from '../plans/new-plan.ts';

export function Banner({
  text,
  isError,
  isWarning,
  actions,
}: {
  text: string;
  isError?: boolean;
  isWarning?: boolean;
  actions: [label: string, run: () => void][];
}): ReactNode {
  return (
    <div
      className={`banner ${isError ? 'error' : isWarning ? 'warning' : ''}`}
      role={isError ? 'alert' : undefined}
    >
      <span>{text}</span>
      {actions.map(([label, run]) => (
        <button key={label} type="button" className={isError ? '' : 'link'} onClick={run}>
          {label}
        </button>
      ))}
    </div>
  );
}

/** The example's note turns into an offer once the player types his own fight over it. */
function PlanNote(): ReactNode {
  const { planId, plan } = useLive((live) => live);
  if (!plan.note) return null;
  if (!exampleOf(plan)) return <Banner text={plan.note} actions={[]} />;
  if (!ownPlanFrom(plan))
    return <Banner text={plan.note} actions={[[t('plan.startEmpty'), startEmptyPlan]]} />;
  const keep = (): unknown => edit(planId, describePlan({ note: undefined }), t('example.kept'));
  return (
    <Banner
      isWarning
      text={t('example.leaks')}
      actions={[
        [t('example.leave'), leaveExample],
        [t('example.keep'), keep],
      ]}
    />
  );
}

export function Banners(): ReactNode {
  const unreadable = useLibrary((state) => state.unreadable);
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
      <PlanNote />
    </>
  );
}
