import { type ReactNode, Suspense } from 'react';
import { create } from 'zustand';

export const useIsPainted = create<boolean>(() => false);

export function notePaint(): void {
  const done = (): void => useIsPainted.setState(true, true);
  if (document.hidden) done();
  else requestAnimationFrame(() => setTimeout(done));
}

/** Keeps a lazy part from even being fetched until the first verdict is on screen. */
export function AfterPaint({ fallback, children }: { fallback?: ReactNode; children: ReactNode }): ReactNode {
  return useIsPainted() ? <Suspense fallback={fallback}>{children}</Suspense> : fallback;
}
