import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { figuresForRoll, gapBetween } from '../../advice/game-log.ts';
import { findBlanks } from '../../core/blanks.ts';
import { fightOf } from '../../core/fight.ts';
import { type DiaryLine, eachStat, type Side, SIDES, type Sides, type Stat, STATS } from '../../core/plan.ts';
import { formatChange, formatFigure, formatSigned } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { LIMITS, RANGES } from '../../io/limits.ts';
import { changeLine } from '../../state/edits/fights.ts';
import { closeDialog, Dialog, useSaving } from '../overlays/dialog.tsx';
import { type FormFigure, FigureInput, figureIn, type Texts } from '../inputs/figure-form.tsx';
import { figureText } from '../inputs/figures.ts';
import { nameOf } from '../wording/names.ts';
import { editOrThrow } from '../editing.ts';

const PARTS = ['totals', 'luck'] as const;
const FIGURES = SIDES.flatMap((side) => STATS.map((stat) => ({ side, stat })));

function eachSide<T>(valueOf: (side: Side, stat: Stat) => T): Sides<T> {
  return {
    hero: eachStat((stat) => valueOf('hero', stat)),
    quest: eachStat((stat) => valueOf('quest', stat)),
  };
}

/** Undefined unless all four are filled in. */
function valuesOf(figures: Sides<FormFigure>): Sides | undefined {
  return FIGURES.every(({ side, stat }) => figures[side][stat].value !== null)
    ? eachSide((side, stat) => figures[side][stat].value!)
    : undefined;
}

function Gap({ ours, logged }: { ours: number; logged: number | null }): ReactNode {
  const gap = logged === null ? null : gapBetween(ours, logged);
  return (
    <td className="figure wraps">
      {formatFigure(ours)}{' '}
      {gap !== null && (
        <span className={gap ? 'gap bad' : 'gap good'}>
          {gap === 0 ? t('log.agrees') : `${formatSigned(ours - logged!)} (${formatChange(gap)})`}
        </span>
      )}
    </td>
  );
}

/** Adds or corrects what the game's log showed of a fight. Only what was typed is saved. */
export function LogDialog({ planId, line }: { planId: string; line: DiaryLine }): ReactNode {
  const [typed, setTyped] = useState<Texts>(new Map());
  const { save, refusal } = useSaving();
  const onType = (key: string, text: string): void => setTyped(new Map(typed).set(key, text));
  const fight = line.plan && fightOf(line.plan, line.plan.variants[0]!);

  const figuresOf = (part: (typeof PARTS)[number]): Sides<FormFigure> =>
    eachSide((side, stat) => {
      const key = `${part} ${side} ${stat}`;
      const text = typed.get(key) ?? figureText(line[part]?.[side][stat]);
      return figureIn(new Map([[key, text]]), key, part === 'luck' ? RANGES.roll : RANGES.amount);
    });
  const figures = { totals: figuresOf('totals'), luck: figuresOf('luck') };
  const allOf = (part: (typeof PARTS)[number]): FormFigure[] =>
    FIGURES.map(({ side, stat }) => figures[part][side][stat]);
  const isPartial = PARTS.some(
    (part) => !valuesOf(figures[part]) && allOf(part).some(({ text }) => text.trim() !== ''),
  );
  const error = PARTS.flatMap(allOf).find((figure) => figure.error)?.error;
  const luck = eachSide((side, stat) => figures.luck[side][stat].value ?? 0);
  const ours = fight && findBlanks(fight).length === 0 ? figuresForRoll(fight, luck) : null;

  const onSubmit = (event: SyntheticEvent): void => {
    event.preventDefault();
    const touched = PARTS.filter((part) => allOf(part).some(({ key }) => typed.has(key)));
    const fields = {
      ...Object.fromEntries(touched.map((part) => [part, valuesOf(figures[part])])),
      ...(typed.has('name') && { name: typed.get('name')!.trim() }),
      ...(typed.has('note') && { note: typed.get('note')!.trim() || undefined }),
    };
    if (!error && !isPartial) save(() => editOrThrow(planId, changeLine(line.id, fields)));
  };

  return (
    <Dialog title={`${t('log')}: ${nameOf(line)}`} isFilled={typed.size > 0}>
      <form onSubmit={onSubmit}>
        <p className="muted">{t(fight ? 'log.hint' : 'log.tooOld')}</p>
        {fight && (
          <table>
            <thead>
              <tr>
                <th>{t('log.figure')}</th>
                {[t('log.total'), t('log.luck'), ...(ours ? [t('log.ours')] : [])].map((label) => (
                  <th key={label} className="figure">
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {FIGURES.map(({ side, stat }) => {
                const label = t(`figure.${side}.${stat}`);
                return (
                  <tr key={label}>
                    <th scope="row">{label}</th>
                    <td className="figure">
                      <FigureInput
                        figure={figures.totals[side][stat]}
                        label={`${label}: ${t('log.total')}`}
                        onType={onType}
                      />
                    </td>
                    <td className="figure narrow">
                      <FigureInput
                        figure={figures.luck[side][stat]}
                        label={`${label}: ${t('log.luck')}`}
                        isSigned
                        onType={onType}
                      />
                    </td>
                    {ours && <Gap ours={ours[side][stat]} logged={figures.totals[side][stat].value} />}
                  </tr>
                );
              })}
            </tbody>
          </table>
        )}
        {(['name', 'note'] as const).map((key) => (
          <label key={key} className="stacked">
            {t(`column.${key}`)}
            <input
              data-first
              maxLength={LIMITS.text}
              value={typed.get(key) ?? line[key] ?? ''}
              onChange={({ target }) => onType(key, target.value)}
            />
          </label>
        ))}
        <p role="status" className={error ? 'message error' : 'muted'}>
          {error ?? (isPartial && t('log.partial'))}
        </p>
        {refusal}
        <footer>
          <button type="button" onClick={closeDialog}>
            {t('cancel')}
          </button>
          <button type="submit" className="primary" disabled={Boolean(error) || isPartial}>
            {t('save')}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
