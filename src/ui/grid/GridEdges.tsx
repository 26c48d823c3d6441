import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import type { GridModel } from './use-grid.ts';

export function GridHeader<Row>({
  grid,
  onSort,
}: {
  grid: GridModel<Row>;
  onSort: (column: number) => void;
}): ReactNode {
  const { sorting } = grid;
  return (
    <div role="row" className="grid-row header" aria-rowindex={1}>
      <div role="columnheader" className="row-number">
        <span className="for-readers">{t('grid.row')}</span>
      </div>
      {grid.columns.map(({ id, label, hint, kind, alignsLeft }, place) => (
        <div
          key={id}
          role="columnheader"
          className={`cell ${kind} ${alignsLeft ? 'left' : ''}`}
          aria-sort={
            sorting?.columnId === id ? (sorting.isDescending ? 'descending' : 'ascending') : undefined
          }
        >
          <button type="button" tabIndex={-1} title={hint ?? label} onClick={() => onSort(place)}>
            <span className="cell-text">{label}</span>
            {sorting?.columnId === id && (sorting.isDescending ? <ArrowDown /> : <ArrowUp />)}
          </button>
        </div>
      ))}
    </div>
  );
}

export function GridFooter<Row>({ grid }: { grid: GridModel<Row> }): ReactNode {
  return (
    <div role="row" className="grid-row footer" aria-rowindex={grid.slots.length + 2}>
      <div role="gridcell" className="row-number" />
      {grid.columns.map(({ id, kind, footer }) => (
        <div key={id} role="gridcell" className={`cell ${kind}`} title={footer}>
          <span className="cell-text">{footer}</span>
        </div>
      ))}
    </div>
  );
}
