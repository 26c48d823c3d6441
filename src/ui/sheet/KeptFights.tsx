import { Ellipsis, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { findRow, type KeptFight, type Plan, SIDES, STATS } from '../../core/plan.ts';
import { DEFAULT_RULES, differingSettings, withDefaults } from '../../core/rules.ts';
import { checkText } from '../../io/limits.ts';
import { formatFigure, formatPercent } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { removeWhere, setOptional } from '../../state/edits/rows.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { edit, library, notifyWithUndo, useSettled } from '../app-state.ts';
import { csvItems } from '../common/download.ts';
import { Field } from '../common/Field.tsx';
import { MenuButton } from '../common/menu.tsx';
import { nameOf, readingsText } from '../common/names.ts';
import { Scroller } from '../common/Scroller.tsx';
import { useJob } from '../common/use-job.ts';

function remove(fight: KeptFight): void {
  edit((plan) => removeWhere(plan.fights ?? [], ({ id }) => id === fight.id));
  notifyWithUndo(t('deleted', { name: nameOf(fight) }));
}

function textField(fight: KeptFight, key: 'name' | 'note'): ReactNode {
  const write = (plan: Plan, text: string): void => {
    const draft = findRow(plan.fights ?? [], fight.id);
    if (draft && key === 'name') draft.name = text;
    else if (draft) setOptional(draft, 'note', text);
  };
  return (
    <Field
      className="title"
      aria-label={t(`column.${key}`)}
      value={fight[key] ?? ''}
      onCommit={(text) => library.edit((plan) => write(plan, checkText(text.trim())))}
    />
  );
}

export default function KeptFights(): ReactNode {
  const {
    plan: { fights, rules: chosen },
    planId,
  } = useSettled();
  const request = useMemo(() => ({ fights: fights ?? [], rules: withDefaults(chosen) }), [fights, chosen]);
  const { answer, isStale } = useJob('fit', request, PRIORITY.sheet, planId);
  const fit = isStale ? null : answer;
  const changed = fit ? differingSettings(request.rules, fit.best) : [];
  const adopt = (): void => {
    edit((plan) =>
      changed.forEach((setting) =>
        setOptional(
          plan.rules,
          setting,
          fit!.best[setting] === DEFAULT_RULES[setting] ? undefined : fit!.best[setting],
        ),
      ),
    );
    notifyWithUndo(t('fights.adopted'));
  };
  const figures = SIDES.flatMap((side) => STATS.map((stat) => ({ side, stat })));
  const table = (): (string | number)[][] => [
    [t('column.name'), ...figures.flatMap(({ side, stat }) => [t(`figure.${side}.${stat}`), t('log.luck')])],
    ...request.fights.map(({ name, totals, luck }) => [
      name,
      ...figures.flatMap(({ side, stat }) => [totals[side][stat], luck[side][stat]]),
    ]),
  ];

  return (
    <>
      <Scroller label={t('fights')}>
        <thead>
          <tr>
            <th>{t('column.name')}</th>
            <th>{t('column.note')}</th>
            {SIDES.map((side) => (
              <th key={side} className="figure">
                {t(`side.${side}`)}
              </th>
            ))}
            <th className="figure">{t('fights.gap')}</th>
            <td>
              <MenuButton
                label={t('menu.of', { name: t('fights') })}
                items={() => csvItems(t('fights'), table)}
              >
                <Ellipsis />
              </MenuButton>
            </td>
          </tr>
        </thead>
        <tbody>
          {request.fights.map((fight, index) => (
            <tr key={fight.id}>
              <td>{textField(fight, 'name')}</td>
              <td>{textField(fight, 'note')}</td>
              {SIDES.map((side) => (
                <td key={side} className="figure">
                  {formatFigure(fight.totals[side].attack)} × {formatFigure(fight.totals[side].defence)}
                </td>
              ))}
              <td className="figure">
                {typeof fit?.misfits[index] === 'number' && formatPercent(fit.misfits[index], 2)}
              </td>
              <td>
                <button
                  type="button"
                  className="icon"
                  aria-label={t('remove', { name: nameOf(fight) })}
                  onClick={() => remove(fight)}
                >
                  <Trash2 />
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </Scroller>
      {fit && changed.length === 0 && (
        <p className="message">{t('fights.current', { gap: formatPercent(fit.currentMisfit, 2) })}</p>
      )}
      {fit && changed.length > 0 && (
        <div className="message spread">
          {t(fit.bestMisfit < fit.currentMisfit ? 'fights.better' : 'fights.rolls', {
            readings: readingsText(fit.best, changed),
            gap: formatPercent(fit.bestMisfit, 2),
            now: formatPercent(fit.currentMisfit, 2),
          })}
          <button type="button" className="primary" onClick={adopt}>
            {t('fights.adopt')}
          </button>
        </div>
      )}
    </>
  );
}
