import type { ReactNode } from 'react';

/** Lets a plain table scroll sideways, also by keyboard, so that the page never does. */
export function Scroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="scroller" role="group" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}
