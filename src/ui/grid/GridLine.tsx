import { Ellipsis, Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { describeProblem } from '../../i18n/problems.ts';
import { t } from '../../i18n/words.ts';
import { CellEditor } from './CellEditor.tsx';
import { shownText, viewOf } from './cells.ts';
import { GridCell } from './GridCell.tsx';
import { isAt } from './stores.ts';
import type { GridModel } from './use-grid.ts';

const RowNumber = memo(function RowNumber({
  index,
  isEmpty,
}: {
  index: number;
  isEmpty: boolean;
}): ReactNode {
  return (
    <div role="rowheader" className="row-number" data-row={index}>
      {isEmpty ? (
        <>
          <Plus />
          <span className="for-readers">{t('grid.newRow')}</span>
        </>
      ) : (
        <button
          type="button"
          tabIndex={-1}
          aria-haspopup="menu"
          aria-label={t('grid.rowMenu', { row: index + 1 })}
        >
          <span>{index + 1}</span>
          <Ellipsis />
        </button>
      )}
    </div>
  );
});

export function GridLine<Row>({
  grid,
  index,
  top,
}: {
  grid: GridModel<Row>;
  index: number;
  top: number;
}): ReactNode {
  const { active, area, editing } = grid;
  const { id, row } = grid.slots[index]!;
  return (
    <div role="row" className="grid-row" style={{ top }} aria-rowindex={index + 2}>
      <RowNumber index={index} isEmpty={!row} />
      {grid.columns.map((column, place) => {
        const view = viewOf(column, row);
        const held = grid.held.find((text) => isAt(text, { rowId: id, columnId: column.id }));
        const isActive = active.row === index && active.column === place;
        const isPlaceholder = !row && place === 0;
        const ownText = column.kind === 'check' ? (view.text ?? '') : shownText(view);
        return (
          <GridCell
            key={column.id}
            row={index}
            column={place}
            kind={column.kind}
            label={column.label}
            alignsLeft={column.alignsLeft}
            text={held?.text ?? (isPlaceholder ? grid.placeholder : ownText)}
            tone={view.tone}
            hint={held ? describeProblem(held.problem) : view.hint}
            isLocked={view.isLocked}
            isChecked={view.isChecked}
            isActive={isActive}
            isSelected={
              index >= area.top && index <= area.bottom && place >= area.left && place <= area.right
            }
            isRefused={Boolean(held)}
            isPlaceholder={isPlaceholder}
            editor={
              isActive && editing ? (
                <CellEditor
                  column={column}
                  {...editing}
                  suggestions={column.suggestions?.(row) ?? []}
                  onClose={grid.closeEditor}
                />
              ) : null
            }
          />
        );
      })}
    </div>
  );
}
