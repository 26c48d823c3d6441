import { type ReactNode, useMemo } from 'react';
import type { Plan } from '../../core/plan.ts';
import { differencesOf } from '../../io/tables/import/differences.ts';

/** All that an import or a replacement will do to the plan, on every sheet and beyond. */
export function Changes({ before, after, title }: { before: Plan; after: Plan; title: string }): ReactNode {
  const lines = useMemo(() => differencesOf(before, after), [before, after]);
  if (lines.length === 0) return null;
  return (
    <details open className="changes">
      <summary>
        {title} <span className="count">{lines.length}</span>
      </summary>
      {/* It scrolls, so the keyboard must be able to reach it. */}
      <ul tabIndex={0} aria-label={title}>
        {lines.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    </details>
  );
}
