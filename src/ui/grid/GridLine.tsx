import { Ellipsis, Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { describeProblem } from '../../i18n/problems.ts';
import { t } from '../../i18n/words.ts';
import { CellInput } from './CellInput.tsx';
import { shownText, viewOf } from './cells.ts';
import { GridCell } from './GridCell.tsx';
import { heldAt, isInside } from './ranges.ts';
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

export function GridLine<Row>({ grid, index }: { grid: GridModel<Row>; index: number }): ReactNode {
  const { active, area, editing } = grid;
  const slot = grid.slots[index]!;
  const { row } = slot;
  const top = `calc(${index} * var(--row))`;
  return (
    <div role="row" className="grid-row" style={{ top }} aria-rowindex={index + 2}>
      <RowNumber index={index} isEmpty={!row} />
      {grid.columns.map((column, place) => {
        const view = viewOf(column, row);
        const held = heldAt(grid.held, slot, column);
        const isActive = active.row === index && active.column === place;
        const isExit = editing?.exits.some((exit) => exit.row === index && exit.column === place);
        const isPlaceholder = !row && place === 0;
        const ownText = column.kind === 'check' ? (view.text ?? '') : shownText(view);
        const text = held?.text ?? (isPlaceholder ? grid.placeholder : ownText);
        const spoken = column.kind === 'check' ? t(view.isChecked ? 'grid.ticked' : 'grid.unticked') : text;
        return (
          <GridCell
            key={column.id}
            {...view}
            row={index}
            column={place}
            kind={column.kind}
            label={column.label}
            alignsLeft={column.alignsLeft}
            text={text}
            hint={held ? describeProblem(held.problem) : view.hint}
            isActive={isActive}
            isSelected={isInside(area, { row: index, column: place })}
            isRefused={Boolean(held)}
            isPlaceholder={isPlaceholder && !held}
            isEditing={isActive && editing !== null}
            input={
              (isActive || isExit) && (
                <CellInput grid={grid} column={column} shownText={spoken} isActive={isActive} />
              )
            }
          />
        );
      })}
    </div>
  );
}
