import type { ReactNode } from 'react';
import { describeProblem } from '../../i18n/problems.ts';
import { t } from '../../i18n/words.ts';
import { holdAsStep } from '../editing.ts';
import { type Choice, goToCell, type HeldText } from '../inputs/held-texts.ts';
import type { GridModel } from './use-grid.ts';

const MESSAGES_SHOWN = 4;

/** Why each refused text was refused, with the answers that the player can give. */
export function GridMessages<Row>({
  grid,
}: {
  grid: Pick<GridModel<Row>, 'name' | 'slots' | 'columns' | 'held' | 'apply'>;
}): ReactNode {
  const { name, slots, columns } = grid;
  const held = [...grid.held.values()];
  if (held.length === 0) return null;
  const placeOf = (rowId: string): number => slots.findIndex(({ id, row }) => id === rowId || !row);

  /** It answers for every cell of the column that holds the same text. */
  const answer = (asked: HeldText, { text }: Choice): void => {
    const same = held.filter((each) => each.columnId === asked.columnId && each.text === asked.text);
    grid.apply(
      same.map(({ rowId, columnId }) => {
        const { id, row } = slots[placeOf(rowId)]!;
        return { rowId: id, columnId, row, text, isConfirmed: text === asked.text };
      }),
    );
    goToCell(name, asked);
  };

  return (
    <div className="message error grid-messages" role="alert">
      {held.slice(0, MESSAGES_SHOWN).map((each) => (
        <p key={`${each.rowId} ${each.columnId}`}>
          <button type="button" className="link" onClick={() => goToCell(name, each)}>
            {t('grid.place', {
              row: placeOf(each.rowId) + 1,
              column: columns.find(({ id }) => id === each.columnId)?.label ?? '',
            })}
          </button>
          : {describeProblem(each.problem)}{' '}
          {each.choices?.map((choice) => (
            <button key={choice.label} type="button" className="choice" onClick={() => answer(each, choice)}>
              {choice.label}
            </button>
          ))}
        </p>
      ))}
      <p>
        {held.length > MESSAGES_SHOWN && `${t('more', { count: held.length - MESSAGES_SHOWN })} `}
        <button type="button" className="link" onClick={() => holdAsStep(name, [])}>
          {t('grid.discard')}
        </button>
      </p>
    </div>
  );
}
