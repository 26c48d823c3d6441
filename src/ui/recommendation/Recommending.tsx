import { type ReactNode, useEffect } from 'react';
import { afterPaint } from '../../state/after-paint.ts';
import { useLive } from '../app-state.ts';
import { followOtherTab, updateRecommendation } from './recommender.ts';

/** Draws nothing. The search starts once the edit's verdict is painted. */
export default function Recommending(): ReactNode {
  const tonight = useLive((live) => live.tonight);
  useEffect(() => afterPaint([], () => {}, updateRecommendation), [tonight]);
  useEffect(() => {
    addEventListener('storage', followOtherTab);
    return () => removeEventListener('storage', followOtherTab);
  }, []);
  return null;
}
