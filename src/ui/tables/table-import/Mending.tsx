// The lines with a bad cell, in the grid. What is typed there is read by the column's own reader, as the file's text is.
import type { ReactNode } from 'react';
import { t } from '../../../i18n/all-words.ts';
import { columnOf, isColumn, labelOf } from '../../../io/tables/columns.ts';
import { describeTableProblem } from '../../../io/tables/describe.ts';
import { shownText } from '../../../io/tables/shown-text.ts';
import {
  type Corrections,
  keyOfCell,
  type Table as ReadTable,
  type TableLine,
  withLinesTaken,
} from '../../../io/tables/table.ts';
import { Table } from '../../grid/Table.tsx';
import type { GridColumn } from '../../grid/types.ts';

const ROWS_IN_VIEW = 6;

type Row = TableLine & { id: string };

export interface MendingProps {
  table: ReadTable;
  corrections: Corrections;
  ownKinds: readonly string[];
  onCorrect(this: void, corrections: Corrections): void;
}

/** A line stays here once it is mended, so that the next cell does not slide under the keys. */
export function Mending({ table, corrections, ownKinds, onCorrect }: MendingProps): ReactNode {
  const { id, layout, fields, lines } = table;
  const faults = new Map(
    table.problems.flatMap((each) =>
      each.cell && !each.word && each.code !== 'unclear-total' ? [[keyOfCell(...each.cell), each]] : [],
    ),
  );
  const touched = new Set(
    [...faults.keys(), ...Object.keys(corrections.cells ?? {})].map((key) => parseInt(key, 10)),
  );
  const rows = lines.flatMap((line): Row[] =>
    line.isTaken && touched.has(line.index) ? [{ ...line, id: String(line.index) }] : [],
  );
  if (rows.length === 0) return null;

  const positions = [...fields.keys()].filter(
    (position) => layout.roles[position] || rows.some(({ index }) => faults.has(keyOfCell(index, position))),
  );
  const columns = positions.map((position): GridColumn<Row> => {
    const role = layout.roles[position];
    const { options, kind } = role && isColumn(role) ? columnOf(role) : { options: undefined, kind: 'text' };
    return {
      id: String(position),
      label: fields[position]!.header || (role ? labelOf(id, role) : fields[position]!.label),
      kind: 'text',
      width: kind === 'number' ? 70 : 110,
      grow: kind === 'number' ? 0 : 1,
      suggestions: options && (() => options(ownKinds)),
      view({ index, cells }) {
        const [cell, fault] = [cells[position] ?? '', faults.get(keyOfCell(index, position))];
        const value = typeof cell === 'object' ? shownText(cell) : cell;
        return fault ? { value, tone: 'warning', hint: describeTableProblem(fault, id) } : { value };
      },
    };
  });
  return (
    <div className="mending">
      <Table
        name={`import/${id}`}
        label={t('table.mending')}
        rows={rows}
        columns={columns}
        rowsInView={ROWS_IN_VIEW}
        placeholder=""
        makeId={() => 'new'}
        onChange={(changes) => {
          const texts = changes.flatMap(({ row, columnId, text }) =>
            row ? [[keyOfCell(row.index, Number(columnId)), text.trim()] as const] : [],
          );
          onCorrect({ ...corrections, cells: { ...corrections.cells, ...Object.fromEntries(texts) } });
        }}
        commands={{
          remove(removed) {
            const indexes = removed.map(({ index }) => index);
            onCorrect(withLinesTaken(corrections, indexes, false));
          },
        }}
      />
    </div>
  );
}
