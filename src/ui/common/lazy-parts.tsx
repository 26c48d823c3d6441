import { type ReactNode, Suspense, useDeferredValue } from 'react';
import { create } from 'zustand';

export const useIsPainted = create<boolean>(() => false);

export function notePaint(): void {
  const done = (): void => useIsPainted.setState(true, true);
  if (document.hidden) done();
  else requestAnimationFrame(() => setTimeout(done));
}

/** Shows a lazy part the moment it is loaded. After a fallback, React would hold it back for 300 ms. */
export function WhenLoaded({ children }: { children: ReactNode }): ReactNode {
  const loaded = useDeferredValue(children);
  return <Suspense>{children ? loaded : null}</Suspense>;
}

/** Keeps a lazy part from even being fetched until the first verdict is on screen. */
export function AfterPaint({ fallback, children }: { fallback?: ReactNode; children: ReactNode }): ReactNode {
  return useIsPainted() ? <Suspense fallback={fallback}>{children}</Suspense> : fallback;
}
