import type { ReactNode } from 'react';
import type { Plan } from '../../../core/plan.ts';
import { labelOf, type Role } from '../../../io/tables/columns.ts';
import { whyLeftOut } from '../../../io/tables/describe.ts';
import { rolesFor } from '../../../io/tables/import/find-layout.ts';
import type { SheetReport } from '../../../io/tables/import/import-sheets.ts';
import type { Proposal } from '../../../io/tables/import/propose.ts';
import type { SheetCell } from '../../../io/tables/sheet.ts';
import { shownText } from '../../../io/tables/shown-text.ts';
import { placeIn, type TableLine, withLinesTaken } from '../../../io/tables/table.ts';
import { t } from '../../../i18n/all-words.ts';
import { Scroller } from '../../layout/Scroller.tsx';

const LINES_SHOWN = 50;
// Lines that are left out, hidden or faulty are shown wherever they stand, up to this many in all.
const MOST_LINES = 200;
const MOST_FIELDS = 60;

export interface PreviewTableProps {
  report: SheetReport;
  plan: Plan;
  onChange(this: void, fields: Partial<Proposal>): void;
  onColumn(this: void, header: string, position: number, role: Role | null): void;
}

const shortText = (cell: SheetCell): string => shownText(cell).slice(0, 60);

/** The lines as the planner will have them. What the table did not spell out has a star. */
export function PreviewTable({
  report: { table, outcomes },
  plan,
  onChange,
  onColumn,
}: PreviewTableProps): ReactNode {
  const { id, layout, lines, fields, corrections } = table;
  const positions = fields
    .flatMap(({ isFilled, header }, position) => (isFilled || header ? [position] : []))
    .slice(0, MOST_FIELDS);
  const options = [...new Set([...rolesFor(id, plan), ...layout.roles.filter((role) => role !== null)])];
  const assumed = new Set(
    table.assumptions.flatMap(({ index, roles }) => roles.map((role) => `${index} ${role}`)),
  );
  const assumedRoles = new Set(table.assumptions.flatMap(({ roles }) => roles));
  const added = options.filter((role) => assumedRoles.has(role) && !layout.roles.includes(role));
  const faulty = new Set(table.problems.map(({ place }) => place));
  const isFaulty = (line: TableLine, position: number): boolean => faulty.has(placeIn(table, line, position));
  const shown = lines
    .filter(
      (line, index) =>
        index < LINES_SHOWN ||
        line.kind !== 'row' ||
        line.isHidden ||
        positions.some((each) => isFaulty(line, each)),
    )
    .slice(0, MOST_LINES);

  const setRole = (position: number, role: Role | null): void => {
    const isRival = (each: number): boolean =>
      layout.roles[each] === role && layout.targets?.[each] === layout.targets?.[position];
    const others = fields.map((_, each) => (isRival(each) ? null : (layout.roles[each] ?? null)));
    onChange({ layout: { ...layout, roles: others.with(position, role) } });
    onColumn(fields[position]!.header, position, role);
  };
  const take = (line: TableLine, isTaken: boolean): void =>
    onChange({ corrections: withLinesTaken(corrections, [line.index], isTaken) });

  function cellOf(line: TableLine, role: Role | null | undefined, position = -1): ReactNode {
    const [key, written] = [role && position < 0 ? role : position, line.cells[position] ?? ''];
    if (position >= 0 && isFaulty(line, position))
      return (
        <td key={key} className="faulty">
          {shortText(written)}
        </td>
      );
    const { record, earlier } = outcomes.get(line.index) ?? {};
    // In a table by kind, the record's figures are those of one effect among several.
    const isPair = layout.targets?.[position] !== undefined;
    const [understood, before] = role && !isPair ? [record?.[role], earlier?.[role]] : [];
    const isAssumed = assumed.has(`${line.index} ${role}`) && understood !== undefined;
    const isChanged = before !== undefined && shortText(before) !== shortText(understood ?? '');
    // An empty cell stays empty, unless something was put into it.
    const isEmpty = written === '' && position >= 0 && !isAssumed && !isChanged;
    const text = isEmpty ? '' : shortText(understood ?? written);
    return (
      <td key={key} className={isAssumed ? 'assumed-cell' : role ? '' : 'muted'} title={shortText(written)}>
        {isChanged ? (
          <>
            <del className="muted">{shortText(before)}</del> → <strong>{text}</strong>
          </>
        ) : (
          text
        )}
        {isAssumed && ' *'}
      </td>
    );
  }

  function statusOf(line: TableLine): string {
    const change = outcomes.get(line.index)?.change;
    const isUsual = line.kind === 'row' && !line.isHidden;
    return [!isUsual && whyLeftOut(line), change && t(`table.change.${change}`)].filter(Boolean).join(', ');
  }

  return (
    <>
      <Scroller label={t('table.preview')}>
        <thead>
          <tr>
            <th>{t('table.take')}</th>
            {positions.map((position) => (
              <th key={position}>
                <label className="stacked">
                  <span className="cell-text">
                    {fields[position]!.label} {fields[position]!.header}
                  </span>
                  <select
                    value={layout.roles[position] ?? ''}
                    onChange={({ target }) =>
                      setRole(position, options.find((role) => role === target.value) ?? null)
                    }
                  >
                    <option value="">{t('table.ignore')}</option>
                    {options.map((role) => (
                      <option key={role} value={role}>
                        {labelOf(id, role)}
                      </option>
                    ))}
                  </select>
                </label>
              </th>
            ))}
            {added.map((role) => (
              <th key={role}>
                <span className="stacked">
                  {t('table.filled')} <strong>{labelOf(id, role)}</strong>
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((line) => (
            <tr key={line.index} className={line.isTaken ? '' : 'muted'}>
              <th scope="row">
                <label>
                  <input
                    type="checkbox"
                    checked={line.isTaken}
                    onChange={({ target }) => take(line, target.checked)}
                  />{' '}
                  {line.label} {statusOf(line) && <small>({statusOf(line)})</small>}
                </label>
              </th>
              {positions.map((position) => cellOf(line, layout.roles[position], position))}
              {added.map((role) => cellOf(line, role))}
            </tr>
          ))}
        </tbody>
      </Scroller>
      {shown.length < lines.length && (
        <p className="muted">{t('more', { count: lines.length - shown.length })}</p>
      )}
    </>
  );
}
