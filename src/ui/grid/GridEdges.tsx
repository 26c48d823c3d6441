import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import type { GridModel } from './use-grid.ts';

export function GridHeader<Row>({ grid }: { grid: GridModel<Row> }): ReactNode {
  const { sorting } = grid;
  const sortBy = (column: number): void => {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    grid.latest().sort(grid.columns[column]!);
    grid.latest().moveTo({ row: 0, column });
  };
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
          aria-sort={sorting?.columnId === id ? sorting.order : undefined}
        >
          <button type="button" tabIndex={-1} title={hint ?? label} onClick={() => sortBy(place)}>
            <span className="cell-text">{label}</span>
            {sorting?.columnId === id && (sorting.order === 'descending' ? <ArrowDown /> : <ArrowUp />)}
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
