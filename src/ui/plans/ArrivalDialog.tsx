// Another version of a plan arrives. It is merged, or where that cannot be, the player picks one or keeps both.
import { type ReactNode, useMemo, useState } from 'react';
import type { Plan } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { formatMoment } from '../../i18n/format.ts';
import { notesOf, questionsOf } from '../../io/tables/import/findings-text.ts';
import { arrivalOf } from '../../state/arrivals.ts';
import { replacePlan } from '../../state/edits/plan.ts';
import { addReceived, takeReceived } from '../../state/exchange.ts';
import { library, useLibrary } from '../app-state.ts';
import { editOrThrow } from '../editing.ts';
import { notify } from '../messages/notices.tsx';
import { Warning } from '../messages/Warning.tsx';
import { closeDialog, Dialog, useSaving } from '../overlays/dialog.tsx';
import { useOffer } from '../sharing/offer.ts';
import { nameOf, planLabels } from '../wording/names.ts';
import { MergePreview } from './MergePreview.tsx';

export function keepBoth(sent: Plan): void {
  addReceived(library, sent);
  notify(t('import.done', { count: 1 }));
}

function Choice({ sent, count, onDone }: { sent: Plan; count: string; onDone(this: void): void }): ReactNode {
  const { attempt, refusal } = useSaving();
  const [answers, setAnswers] = useState({});
  const entries = useLibrary((state) => state.entries);
  const own = entries.find(({ identity }) => identity === sent.id);
  const arrival = useMemo(
    () => own && arrivalOf(sent, own, library.storage.readVersions(own.identity)),
    [sent, own],
  );
  const merged = useMemo(() => arrival?.merged(answers), [arrival, answers]);
  const name = (own && planLabels(entries).get(own.id)) ?? nameOf(sent);
  const time = sent.modified === undefined ? 0 : Date.parse(sent.modified);
  const isOlder = arrival?.relation === 'older' || (own !== undefined && time < own.edited);

  const take = (plan: Plan, done: string): void =>
    takeReceived(library, own!, sent, () => {
      library.show({ planId: own!.id });
      useOffer.setState(null, true);
      if (!editOrThrow(own!.id, replacePlan(plan, own!.plan), done).step) notify(done);
    });
  const button = (label: string, run: () => void, isPrimary = false): ReactNode => (
    <button
      type="button"
      className={isPrimary ? 'primary' : ''}
      data-first={isPrimary || undefined}
      onClick={() => attempt(run) && onDone()}
    >
      {label}
    </button>
  );
  const version = (label: string, at: number, other: number): ReactNode => (
    <li>
      {label}: {at > 0 ? formatMoment(at) : t('replace.undated')}{' '}
      {other > 0 && at > other && <strong>{t('replace.newer')}</strong>}
    </li>
  );
  if (own && merged)
    return (
      <Dialog title={t('merge.title', { name }) + count} className="wide">
        <p className="muted">{t(merged.questions.length > 0 ? 'merge.hint.asked' : 'merge.hint')}</p>
        <MergePreview
          before={own.plan}
          after={merged.plan}
          questions={questionsOf(merged)}
          notes={notesOf(merged)}
          onAnswer={(given) => setAnswers({ ...answers, ...given })}
        />
        {refusal}
        <footer>
          {button(t('replace.both'), () => keepBoth(sent))}
          {button(
            t('merge'),
            () =>
              take(
                merged.plan,
                t(merged.plan === arrival?.replacement ? 'merge.done' : 'merge.done.sendBack'),
              ),
            true,
          )}
        </footer>
      </Dialog>
    );
  return (
    <Dialog title={t('replace.title', { name }) + count} className="wide">
      {own && arrival && (
        <>
          <Warning>{t(arrival.relation === 'older' ? 'replace.older' : 'replace.unrelated')}</Warning>
          <ul>
            {version(t('replace.own'), own.edited, time)}
            {version(t('replace.sent'), time, own.edited)}
          </ul>
          <MergePreview before={own.plan} after={arrival.replacement} isReplacement />
        </>
      )}
      {refusal}
      <footer>
        {arrival && button(t('replace.replace'), () => take(arrival.replacement, t('replace.done')))}
        {button(t('replace.keep'), () => notify(t('import.unchanged')), isOlder)}
        {button(t('replace.both'), () => keepBoth(sent), !isOlder)}
      </footer>
    </Dialog>
  );
}

/** Each plan gets a dialog of its own, so that a repeated press does not answer for the next one. */
export function ArrivalDialog({ plans }: { plans: readonly Plan[] }): ReactNode {
  const [place, setPlace] = useState(0);
  const count = plans.length > 1 ? ` (${place + 1}/${plans.length})` : '';
  const next = (): void => (place + 1 < plans.length ? setPlace(place + 1) : closeDialog());
  return <Choice key={place} sent={plans[place]!} count={count} onDone={next} />;
}
