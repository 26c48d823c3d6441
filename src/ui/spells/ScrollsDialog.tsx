import type { ReactNode } from 'react';
import { KNOWN_SPELLS } from '../../catalog/entries.ts';
import { type Effect, isRemoval, STATS } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { language } from '../../i18n/language.ts';
import { RANGES } from '../../io/limits.ts';
import { addOwner, changeOwner, replaceOwner } from '../../state/edits/owners.ts';
import { inSteps } from '../../state/edits/steps.ts';
import { newId } from '../../state/ids.ts';
import { editOrThrow } from '../editing.ts';
import { figureIn, FigureInput, useTexts } from '../inputs/figure-form.tsx';
import { FormDialog } from '../overlays/FormDialog.tsx';
import { effectText, rebelsText } from '../wording/effect-text.ts';

/** Asks a player with no spells yet how many scrolls he has of those that the catalogue has figures for. */
export function ScrollsDialog({ planId }: { planId: string }): ReactNode {
  const [typed, onType] = useTexts();
  const rows = KNOWN_SPELLS.flatMap(({ names, fields }) => {
    const [known] = fields.effects as [Effect];
    const unknown = isRemoval(known) ? [] : STATS.filter((stat) => known[stat] === null);
    if (unknown.length > 1) return [];
    // A stat that the wiki is silent on is taken as unchanged, so the win does not rest on it.
    const note = unknown[0] && t('scrolls.assumed', { stat: t(`column.${unknown[0]}`) });
    const effect: Effect = unknown[0] ? { ...known, [unknown[0]]: 0, note } : known;
    const name = names[language()];
    return {
      name,
      note,
      fields: { ...fields, name, effects: [effect] },
      figure: figureIn(name, typed.get(name) ?? '', RANGES.count),
    };
  });
  const wrong = rows.find(({ figure }) => figure.error);
  const save = (): void => {
    const steps = rows.flatMap(({ fields, figure: { value: count } }) => {
      const id = newId();
      return count
        ? [addOwner('spells', id), replaceOwner('spells', id, fields), changeOwner('spells', id, { count })]
        : [];
    });
    editOrThrow(planId, inSteps(steps), t('scrolls.added'));
  };
  return (
    <FormDialog
      title={t('scrolls.title')}
      isFilled={typed.size > 0}
      error={wrong && `${wrong.name}: ${wrong.figure.error}`}
      hint={t('scrolls.others')}
      onSave={save}
    >
      <p>{t('scrolls.hint')}</p>
      <table>
        <tbody>
          {rows.map(({ name, note, fields, figure }) => (
            <tr key={name}>
              <th scope="row">
                {name}{' '}
                <small className="muted">
                  {[effectText(fields.effects[0]!), rebelsText(name), note].filter(Boolean).join('. ')}
                </small>
              </th>
              <td className="figure">
                <FigureInput figure={figure} label={name} onType={onType} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </FormDialog>
  );
}
