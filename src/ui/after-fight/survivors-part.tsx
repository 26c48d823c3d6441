import type { Fight } from '../../core/fight.ts';
import type { GroupFate } from '../../core/quest.ts';
import { t } from '../../i18n/all-words.ts';
import { formatNumber } from '../../i18n/format.ts';
import { RANGES } from '../../io/limits.ts';
import { figureIn, FigureInput, type FormFigure } from '../inputs/figure-form.tsx';
import { figureText } from '../inputs/figures.ts';
import { FigureHead } from '../layout/FigureHead.tsx';
import { nameOf } from '../wording/names.ts';
import type { Form, Part } from './part.ts';

const COLUMNS = ['killed', 'left'] as const;

/** For a lost fight. The player types either the killed or those left, and the other follows. Each begins at what the spells kill. */
export function survivorsPart(
  [typed, onType]: Form,
  { groups }: Fight,
  fates: readonly GroupFate[],
): Omit<Part, 'steps'> & { kills: Map<string, number> } {
  const rows = fates.map((fate, place) => {
    const [name, stood] = [nameOf(groups[place]), fate.killed + fate.left];
    const given = typed.get(`last ${fate.id}`) === 'left' ? 'left' : 'killed';
    const key = (column: string): string => `${column} ${fate.id}`;
    const figure = figureIn(key(given), typed.get(key(given)) ?? String(fate.killed), {
      ...RANGES.count,
      max: stood,
    });
    if (figure.value === null) figure.error ??= t('lost.blank');
    const rest = figure.value === null ? null : stood - figure.value;
    const figureFor = (column: string): FormFigure =>
      column === given ? figure : { key: key(column), text: figureText(rest), value: rest };
    return { fate, name, figure, figureFor, count: groups[place]!.count! };
  });
  const wrong = rows.find(({ figure }) => figure.error);
  const fields = (
    <>
      <p>{t('lost.hint')}</p>
      <table>
        <FigureHead labels={[t('column.monster'), t('column.count'), t('fate.killed'), t('fate.left')]} />
        <tbody>
          {rows.map(({ fate, name, count, figureFor }) => (
            <tr key={fate.id}>
              <th scope="row">
                {name}{' '}
                {fate.fled > 0 && <small className="muted">{t('lost.fled', { count: fate.fled })}</small>}
              </th>
              <td className="figure">{formatNumber(count)}</td>
              {COLUMNS.map((column) => (
                <td key={column} className="figure">
                  <FigureInput
                    figure={figureFor(column)}
                    label={`${name}: ${t(`fate.${column}`)}`}
                    chain={column}
                    onType={(key, text) => {
                      onType(key, text);
                      onType(`last ${fate.id}`, column);
                    }}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
  return {
    fields,
    error: wrong && `${wrong.name}: ${wrong.figure.error}`,
    kills: new Map(rows.map(({ fate, figureFor }) => [fate.id, figureFor('killed').value!])),
  };
}
