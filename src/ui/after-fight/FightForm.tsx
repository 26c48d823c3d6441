// The one form after a fight. `EndingForm` also ends the fight, and `LineForm` adds to one that is in the diary.
import { Fragment, type ReactNode, useState } from 'react';
import { fightOf } from '../../core/fight.ts';
import { type DiaryLine, findRow, rowById } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { formatDay } from '../../i18n/format.ts';
import { evaluationOf } from '../../planner/standing.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import type { Current } from '../../state/current.ts';
import { loseFight, winFight } from '../../state/edits/fights.ts';
import { inSteps } from '../../state/edits/steps.ts';
import { newId } from '../../state/ids.ts';
import { usePlan } from '../app-state.ts';
import { editOrThrow } from '../editing.ts';
import { useTexts } from '../inputs/figure-form.tsx';
import { FormDialog } from '../overlays/FormDialog.tsx';
import { nameOf } from '../wording/names.ts';
import { endedText, showNextFight } from './ending.ts';
import { gainsPart } from './gains-part.tsx';
import { logPart } from './log-part.tsx';
import type { Form, Part } from './part.ts';
import { spentPart } from './spent-part.tsx';
import { survivorsPart } from './survivors-part.tsx';

interface FrameProps {
  title: string;
  form: Form;
  parts: Omit<Part, 'steps'>[];
  log: Part;
  isLogOpen?: boolean;
  hint?: string;
  onSave: () => void;
}

function Frame({ title, form: [typed], parts, log, isLogOpen, hint, onSave }: FrameProps): ReactNode {
  return (
    <FormDialog
      title={title}
      isFilled={typed.size > 0}
      error={[...parts, log].find(({ error }) => error)?.error}
      hint={hint}
      onSave={onSave}
    >
      {parts.map(({ fields }, place) => (
        <Fragment key={place}>{fields}</Fragment>
      ))}
      <details open={isLogOpen}>
        <summary>{t('log')}</summary>
        {log.fields}
      </details>
    </FormDialog>
  );
}

/** With `asksGains` it asks for the loot too, which only the last fight has use for. */
export function LineForm({
  planId,
  line,
  asksGains,
  isLogOpen = true,
}: {
  planId: string;
  line: DiaryLine;
  asksGains?: boolean;
  isLogOpen?: boolean;
}): ReactNode {
  const [form, plan] = [useTexts(), usePlan(planId)];
  const log = logPart(form, line, line.plan && fightOf(line.plan, line.plan.variants[0]!));
  const parts = plan && asksGains ? [gainsPart(form, plan, line.id)] : [];
  const save = (): void =>
    void editOrThrow(
      planId,
      inSteps([...parts, log].flatMap(({ steps }) => steps)),
      parts[0]?.done || t('after.done'),
    );
  return (
    <Frame
      title={`${t('after')}: ${nameOf(line)}`}
      form={form}
      parts={parts}
      log={log}
      isLogOpen={isLogOpen}
      onSave={save}
    />
  );
}

interface EndingProps {
  /** The page as it was when the form opened. */
  opened: Current;
  variant: ShownVariant;
  outcome: 'won' | 'lost';
}

/** If another tab changes the fight meanwhile, the edit refuses it, and what was typed stays. */
export function EndingForm({ opened, variant, outcome }: EndingProps): ReactNode {
  const [form, [id]] = [useTexts(), useState(newId)];
  const { planId } = opened;
  const live = usePlan(planId);
  const isWhole =
    live &&
    findRow(live.quests, variant.quest) &&
    variant.spells.every((spell) => findRow(live.spells, spell));
  const plan = isWhole ? live : opened.plan;
  const quest = rowById(plan.quests, variant.quest);
  const spending = spentPart(form, plan, variant, opened.evening);
  const { fight, answer } = evaluationOf(plan, {
    ...variant,
    id,
    spells: spending.spent,
    items: variant.items.filter((item) => findRow(plan.items, item)),
  });
  const survivors = outcome === 'lost' && answer ? survivorsPart(form, fight, answer.groups) : null;
  const [gains, log] = [gainsPart(form, plan, id), logPart(form, { id, name: quest.name }, fight)];
  const save = (): void => {
    const ending = { id, date: formatDay(new Date()), spent: spending.spent };
    const end =
      outcome === 'won'
        ? winFight(variant, ending)
        : loseFight(variant, ending, survivors?.kills ?? new Map());
    editOrThrow(
      planId,
      inSteps([end, ...gains.steps, ...log.steps]),
      `${endedText(plan, quest, outcome, spending.spent)} ${gains.done}`.trim(),
    );
    showNextFight(outcome);
  };
  return (
    <Frame
      title={`${t(outcome)}: ${nameOf(quest)}`}
      form={form}
      parts={[spending, ...(survivors ? [survivors] : []), gains]}
      log={log}
      hint={survivors ? t('lost.then') : undefined}
      onSave={save}
    />
  );
}
