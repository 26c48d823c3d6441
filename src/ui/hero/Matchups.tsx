import { type ReactNode, useMemo, useState } from 'react';
import { gearChanges } from '../../advice/changes.ts';
import type { Matchup } from '../../advice/matchups.ts';
import { kindName, sizeName } from '../../catalog/terms.ts';
import { type Plan, STATS } from '../../core/plan.ts';
import { safetyOf } from '../../core/safety.ts';
import { kindsIn } from '../../core/targets.ts';
import { formatChange, formatFigure } from '../../i18n/format.ts';
import { language } from '../../i18n/language.ts';
import { t } from '../../i18n/all-words.ts';
import type { Cell } from '../../io/tables/sheet.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { heroQuestion } from '../../planner/questions.ts';
import { useDeferred } from '../app-state.ts';
import { JobControl } from '../background/JobControl.tsx';
import { csvItems } from '../files/download.ts';
import { FigureHead } from '../layout/FigureHead.tsx';
import { nameOf, namesOf } from '../wording/names.ts';
import { useJob } from '../background/use-job.ts';
import { Section } from '../tables/Section.tsx';

function labelOf({ against: { kind, size } }: Matchup): string {
  return (
    [kind && kindName(kind, language()), size && sizeName(size, language())].filter(Boolean).join(', ') ||
    t('matchups.anyone')
  );
}

function tableOf(plan: Plan, rows: readonly Matchup[]): Cell[][] {
  return [
    [
      t('column.against'),
      ...STATS.flatMap((stat) => [t(`column.${stat}`), `${t(`column.${stat}`)} %`]),
      t('list.items'),
    ],
    ...rows.map((row) => [
      labelOf(row),
      ...STATS.flatMap((stat) => [
        row.hero[stat],
        row.gain[stat] === null ? '' : Number((row.gain[stat] * 100).toFixed(2)),
      ]),
      namesOf(plan.items, row.items),
    ]),
  ];
}

function MatchupTable({
  title,
  rows,
  gearOf,
}: {
  title: string;
  rows: Matchup[];
  gearOf: (row: Matchup) => string;
}): ReactNode {
  if (rows.length === 0) return null;
  return (
    <table aria-label={title}>
      <FigureHead labels={[title, t('column.attack'), t('column.defence')]} />
      <tbody>
        {rows.map((row) => (
          <tr key={labelOf(row)}>
            <th scope="row">
              {labelOf(row)}
              <small className="muted">{gearOf(row)}</small>
            </th>
            {STATS.map((stat) => (
              <td key={stat} className="figure wraps">
                {formatFigure(row.hero[stat])}{' '}
                <small className="muted">{row.gain[stat] === null ? '' : formatChange(row.gain[stat])}</small>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Matchups(): ReactNode {
  const { plan, planId, variant } = useDeferred();
  const [findsBestGear, setFindsBestGear] = useState(false);
  const request = useMemo(
    () => ({
      question: heroQuestion({ ...plan, safety: safetyOf(plan) }),
      kinds: kindsIn(plan),
      worn: variant?.items ?? [],
      findsBestGear,
    }),
    [plan, variant, findsBestGear],
  );
  // Finding the best gear for every row takes seconds with many items.
  const job = useJob('matchups', request, PRIORITY.gear, `${planId} ${findsBestGear}`, {
    waits: findsBestGear ? 'again' : undefined,
  });
  const { answer: rows, isStale, isLate } = job;

  // The first row lists the best gear whole, and each later row only what replaces some of it.
  const usual = rows?.[0];
  const gearOf = (row: Matchup): string => {
    if (!findsBestGear || isStale || !usual) return '';
    if (row === usual) return namesOf(plan.items, row.items);
    const changes = gearChanges(plan.items, usual.items, row.items);
    return changes.map(({ on, off }) => (on ? `+ ${nameOf(on)}` : `− ${nameOf(off)}`)).join(', ');
  };
  const those = (hasKind: boolean, hasSize: boolean): Matchup[] =>
    rows?.filter(
      ({ against: { kind, size } }) => Boolean(size) === hasSize && (!hasSize || Boolean(kind) === hasKind),
    ) ?? [];
  const toggle = plan.items.length > 0 && (
    <label>
      <input
        type="checkbox"
        checked={findsBestGear}
        onChange={({ target }) => setFindsBestGear(target.checked)}
      />{' '}
      {t('matchups.best')}
    </label>
  );

  return (
    <Section
      title={t('matchups')}
      tools={
        <>
          <JobControl job={job} label={t('job.again')} />
          {toggle}
        </>
      }
      menu={() => csvItems(t('matchups'), (save) => save(tableOf(plan, rows ?? [])))}
    >
      <p className="message">
        {t(!rows && !isStale ? 'matchups.blank' : findsBestGear ? 'matchups.best.hint' : 'matchups.hint')}
      </p>
      {rows?.some(({ proved }) => !proved) && <p className="message warning">{t('search.unproved')}</p>}
      <div className={isLate ? 'matchups stale' : 'matchups'}>
        <MatchupTable title={t('column.kinds')} rows={those(true, false)} gearOf={gearOf} />
        <MatchupTable title={t('column.size')} rows={those(false, true)} gearOf={gearOf} />
        <MatchupTable title={t('matchups.both')} rows={those(true, true)} gearOf={gearOf} />
      </div>
    </Section>
  );
}
