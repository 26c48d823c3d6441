import type { ReactNode } from 'react';
import { describeProblem } from '../../i18n/problems.ts';
import { t } from '../../i18n/words.ts';
import { holdAsStep } from '../editing.ts';
import { goToCell, type HeldText } from '../inputs/held-texts.ts';
import { slotIndex } from './cells.ts';
import type { Typed } from './types.ts';
import type { GridModel } from './use-grid.ts';

const MESSAGES_SHOWN = 4;

/** Why a text was refused, with the answers that the player can give. */
export function Refusal({ held, onAnswer }: { held: HeldText; onAnswer: (typed: Typed) => void }): ReactNode {
  const answer = (text: string): void => onAnswer({ text, isConfirmed: text === held.text });
  return (
    <>
      {describeProblem(held.problem)}{' '}
      {held.choices?.map(({ label, text }) => (
        <button key={label} type="button" className="choice" onClick={() => answer(text)}>
          {label}
        </button>
      ))}
    </>
  );
}

type Props<Row> = Pick<GridModel<Row>, 'name' | 'slots' | 'columns' | 'held' | 'apply'>;

/** The refused texts of a table, each with a link to its cell. */
export function GridMessages<Row>(grid: Props<Row>): ReactNode {
  const { name, slots, columns } = grid;
  const held = [...grid.held.values()];
  if (held.length === 0) return null;

  /** One answer holds for every cell of the column that holds the same text. */
  const answer = (asked: HeldText, typed: Typed): void => {
    const same = held.filter((each) => each.columnId === asked.columnId && each.text === asked.text);
    grid.apply(
      same.map(({ rowId, columnId }) => {
        const { id, row } = slots[slotIndex(slots, rowId)]!;
        return { rowId: id, columnId, row, ...typed };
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
              row: slotIndex(slots, each.rowId) + 1,
              column: columns.find(({ id }) => id === each.columnId)?.label ?? '',
            })}
          </button>
          : <Refusal held={each} onAnswer={(typed) => answer(each, typed)} />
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
