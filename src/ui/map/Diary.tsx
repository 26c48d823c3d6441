import { Ellipsis, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { type KeptFight, SIDES, STATS } from '../../core/plan.ts';
import { DEFAULT_RULES, differingSettings, withDefaults } from '../../core/rules.ts';
import { formatFigure, formatPercent } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { changeFight } from '../../state/edits/fights.ts';
import { setRules } from '../../state/edits/plan.ts';
import { removeRows } from '../../state/edits/rows.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { useSettled } from '../app-state.ts';
import { csvItems } from '../common/download.ts';
import { Field } from '../common/Field.tsx';
import { tableName } from '../common/held-texts.ts';
import { MenuButton } from '../common/menu.tsx';
import { nameOf, readingsText } from '../common/names.ts';
import { Scroller } from '../common/Scroller.tsx';
import { useJob } from '../common/use-job.ts';
import { edit, editOrThrow } from '../editing.ts';

function textField(planId: string, { id, name, note = '' }: KeptFight, key: 'name' | 'note'): ReactNode {
  const fieldsOf = (text: string): Partial<KeptFight> =>
    key === 'name' ? { name: text } : { note: text || undefined };
  return (
    <Field
      className="title"
      aria-label={t(`column.${key}`)}
      table={tableName(planId, 'fights', id)}
      field={key}
      value={key === 'name' ? name : note}
      onCommit={(text) => editOrThrow(planId, changeFight(id, fieldsOf(text.trim())))}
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
    const { best } = fit!;
    const settings = changed.map((setting) => [
      setting,
      best[setting] === DEFAULT_RULES[setting] ? undefined : best[setting],
    ]);
    edit(planId, setRules(Object.fromEntries(settings)), t('fights.adopted'));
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
              <td>{textField(planId, fight, 'name')}</td>
              <td>{textField(planId, fight, 'note')}</td>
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
                  onClick={() =>
                    edit(planId, removeRows('fights', [fight.id]), t('deleted', { name: nameOf(fight) }))
                  }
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
