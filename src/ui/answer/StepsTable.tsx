import { Ellipsis } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { ruleOf } from '../../core/effect-types.ts';
import type { Answer } from '../../core/evaluate.ts';
import type { Fight } from '../../core/fight.ts';
import { findRow, type Owner, type Side, SIDES, STATS, type Stats } from '../../core/plan.ts';
import type { Step } from '../../core/steps.ts';
import type { Cell } from '../../io/tables/sheet.ts';
import { formatChange, formatFigure, formatNumber, formatPercent, formatSigned } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { csvItems } from '../files/download.ts';
import { FigureHead } from '../layout/FigureHead.tsx';
import { MenuButton } from '../overlays/menu.tsx';
import { nameOf } from '../wording/names.ts';

const GROUPS_NAMED = 4;

function sourceName(fight: Fight, { source }: Step): string {
  return nameOf(findRow<Owner>(fight[source.list], source.id));
}

function pair(stats: Stats, format: (value: number) => string): string {
  const [attack, defence] = [format(stats.attack), format(stats.defence)];
  return attack === defence ? attack : `${attack} / ${defence}`;
}

function changeText(fight: Fight, { type, points, factor, share, percent = 0, removed = [] }: Step): string {
  if (points) return pair(points, formatSigned);
  if (factor)
    return (
      pair(factor, (value) => formatChange(value - 1)) +
      (share ? ` (${t('steps.share', { share: pair(share, (value) => formatPercent(value, 0)) })})` : '')
    );
  const named = removed
    .slice(0, GROUPS_NAMED)
    .map(({ id, count }) => `${formatNumber(count)}× ${nameOf(findRow(fight.groups, id))}`);
  const whom = [...named, ...(removed.length > GROUPS_NAMED ? ['…'] : [])].join(', ') || t('steps.nobody');
  return t(ruleOf({ type }).action === 'scare' ? 'steps.fled' : 'steps.killed', {
    percent: formatPercent(percent / 100),
    whom,
  });
}

/** Monsters of no strength can be removed without changing a figure. */
function changesAnything({ before, after, removed }: Step): boolean {
  return Boolean(removed?.length) || STATS.some((stat) => before[stat] !== after[stat]);
}

interface Line extends Stats {
  name: string;
  change: string;
  phase?: Step['phase'];
}

function linesOf(fight: Fight, answer: Answer, side: Side): Line[] {
  const steps = answer.steps[side];
  const { attack, defence } = steps[0]?.before ?? answer[side];
  return [
    { name: t(`steps.start.${side}`), change: '', attack, defence },
    ...steps.filter(changesAnything).map((step) => ({
      name: sourceName(fight, step),
      change: changeText(fight, step),
      phase: step.phase,
      ...step.after,
    })),
  ];
}

/** A line for each step that changes something, in the order that the game applies them. */
export default function StepsTable({
  fight,
  answer,
  isOpen,
}: {
  fight: Fight;
  answer: Answer;
  isOpen?: boolean;
}): ReactNode {
  const sides = SIDES.map((side) => ({ side, lines: linesOf(fight, answer, side) }));
  const table = (): Cell[][] => [
    ['', t('column.name'), t('column.type'), t('column.attack'), t('column.defence')],
    ...sides.flatMap(({ side, lines }) =>
      lines.map(({ name, change, attack, defence }) => [t(`side.${side}`), name, change, attack, defence]),
    ),
  ];
  return (
    <section className="card steps" aria-label={t('steps')}>
      <MenuButton
        label={t('menu.of', { name: t('steps') })}
        items={() => csvItems(t('steps'), (save) => save(table()))}
      >
        <Ellipsis />
      </MenuButton>
      <details open={isOpen}>
        <summary>{t('steps')}</summary>
        {sides.map(({ side, lines }) => (
          <table key={side}>
            <FigureHead labels={[t(`side.${side}`), t('column.attack'), t('column.defence')]} />
            <tbody>
              {lines.map((line, index) => (
                <Fragment key={index}>
                  {line.phase && line.phase !== lines[index - 1]?.phase && (
                    <tr className="phase">
                      <td colSpan={3}>{t(`phase.${line.phase}`)}</td>
                    </tr>
                  )}
                  <tr>
                    <th scope="row">
                      {line.name} <small>{line.change}</small>
                    </th>
                    {STATS.map((stat) => (
                      <td key={stat} className="figure">
                        {formatFigure(line[stat])}
                      </td>
                    ))}
                  </tr>
                </Fragment>
              ))}
            </tbody>
          </table>
        ))}
      </details>
    </section>
  );
}
