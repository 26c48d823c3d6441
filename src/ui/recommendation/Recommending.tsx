import { type ReactNode, useEffect } from 'react';
import { afterPaint } from '../../state/after-paint.ts';
import { followCurrent } from '../app-state.ts';
import { recommender } from './recommender.ts';

/** Draws nothing. The search starts once the edit's verdict is painted, and after whatever else waits for that paint. */
export default function Recommending(): ReactNode {
  useEffect(() => {
    let isWaiting = false;
    const update = (): void => {
      isWaiting = false;
      recommender.update();
    };
    const schedule = (): void => {
      if (!isWaiting) afterPaint(() => setTimeout(update));
      isWaiting = true;
    };
    const followOtherTab = ({ key }: StorageEvent): void => recommender.followOtherTab(key);
    const stop = followCurrent(schedule);
    schedule();
    addEventListener('storage', followOtherTab);
    return () => {
      stop();
      removeEventListener('storage', followOtherTab);
    };
  }, []);
  return null;
}
