// A plan arrives that the player has already: he replaces his copy, or keeps both.
import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/all-words.ts';
import { formatMoment } from '../../i18n/format.ts';
import { listOf } from '../../i18n/lists.ts';
import type { Arrival } from '../../state/arrivals.ts';
import { replacePlan } from '../../state/edits/plan.ts';
import { findEntry } from '../../state/entry.ts';
import { library, useLibrary } from '../app-state.ts';
import { editOrThrow } from '../editing.ts';
import { notify } from '../messages/notices.tsx';
import { Warning } from '../messages/Warning.tsx';
import { closeDialog, Dialog, useSaving } from '../overlays/dialog.tsx';
import { useOffer } from '../sharing/offer.ts';
import { nameOf, planLabels } from '../wording/names.ts';
import { Changes } from './Changes.tsx';

export function keepBoth({ plan }: Arrival): void {
  library.add(plan);
  notify(t('import.done', { count: 1 }));
}

function replace({ planId, plan }: Arrival): void {
  library.show({ planId });
  useOffer.setState(null, true);
  editOrThrow(planId, replacePlan(plan), t('replace.done'));
}

export function ReplaceDialog({ arrivals }: { arrivals: readonly Arrival[] }): ReactNode {
  const [place, setPlace] = useState(0);
  const { attempt, refusal } = useSaving();
  const arrival = arrivals[place]!;
  const own = useLibrary((state) => findEntry(state, arrival.planId));
  const sent = arrival.plan.modified === undefined ? 0 : Date.parse(arrival.plan.modified);
  const isOlder = own !== undefined && sent < own.edited;
  const name = useLibrary(({ entries }) => planLabels(entries).get(arrival.planId)) ?? nameOf(arrival.plan);
  const sentLines = new Set(arrival.plan.diary?.map(({ id }) => id));
  const lostFights = own?.plan.diary?.filter(({ id }) => !sentLines.has(id)) ?? [];
  const next = (): void => (place + 1 < arrivals.length ? setPlace(place + 1) : closeDialog());
  const button = (label: string, isPrimary: boolean, run: (one: Arrival) => void): ReactNode => (
    <button
      type="button"
      className={isPrimary ? 'primary' : ''}
      onClick={() => attempt(() => run(arrival)) && next()}
    >
      {label}
    </button>
  );
  const version = (label: string, time: number, other: number): ReactNode => (
    <li>
      {label}: {time > 0 ? formatMoment(time) : t('replace.undated')}{' '}
      {other > 0 && time > other && <strong>{t('replace.newer')}</strong>}
    </li>
  );
  const count = arrivals.length > 1 ? ` (${place + 1}/${arrivals.length})` : '';
  return (
    <Dialog title={t('replace.title', { name }) + count} className="wide">
      {own && (
        <ul>
          {version(t('replace.own'), own.edited, sent)}
          {version(t('replace.sent'), sent, own.edited)}
        </ul>
      )}
      {isOlder && sent > 0 && <Warning>{t('replace.older')}</Warning>}
      {lostFights.length > 0 && (
        <Warning>{t('replace.fights', { names: listOf(lostFights.map(nameOf)) })}</Warning>
      )}
      {own && <Changes before={own.plan} after={arrival.plan} title={t('replace.changes')} />}
      <p className="muted">{t('replace.hint')}</p>
      {refusal}
      {/* New buttons for each plan, so that a repeated press does not answer for the next one. */}
      <footer key={place}>
        {button(t('replace.keep'), isOlder, () => notify(t('import.unchanged')))}
        {button(t('replace.both'), !isOlder && lostFights.length > 0, keepBoth)}
        {own && button(t('replace.replace'), !isOlder && lostFights.length === 0, replace)}
      </footer>
    </Dialog>
  );
}
