import { differencesOf } from '../../../io/tables/import/differences.ts';
import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { findRow, type Plan } from '../../../core/plan.ts';
import { kindsIn } from '../../../core/targets.ts';
import { keyOfSubject, type Subject, withAnswer } from '../../../io/tables/answers.ts';
import type { Role } from '../../../io/tables/columns.ts';
import { badLinesOf, withoutBadLines } from '../../../io/tables/import/bad-lines.ts';
import type { GroupMode } from '../../../io/tables/import/draft.ts';
import { layoutFor, subjectOfColumn } from '../../../io/tables/import/find-layout.ts';
import { type Imported, importSheets } from '../../../io/tables/import/import-sheets.ts';
import { withCorrectionsKept } from '../../../io/tables/import/kept-corrections.ts';
import { mergeSheets, type Taking, TAKINGS } from '../../../io/tables/import/merge-sheets.ts';
import { aimOf, type Proposal, propose } from '../../../io/tables/import/propose.ts';
import { hasQuestions } from '../../../io/tables/import/summary.ts';
import type { Sheet } from '../../../io/tables/sheet.ts';
import { t } from '../../../i18n/all-words.ts';
import { withAnswers } from '../../../state/edits/import.ts';
import { isUntouchedExample } from '../../../state/example.ts';
import { newId } from '../../../state/ids.ts';
import { usePlan } from '../../app-state.ts';
import { useSaving } from '../../overlays/dialog.tsx';
import { MergePreview } from '../../plans/MergePreview.tsx';
import { nameOf } from '../../wording/names.ts';
import { OtherSheets } from './OtherSheets.tsx';
import { WordSelect } from './WordSelect.tsx';
import {
  importAsPlan,
  importIntoPlan,
  type ImportOrigin,
  onlyAddsGroups,
  planNamed,
  rowsIn,
} from './commit.ts';
import { Findings } from './Findings.tsx';
import { Questions } from './Questions.tsx';
import { SheetList, TableSelect } from './SheetList.tsx';
import { SheetPreview } from './SheetPreview.tsx';

interface Props {
  sheets: readonly Sheet[];
  /** The file's, for a new plan. */
  name: string;
  origin: ImportOrigin;
  onBack(this: void): void;
  /** Hears whether the player has given answers that closing would lose. */
  onAnswered(this: void, isAnswered: boolean): void;
}

/** Another plan's workbook is a whole plan. */
function startsNewPlan(choices: readonly Proposal[], open: Plan | undefined): boolean {
  const taken = choices.filter((choice) => choice.table);
  if (!open) return true;
  const rules = taken.filter((choice) => choice.table === 'rules' && choice.isOwn);
  return rules.length > 0 && taken.length > 1 && importSheets(open, rules, { newId }).plan.name !== open.name;
}

/** What may become of the monsters that a quest has already. */
function modesFor(plan: Plan, choices: readonly Proposal[], reports: Imported['reports']): GroupMode[] {
  const taken = reports.filter((each) => each !== undefined);
  const [lone] = taken.length === 1 ? choices.filter(({ table }) => table === 'groups') : [];
  const meetsGroups =
    Boolean(findRow(plan.quests, lone?.questId)?.groups.length) &&
    !taken[0]?.table.layout.roles.includes('quest');
  if (meetsGroups) return onlyAddsGroups(taken) ? ['update', 'replace'] : ['update', 'replace', 'add'];
  const keepsGroups = taken.some(({ table }) => table.assumptions.some(({ code }) => code === 'groups-kept'));
  return keepsGroups ? ['update', 'replace'] : ['update'];
}

export function Preview({ sheets, name, origin, onBack, onAnswered }: Props): ReactNode {
  const { save, refusal } = useSaving();
  const shownPlan = usePlan(origin.planId);
  const open = shownPlan && !isUntouchedExample(shownPlan) ? shownPlan : undefined;
  const [fresh] = useState(() => planNamed(name));
  const [choices, setChoices] = useState(() => propose(sheets, open ?? fresh, origin));
  const [wantsNew, setWantsNew] = useState(() => startsNewPlan(choices, open));
  const [answers, setAnswers] = useState(open?.importAnswers);
  const [first] = useState({ choices, answers });
  useEffect(
    () => onAnswered(choices !== first.choices || answers !== first.answers),
    [choices, answers, first, onAnswered],
  );
  const [wantedMode, setMode] = useState<GroupMode>('update');
  const [taking, setTaking] = useState<Taking>('changes');
  const [picks, setPicks] = useState({});
  const target = (!wantsNew && open) || fresh;
  const base = useMemo(() => withAnswers(target, answers), [target, answers]);
  const readAs = useCallback(
    (mode: GroupMode) => {
      let serial = 0;
      return mergeSheets(base, choices, {
        name,
        taking: base.quests === fresh.quests ? 'changes' : taking,
        answers: picks,
        newId: () => `preview ${++serial}`,
        mode,
        variantId: origin.variantId,
      });
    },
    [base, fresh, choices, origin, name, taking, picks],
  );
  const updated = useMemo(() => readAs('update'), [readAs]);
  const modes = modesFor(base, choices, updated.reports);
  const mode = modes.includes(wantedMode) ? wantedMode : 'update';
  const { plan, reports, questions, notes, knownBy } = useMemo(
    () => (mode === 'update' ? updated : readAs(mode)),
    [mode, updated, readAs],
  );
  const isUnsettled = (index: number): boolean => {
    const report = reports[index];
    return report !== undefined && (report.table.problems.length > 0 || hasQuestions(report));
  };
  const [shown, setShown] = useState(() => {
    const indexes = [...choices.keys()];
    return indexes.find(isUnsettled) ?? indexes.find((index) => reports[index]) ?? 0;
  });

  const primary = useRef<HTMLButtonElement>(null);
  useEffect(() => primary.current?.focus({ preventScroll: true }), []);

  const [choice, report] = [choices[shown]!, reports[shown]];
  const answer = (subject: Subject, meaning: string | null): void =>
    setAnswers((known) => withAnswer(known, subject, meaning));
  const change = (index: number, fields: Partial<Proposal>): void => {
    const changed = { ...choices[index]!, ...fields };
    const all = choices.with(index, changed);
    setChoices(
      'table' in fields ? all.with(index, { ...changed, ...aimOf(changed, all, base, origin) }) : all,
    );
    if ('table' in fields && changed.sheet.name)
      answer({ about: 'sheet', text: changed.sheet.name }, changed.table ?? '');
  };
  /** Monsters that turn out to have counts are a quest. */
  const answerWord = (subject: Subject, meaning: string | null): void => {
    answer(subject, meaning);
    if (meaning !== 'count') return;
    const isCounted = (index: number): boolean =>
      reports[index]?.table.words.has(keyOfSubject(subject)) ?? false;
    setChoices(
      choices.map((each, index) =>
        isCounted(index) && each.table === 'bestiary'
          ? { ...each, table: 'groups', ...aimOf({ ...each, table: 'groups' }, choices, base, origin) }
          : each,
      ),
    );
  };
  const leaveOutBad = (): void =>
    setChoices(
      choices.map((each, index) => {
        const table = reports[index]?.table;
        return table ? { ...each, corrections: withoutBadLines(table, each.corrections) } : each;
      }),
    );

  const taken = reports.filter((each) => each !== undefined);
  const tables = taken.map(({ table }) => table);
  const ownKinds = kindsIn(base);
  const badCount = tables.reduce((sum, table) => sum + badLinesOf(table).length, 0);
  const elsewhere = choices.filter(
    (_, index) => index !== shown && reports[index]?.table.problems.some(({ word }) => !word),
  );
  const isRead = taken.length > 0 && !choices.some((_, index) => isUnsettled(index));
  const isReady = isRead && questions.every((question) => question.answer);
  const hasFigures = tables.some(({ id }) => id === 'spells' || id === 'items');
  const takings = TAKINGS.filter(
    (each) => each === taking || each === 'changes' || (each === 'all' ? knownBy : hasFigures),
  );
  const commit = (): void => {
    const kept = withCorrectionsKept(answers, choices, reports);
    save(() =>
      target === fresh
        ? importAsPlan(withAnswers(base, kept), choices, taken, name)
        : importIntoPlan(origin, choices, taken, { name, mode, taking, answers: picks }, kept, isChange),
    );
  };
  const answerColumn = (header: string, position: number, role: Role | null): void => {
    const subject = subjectOfColumn(choice.table!, choice.sheet, header, position);
    answer(subject, role ?? '');
    // One header that is explained can show the whole table to be by kind.
    const answered = withAnswers(base, withAnswer(answers, subject, role ?? ''));
    if (!report?.table.layout.targets && layoutFor(choice.sheet, choice.table!, answered).targets)
      change(shown, { layout: undefined });
  };
  const changes = rowsIn(taken, 'added', 'updated');
  const isChange = isRead && target !== fresh && differencesOf(target, plan).length > 0;
  // The rows' own outcomes say what has changed in the table, which may be more or less than what changes in the plan.
  const isMerged = knownBy !== undefined || questions.length > 0 || taking === 'figures';
  const label =
    mode === 'replace'
      ? t('table.replace')
      : isMerged
        ? t(isChange ? 'table.save' : 'table.done')
        : changes > 0 && changes < rowsIn(taken)
          ? t('table.update', { count: changes })
          : t(taken.length === 1 && onlyAddsGroups(taken) ? 'table.add' : 'table.commit', {
              count: rowsIn(taken),
            });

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
            <select
              value={String(wantsNew)}
              onChange={({ target: { value } }) => setWantsNew(value === 'true')}
            >
              <option value="false">{t('table.into.plan', { name: nameOf(open) })}</option>
              <option value="true">{t('table.into.new')}</option>
            </select>
          </label>
        )}
        {shownPlan && !open && <span className="muted">{t('table.into.notExample')}</span>}
        {target !== fresh && takings.length > 1 && (
          <WordSelect
            label={t('table.taking')}
            value={taking}
            options={takings}
            onChange={setTaking}
            textOf={(each) => t(`table.taking.${each === 'changes' ? (knownBy ?? 'all') : each}`)}
          />
        )}
        {modes.length > 1 && (
          <WordSelect
            label={t('table.mode')}
            value={mode}
            options={modes}
            onChange={setMode}
            textOf={(each) => t(`table.mode.${each}`)}
          />
        )}
      </div>
      <Questions tables={tables} ownKinds={ownKinds} onAnswer={answerWord} />
      <OtherSheets {...{ choices, reports, shown }} onShow={setShown} onChange={change} />
      {target !== fresh && isRead && (
        <MergePreview
          before={target}
          after={plan}
          {...{ questions, notes }}
          onAnswer={(given) => setPicks({ ...picks, ...given })}
        />
      )}
      {choices.length > 1 && (
        <SheetList {...{ choices, reports, shown }} onShow={setShown} onChange={change} />
      )}
      <SheetPreview
        key={shown}
        {...{ choice, report }}
        plan={base}
        isNewPlan={target === fresh}
        onChange={(fields) => change(shown, fields)}
        onColumn={answerColumn}
      >
        {report && (
          <Findings
            table={report.table}
            corrections={choice.corrections}
            ownKinds={ownKinds}
            onCorrect={(corrections) => change(shown, { corrections })}
          />
        )}
      </SheetPreview>
      <footer>
        {elsewhere.length > 0 && (
          <p className="message error">
            {t('table.elsewhere', { names: elsewhere.map(({ sheet }) => sheet.name).join(', ') })}
          </p>
        )}
        {taken.some(hasQuestions) && <p className="message warning">{t('table.words.open')}</p>}
        {isRead && !isReady && <p className="message warning">{t('table.answer')}</p>}
        {refusal}
        <button type="button" onClick={onBack}>
          {t('table.back')}
        </button>
        {badCount > 0 && (
          <button type="button" onClick={leaveOutBad}>
            {t('table.skipBad', { count: badCount })}
          </button>
        )}
        <button type="button" className="primary" ref={primary} disabled={!isReady} onClick={commit}>
          {label}
        </button>
      </footer>
    </>
  );
}
