import type { ReactNode } from 'react';
import { changeFrom, figuresForRoll } from '../../advice/game-log.ts';
import { hasBlanks } from '../../core/blanks.ts';
import type { Fight } from '../../core/fight.ts';
import { type DiaryLine, eachStat, type Side, SIDES, type Sides, type Stat, STATS } from '../../core/plan.ts';
import { formatChange, formatFigure } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { RANGES } from '../../io/limits.ts';
import { changeLine } from '../../state/edits/diary.ts';
import { NameAndNote, typedNameAndNote } from '../inputs/NameAndNote.tsx';
import { figureIn, FigureInput, type FormFigure } from '../inputs/figure-form.tsx';
import { figureText } from '../inputs/figures.ts';
import { FigureHead } from '../layout/FigureHead.tsx';
import type { Form, Part } from './part.ts';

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
  const gap = logged === null ? null : changeFrom(ours, logged);
  return (
    <td className="figure wraps">
      {formatFigure(ours)}{' '}
      {gap !== null && (
        <span className={gap ? 'gap bad' : 'gap good'}>
          {gap === 0 ? t('log.agrees') : t('log.differs', { gap: formatChange(gap) })}
        </span>
      )}
    </td>
  );
}

/** Adds or corrects what the game's log showed of a fight. Only what was typed is saved. */
export function logPart(
  form: Form,
  line: Pick<DiaryLine, 'id' | 'name' | 'note' | 'totals' | 'luck'>,
  fight: Fight | undefined,
): Part {
  const [typed, onType] = form;

  const figuresOf = (part: (typeof PARTS)[number]): Sides<FormFigure> =>
    eachSide((side, stat) => {
      const key = `${part} ${side} ${stat}`;
      const text = typed.get(key) ?? figureText(line[part]?.[side][stat]);
      return figureIn(key, text, part === 'luck' ? RANGES.roll : RANGES.amount);
    });
  const figures = { totals: figuresOf('totals'), luck: figuresOf('luck') };
  const allOf = (part: (typeof PARTS)[number]): FormFigure[] =>
    FIGURES.map(({ side, stat }) => figures[part][side][stat]);
  const isPartial = PARTS.some(
    (part) => !valuesOf(figures[part]) && allOf(part).some(({ text }) => text.trim() !== ''),
  );
  const error = PARTS.flatMap(allOf).find((figure) => figure.error)?.error;
  const luck = eachSide((side, stat) => figures.luck[side][stat].value ?? 0);
  const ours = fight && !hasBlanks(fight) ? figuresForRoll(fight, luck) : null;

  const touched = PARTS.filter((part) => allOf(part).some(({ key }) => typed.has(key)));
  const logged = Object.fromEntries(touched.map((part) => [part, valuesOf(figures[part])]));
  const change = changeLine(line.id, {
    ...logged,
    ...(touched.length > 0 && { checked: undefined }),
    ...typedNameAndNote(typed),
  });

  const fields = (
    <>
      <p className="muted">{t(fight ? 'log.hint' : 'log.tooOld')}</p>
      {fight && (
        <table>
          <FigureHead
            labels={[t('log.figure'), t('log.total'), t('log.luck'), ...(ours ? [t('log.ours')] : [])]}
          />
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
      <NameAndNote row={line} form={form} />
    </>
  );
  return { fields, error: error ?? (isPartial ? t('log.partial') : null), steps: [change] };
}
