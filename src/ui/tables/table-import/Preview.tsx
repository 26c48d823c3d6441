import { type ReactNode, useMemo, useState } from 'react';
import { kindName, sizeName } from '../../../catalog/terms.ts';
import { findRow, type Group } from '../../../core/plan.ts';
import { kindsIn } from '../../../core/targets.ts';
import type { Problem } from '../../../io/problem.ts';
import { findLayout, guessLayout, type Role, ROLES } from '../../../io/tables/layout.ts';
import { type Corrections, readMonsters } from '../../../io/tables/monsters.ts';
import { type Sheet, turned } from '../../../io/tables/sheet.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { language } from '../../../i18n/language.ts';
import { describeProblem } from '../../../i18n/problems.ts';
import { t } from '../../../i18n/all-words.ts';
import { importGroups } from '../../../state/edits/groups.ts';
import { addQuest } from '../../../state/edits/quests.ts';
import { inSteps } from '../../../state/edits/steps.ts';
import { newId } from '../../../state/ids.ts';
import { usePlan } from '../../app-state.ts';
import { useSaving } from '../../common/dialog.tsx';
import { Scroller } from '../../common/Scroller.tsx';
import { editOrThrow } from '../../editing.ts';

const LINES_SHOWN = 50;
const PROBLEMS_SHOWN = 5;

/** The quest that was open when the import began. A plan with no quest gets one. */
export interface ImportTarget {
  planId: string;
  questId: string | undefined;
}

function addGroups({ planId, questId }: ImportTarget, groups: readonly Group[], replaces: boolean): void {
  const id = questId ?? newId();
  const quest = questId === undefined ? [addQuest(id, t('quest.numbered', { number: 1 }), [])] : [];
  editOrThrow(
    planId,
    inSteps([...quest, importGroups(id, groups, replaces)]),
    t('table.added', { count: groups.length }),
  );
}

/** The cell as it was understood. Empty where it was not. */
function understood(group: Group, role: Role): string {
  if (role === 'kinds') return group.kinds?.map((kind) => kindName(kind, language())).join(', ') ?? '';
  if (role === 'size') return group.size ? sizeName(group.size, language()) : '';
  const value = group[role] ?? '';
  return typeof value === 'number' ? formatNumber(value, 10) : value;
}

function inWords(problem: Problem): string {
  const role = ROLES.find((each) => each === problem.details.role);
  return describeProblem(
    role ? { ...problem, details: { ...problem.details, role: t(`column.${role}`) } } : problem,
  );
}

export function Preview({ sheet, ...into }: { sheet: Sheet } & ImportTarget): ReactNode {
  const { save, refusal } = useSaving();
  const plan = usePlan(into.planId);
  const [layout, setLayout] = useState(() => findLayout(sheet.rows));
  const [corrections, setCorrections] = useState<Corrections>({});
  const { groups, titles, lines, fields, problems, nearKinds, missing } = useMemo(
    () => readMonsters(sheet, layout, corrections),
    [sheet, layout, corrections],
  );
  const positions = fields.flatMap(({ isFilled, header }, position) =>
    isFilled || header ? [position] : [],
  );
  const groupOf = new Map(
    lines.filter(({ isTaken }) => isTaken).map((line, index) => [line, groups[index]!]),
  );
  const shown = lines.filter((line, index) => index < LINES_SHOWN || line.kind !== 'group');
  const ambiguous = problems.find(({ code }) => code === 'ambiguous-number');
  const unclear = problems.find(({ code }) => code === 'unclear-total');

  // A kind that the plan has already is the player's own.
  const doubt = nearKinds.find(({ details }) => !plan || !kindsIn(plan).includes(String(details.value)));
  const [written, near] = [String(doubt?.details.value), kindName(String(doubt?.details.near), language())];
  const readKind = (kind: string): void =>
    setCorrections({ ...corrections, kinds: new Map(corrections.kinds).set(written, kind) });

  const setRole = (position: number, role: Role | null): void =>
    setLayout({
      ...layout,
      roles: fields.map((_, each) =>
        each === position ? role : layout.roles[each] === role ? null : (layout.roles[each] ?? null),
      ),
    });
  const take = (line: number, isTaken: boolean): void =>
    setCorrections({ ...corrections, isTaken: { ...corrections.isTaken, [line]: isTaken } });
  const turn = (isTurned: boolean): void => {
    setLayout(guessLayout(isTurned ? turned(sheet.rows) : sheet.rows, isTurned));
    setCorrections({ mark: corrections.mark });
  };
  const answer = (label: string, run: () => void): ReactNode => (
    <button key={label} type="button" onClick={run}>
      {label}
    </button>
  );

  return (
    <>
      <p>{t(`table.basis.${layout.basis}`)}</p>
      <div className="row">
        <label>
          <input type="checkbox" checked={layout.isTurned} onChange={({ target }) => turn(target.checked)} />{' '}
          {t('table.turned')}
        </label>
        <label>
          {t('table.skipped')}{' '}
          <input
            type="number"
            className="figure"
            min={0}
            value={layout.header + 1}
            onChange={({ target }) =>
              setLayout({ ...layout, header: Math.max(0, Math.trunc(target.valueAsNumber) || 0) - 1 })
            }
          />
        </label>
      </div>
      {titles.length > 0 && (
        <p className="muted cell-text">
          {t('table.titles', {
            text: titles
              .map(({ cells }) => cells.join(' ').trim())
              .join(' · ')
              .slice(0, 300),
          })}
        </p>
      )}
      <Scroller label={t('table.preview')}>
        <thead>
          <tr>
            <th>{t('table.take')}</th>
            {positions.map((position) => (
              <th key={position}>
                <label className="stacked">
                  {fields[position]!.label} {fields[position]!.header}
                  <select
                    value={layout.roles[position] ?? ''}
                    onChange={({ target }) =>
                      setRole(position, ROLES.find((role) => role === target.value) ?? null)
                    }
                  >
                    <option value="">{t('table.ignore')}</option>
                    {ROLES.map((role) => (
                      <option key={role} value={role}>
                        {t(`column.${role}`)}
                      </option>
                    ))}
                  </select>
                </label>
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
                    onChange={({ target }) => take(line.index + 1, target.checked)}
                  />{' '}
                  {line.label} {line.kind !== 'group' && `(${t(`table.line.${line.kind}`)})`}
                </label>
              </th>
              {positions.map((position) => {
                const [role, group] = [layout.roles[position], groupOf.get(line)];
                const value = role && group ? understood(group, role) : '';
                return (
                  <td key={position} className={value || !role ? (role ? '' : 'muted') : group ? 'bad' : ''}>
                    {value || String(line.cells[position] ?? '').slice(0, 60)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Scroller>
      {shown.length < lines.length && (
        <p className="muted">{t('more', { count: lines.length - shown.length })}</p>
      )}
      {missing.length > 0 && (
        <p className="message warning">
          {inWords({
            code: 'missing-column',
            details: { role: missing.map((role) => t(`column.${role}`)).join(', ') },
          })}
        </p>
      )}
      {problems.length > 0 && (
        <div className="message error" role="alert">
          {problems.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
            <p key={index}>{inWords(problem)}</p>
          ))}
          <p>
            {problems.length > PROBLEMS_SHOWN && t('more', { count: problems.length - PROBLEMS_SHOWN })}{' '}
            {!ambiguous && !unclear && t('table.mend')}
          </p>
          <div className="row">
            {ambiguous &&
              ([',', '.'] as const).map((mark) =>
                answer(t(mark === ',' ? 'table.comma' : 'table.dot'), () =>
                  setCorrections({ ...corrections, mark }),
                ),
              )}
            {unclear &&
              [false, true].map((isTaken) =>
                answer(t(isTaken ? 'table.isMonster' : 'table.isTotal'), () =>
                  take(Number(unclear.details.line), isTaken),
                ),
              )}
          </div>
        </div>
      )}
      {doubt && (
        <div className="message warning" role="alert">
          <p>{describeProblem({ ...doubt, details: { value: written, near } })}</p>
          <div className="row">
            {answer(t('kind.use', { near }), () => readKind(near))}
            {answer(t('kind.keep', { value: written }), () => readKind(written))}
          </div>
        </div>
      )}
      {refusal}
      <footer>
        {Boolean(plan && findRow(plan.quests, into.questId)?.groups.length) && (
          <button
            type="button"
            disabled={problems.length > 0 || doubt !== undefined}
            onClick={() => save(() => addGroups(into, groups, true))}
          >
            {t('table.replace')}
          </button>
        )}
        <button
          type="button"
          className="primary"
          data-first
          disabled={problems.length > 0 || doubt !== undefined}
          onClick={() => save(() => addGroups(into, groups, false))}
        >
          {t('table.add', { count: groups.length })}
        </button>
      </footer>
    </>
  );
}
