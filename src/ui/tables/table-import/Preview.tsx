import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { findRow } from '../../../core/plan.ts';
import type { GroupMode } from '../../../io/tables/import/draft.ts';
import { importSheets } from '../../../io/tables/import/import-sheets.ts';
import { propose, type Proposal } from '../../../io/tables/import/propose.ts';
import type { Sheet } from '../../../io/tables/sheet.ts';
import { t } from '../../../i18n/all-words.ts';
import { findEntry, isUntouchedSample } from '../../../state/entry.ts';
import { newId } from '../../../state/ids.ts';
import { library, usePlan } from '../../app-state.ts';
import { useSaving } from '../../overlays/dialog.tsx';
import { nameOf } from '../../wording/names.ts';
import {
  importAsPlan,
  importIntoPlan,
  type ImportOrigin,
  onlyAddsGroups,
  planNamed,
  rowsIn,
} from './commit.ts';
import { Findings } from './Findings.tsx';
import { SheetList, TableSelect } from './SheetList.tsx';
import { SheetPreview } from './SheetPreview.tsx';

interface Props {
  sheets: readonly Sheet[];
  /** The file's, for a new plan. */
  name: string;
  origin: ImportOrigin;
  onBack(this: void): void;
}

/** Another plan's workbook is a whole plan, and a player's own workbook does not belong in the example. */
function startsNewPlan(choices: readonly Proposal[], { planId, table }: ImportOrigin): boolean {
  const taken = choices.filter((choice) => choice.table);
  const entry = findEntry(library.store.getState(), planId);
  if (!entry) return true;
  const rules = taken.filter((choice) => choice.table === 'rules' && choice.isOwn);
  if (rules.length > 0 && taken.length > 1)
    return importSheets(entry.plan, rules, { newId }).plan.name !== entry.plan.name;
  return !table && taken.length > 1 && isUntouchedSample(entry);
}

export function Preview({ sheets, name, origin, onBack }: Props): ReactNode {
  const { save, refusal } = useSaving();
  const open = usePlan(origin.planId);
  const [fresh] = useState(() => planNamed(name));
  const [choices, setChoices] = useState(() => propose(sheets, open ?? fresh, origin));
  const [wantsNew, setWantsNew] = useState(() => startsNewPlan(choices, origin));
  const base = (!wantsNew && open) || fresh;
  const { reports } = useMemo(() => {
    let serial = 0;
    return importSheets(base, choices, { newId: () => `preview ${++serial}`, variantId: origin.variantId });
  }, [base, choices, origin]);
  const doubts = reports.map((report) => report?.table.nearKinds.values().next().value);
  const isUnsettled = (index: number): boolean =>
    Boolean(reports[index]?.table.problems.length || doubts[index]);
  const [shown, setShown] = useState(() => {
    const indexes = [...choices.keys()];
    return indexes.find(isUnsettled) ?? indexes.find((index) => reports[index]) ?? 0;
  });

  const primary = useRef<HTMLButtonElement>(null);
  useEffect(() => primary.current?.focus({ preventScroll: true }), []);

  const [choice, report] = [choices[shown]!, reports[shown]];
  const change = (index: number, fields: Partial<Proposal>): void =>
    setChoices(choices.with(index, { ...choices[index]!, ...fields }));
  /** The answer holds for every sheet. */
  const readKind = (written: string, kind: string): void =>
    setChoices(
      choices.map(({ corrections, ...rest }) => ({
        ...rest,
        corrections: { ...corrections, kinds: new Map(corrections.kinds).set(written, kind) },
      })),
    );

  const taken = reports.filter((each) => each !== undefined);
  const unsettled = choices.filter((_, index) => isUnsettled(index));
  const elsewhere = unsettled.filter((each) => each !== choice).map(({ sheet }) => sheet.name);
  const isReady = taken.length > 0 && unsettled.length === 0;
  const commit = (mode: GroupMode): void =>
    save(() =>
      base === fresh ? importAsPlan(fresh, choices, taken) : importIntoPlan(origin, choices, taken, mode),
    );
  const [lone] = taken.length === 1 ? choices.filter(({ table }) => table === 'groups') : [];
  const meetsGroups =
    Boolean(findRow(base.quests, lone?.questId)?.groups.length) &&
    !taken[0]?.table.layout.roles.includes('quest');
  const keepsGroups = taken.some(({ table }) => table.assumptions.some(({ code }) => code === 'groups-kept'));
  const changes = rowsIn(taken, 'added', 'updated');
  const label =
    changes > 0 && changes < rowsIn(taken)
      ? t('table.update', { count: changes })
      : t(lone && onlyAddsGroups(taken) ? 'table.add' : 'table.commit', { count: rowsIn(taken) });
  const button = (text: string, mode: GroupMode): ReactNode => (
    <button
      type="button"
      className={mode === 'update' ? 'primary' : ''}
      ref={mode === 'update' ? primary : undefined}
      disabled={!isReady}
      onClick={() => commit(mode)}
    >
      {text}
    </button>
  );

  return (
    <>
      <div className="row">
        {choices.length === 1 && (
          <label>
            {t('table.readAs')} <TableSelect choice={choice} onChange={(fields) => change(shown, fields)} />
          </label>
        )}
        {open && (!origin.table || choices.length > 1) && (
          <label>
            {t('table.into')}{' '}
            <select value={String(wantsNew)} onChange={({ target }) => setWantsNew(target.value === 'true')}>
              <option value="false">{t('table.into.plan', { name: nameOf(open) })}</option>
              <option value="true">{t('table.into.new')}</option>
            </select>
          </label>
        )}
      </div>
      {choices.length > 1 && (
        <SheetList {...{ choices, reports, doubts, shown }} onShow={setShown} onChange={change} />
      )}
      <SheetPreview
        key={shown}
        {...{ choice, report }}
        plan={base}
        isNewPlan={base === fresh}
        onChange={(fields) => change(shown, fields)}
      >
        {report && (
          <Findings
            table={report.table}
            doubt={doubts[shown]}
            onCorrect={(corrections) => change(shown, { corrections })}
            onKind={readKind}
          />
        )}
      </SheetPreview>
      <footer>
        {elsewhere.length > 0 && (
          <p className="message error">{t('table.elsewhere', { names: elsewhere.join(', ') })}</p>
        )}
        {refusal}
        <button type="button" onClick={onBack}>
          {t('table.back')}
        </button>
        {meetsGroups && button(t('table.replace'), 'replace')}
        {!meetsGroups && keepsGroups && button(t('table.replaceAll'), 'replace')}
        {meetsGroups && !onlyAddsGroups(taken) && button(t('table.addAll'), 'add')}
        {button(label, 'update')}
      </footer>
    </>
  );
}
