import type { ReactNode } from 'react';
import { findRow } from '../../core/plan.ts';
import { formatDay, formatNumber } from '../../i18n/format.ts';
import { describeProblem } from '../../i18n/problems.ts';
import { t } from '../../i18n/all-words.ts';
import { RANGES } from '../../io/limits.ts';
import { type Current, shownAnswer } from '../../state/current.ts';
import { loseFight } from '../../state/edits/fights.ts';
import { variantsOf } from '../../planner/variants.ts';
import { usePlan } from '../app-state.ts';
import { figureIn, FigureInput, useTexts } from '../inputs/figure-form.tsx';
import { FigureHead } from '../layout/FigureHead.tsx';
import { FormDialog } from '../overlays/FormDialog.tsx';
import { nameOf, variantName } from '../wording/names.ts';
import { editOrThrow } from '../editing.ts';

/**
 * The fight as it stands now, with the loadout that was on screen when the dialog opened. If another tab
 * has deleted or blanked it, the fight that was opened, and why it cannot be saved.
 */
function useFight(opened: Current): { fight: Current; obstacle: string | null } {
  const plan = usePlan(opened.planId);
  const refuse = (code: 'plan-deleted' | 'gone' | 'changed'): ReturnType<typeof useFight> => ({
    fight: opened,
    obstacle: describeProblem({ code, details: {} }),
  });
  if (!plan) return refuse('plan-deleted');
  const [quest, seen] = [findRow(plan.quests, opened.quest?.id), opened.variant!];
  const isWhole = seen.spells.every((id) => findRow(plan.spells, id));
  const variant =
    quest && (seen.recommended && isWhole ? seen : findRow(variantsOf(plan, quest.id), seen.id));
  if (!quest || !variant) return refuse('gone');
  const fight = { ...opened, plan, quest, variant };
  return shownAnswer(fight) ? { fight, obstacle: null } : refuse('changed');
}

/** Asks only for the kills. Each begins at what the spells kill for certain. */
export default function LostDialog({ opened }: { opened: Current }): ReactNode {
  const [typed, onType] = useTexts();
  const { fight, obstacle } = useFight(opened);
  const [{ planId, plan }, quest, variant] = [fight, fight.quest!, fight.variant!];

  const rows = shownAnswer(fight)!.groups.map((fate, place) => {
    const group = quest.groups[place]!;
    const figure = figureIn(fate.id, typed.get(fate.id) ?? String(fate.killed), {
      ...RANGES.count,
      max: fate.killed + fate.left,
    });
    if (!figure.error && figure.value === null) figure.error = t('lost.blank');
    if (!figure.error && figure.value! < fate.killed) figure.error = t('lost.tooFew', { count: fate.killed });
    return { group, fate, figure };
  });
  const wrong = rows.find(({ figure }) => figure.error);
  const error = obstacle ?? (wrong && `${nameOf(wrong.group)}: ${wrong.figure.error}`);

  const save = (): void => {
    const kills = new Map(rows.map(({ fate, figure }) => [fate.id, figure.value!]));
    editOrThrow(
      planId,
      loseFight(variant, formatDay(new Date()), kills),
      t('lost.done', { name: nameOf(quest) }),
    );
  };

  return (
    <FormDialog
      title={t('lost')}
      isFilled={typed.size > 0}
      error={error}
      hint={t('lost.then')}
      action={t('lost.save')}
      onSave={save}
    >
      <p>{t('lost.hint', { quest: nameOf(quest), variant: variantName(plan, variant) })}</p>
      <table>
        <FigureHead labels={[t('column.monster'), t('column.count'), t('fate.killed'), t('fate.left')]} />
        <tbody>
          {rows.map(({ group, fate, figure }) => (
            <tr key={fate.id}>
              <th scope="row">
                {nameOf(group)}{' '}
                {fate.fled > 0 && <small className="muted">{t('lost.fled', { count: fate.fled })}</small>}
              </th>
              <td className="figure">{formatNumber(group.count!)}</td>
              <td className="figure">
                <FigureInput
                  figure={figure}
                  label={`${nameOf(group)}: ${t('fate.killed')}`}
                  onType={onType}
                />
              </td>
              <td className="figure">
                {!figure.error && <strong>{formatNumber(fate.killed + fate.left - figure.value!)}</strong>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </FormDialog>
  );
}
