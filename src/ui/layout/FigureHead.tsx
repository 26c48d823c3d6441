import type { ReactNode } from 'react';

/** The head of a table whose first column names the rows, and whose others hold figures. */
export function FigureHead({ labels }: { labels: readonly string[] }): ReactNode {
  return (
    <thead>
      <tr>
        {labels.map((label, place) => (
          <th key={label} className={place > 0 ? 'figure' : undefined}>
            {label}
          </th>
        ))}
      </tr>
    </thead>
  );
}
