import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/all-words.ts';
import { describeProblem } from '../../i18n/problems.ts';
import { RANGES } from '../../io/limits.ts';
import { type FormFigure, FigureInput, figureIn } from './figure-form.tsx';
import { figureText } from './figures.ts';

function chanceIn(text: string): FormFigure {
  const figure = figureIn('chance', text, RANGES.percent);
  return figure.error || figure.value
    ? figure
    : { ...figure, error: describeProblem({ code: 'zero-chance', details: {} }) };
}

/**
 * The chance that a search must reach, or null while the text is not such a chance. Each key reports
 * the chance, so leaving the field changes nothing under the next click.
 */
export function ChanceField({
  initial,
  onChange,
}: {
  initial: number | null;
  onChange: (chance: number | null) => void;
}): ReactNode {
  const [figure, setFigure] = useState(() => chanceIn(figureText(initial)));
  const onType = (_: string, text: string): void => {
    const typed = chanceIn(text);
    setFigure(typed);
    onChange(typed.error ? null : typed.value);
  };
  return (
    <label className="field-line">
      {t('column.chance')} <FigureInput figure={figure} label={t('column.chance')} onType={onType} /> %
      {figure.error && (
        <small className="bad" role="alert">
          {figure.error}
        </small>
      )}
    </label>
  );
}
