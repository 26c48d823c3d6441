import { dequal } from 'dequal/lite';
import { type ReactNode, useEffect } from 'react';
import { findRow } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { listOf } from '../../i18n/lists.ts';
import { isWon } from '../../planner/evening-totals.ts';
import { leftOutReason } from '../../planner/evening.ts';
import { afterPaint } from '../../state/after-paint.ts';
import type { Current } from '../../state/current.ts';
import { undoTarget } from '../../state/entry.ts';
import { current, followCurrent, library } from '../app-state.ts';
import { notifyWithUndo } from '../editing.ts';
import { nameOf } from '../wording/names.ts';
import { recommender } from './recommender.ts';

let settled: Current | undefined;

/** A pin or an edit of a variant is no offer, so the quests that it pushes out of tonight are named once the search has ended. */
function tellDropouts(now: Current): void {
  if (now.evening.isImproving) return;
  const before = settled;
  settled = now;
  // The end of a fight has a notice of its own.
  if (before?.planId !== now.planId || before.plan.diary !== now.plan.diary) return;
  const choices = ({ evening }: Current): unknown =>
    evening.question.quests.flatMap(({ id, chosen }) => (chosen ? [id, chosen] : []));
  const lost = before.plan.quests.filter((was) => {
    const is = findRow(now.plan.quests, was.id);
    return is && is.id !== now.quest?.id && leftOutReason(now.evening, is) && isWon(before.evening, was);
  });
  const step = undoTarget(library.store.getState());
  if (step && lost.length > 0 && !dequal(choices(before), choices(now)))
    notifyWithUndo(t('offer.loses', { count: lost.length, quests: listOf(lost.map(nameOf)) }), step);
}

/** Draws nothing. The search starts once the edit's verdict is painted, and after whatever else waits for that paint. */
export default function Recommending(): ReactNode {
  useEffect(() => {
    let isWaiting = false;
    const update = (): void => {
      isWaiting = false;
      recommender.update();
      tellDropouts(current());
    };
    const schedule = (): void => {
      if (!isWaiting) afterPaint(() => setTimeout(update));
      isWaiting = true;
    };
    const followOtherTab = ({ key }: StorageEvent): void => recommender.followOtherTab(key);
    const stop = followCurrent(schedule);
    schedule();
    addEventListener('storage', followOtherTab);
    document.addEventListener('visibilitychange', schedule);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', schedule);
      removeEventListener('storage', followOtherTab);
    };
  }, []);
  return null;
}
