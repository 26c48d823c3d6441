import { Ellipsis } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { kindName, sizeName } from '../../catalog/terms.ts';
import { STATS } from '../../core/plan.ts';
import { type Matchup, matchupsOf } from '../../advice/matchups.ts';
import { kindsIn } from '../../core/targets.ts';
import { formatChange, formatFigure } from '../../i18n/format.ts';
import { language } from '../../i18n/language.ts';
import { t } from '../../i18n/words.ts';
import { currentEvaluation } from '../../state/current.ts';
import { useSettled } from '../app-state.ts';
import { csvItems } from '../common/download.ts';
import { MenuButton } from '../common/menu.tsx';
import { Scroller } from '../common/Scroller.tsx';

function labelOf({ against }: Matchup): string {
  if (!against) return t('matchups.anyone');
  return 'kind' in against ? kindName(against.kind, language()) : sizeName(against.size, language());
}

function MatchupTable({ title, rows }: { title: string; rows: Matchup[] }): ReactNode {
  return (
    <Scroller label={title}>
      <thead>
        <tr>
          <th>{title}</th>
          {STATS.map((stat) => (
            <th key={stat} colSpan={2} className="figure">
              {t(`column.${stat}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={labelOf(row)}>
            <th scope="row">{labelOf(row)}</th>
            {STATS.map((stat) => [
              <td key={stat} className="figure">
                {formatFigure(row.hero[stat])}
              </td>,
              <td key={`${stat} gain`} className="figure muted">
                {row.gain[stat] === null ? '' : formatChange(row.gain[stat])}
              </td>,
            ])}
          </tr>
        ))}
      </tbody>
    </Scroller>
  );
}

export default function Matchups(): ReactNode {
  const settled = useSettled();
  const fight = currentEvaluation(settled)?.fight;
  const rows = useMemo(() => fight && matchupsOf(fight, kindsIn(settled.plan)), [fight, settled.plan]);
  if (!rows) return <p className="message">{t('matchups.blank')}</p>;
  const table = (): (string | number)[][] => [
    [t('column.against'), ...STATS.flatMap((stat) => [t(`column.${stat}`), `${t(`column.${stat}`)} %`])],
    ...rows.map((row) => [
      labelOf(row),
      ...STATS.flatMap((stat) => [
        row.hero[stat],
        row.gain[stat] === null ? '' : Number((row.gain[stat] * 100).toFixed(2)),
      ]),
    ]),
  ];
  const isSize = ({ against }: Matchup): boolean => against !== null && 'size' in against;
  return (
    <>
      <div className="message spread">
        {t('matchups.hint')}
        <MenuButton
          label={t('menu.of', { name: t('matchups') })}
          items={() => csvItems(t('matchups'), table)}
        >
          <Ellipsis />
        </MenuButton>
      </div>
      <div className="side-by-side">
        <MatchupTable title={t('column.kinds')} rows={rows.filter((row) => !isSize(row))} />
        <MatchupTable title={t('column.size')} rows={rows.filter(isSize)} />
      </div>
    </>
  );
}
