import { hasBlanks } from '../../core/blanks.ts';
import { answerOf } from '../../core/evaluate.ts';
import { fightOf } from '../../core/fight.ts';
import { LineForm } from '../after-fight/FightForm.tsx';
import StepsTable from '../answer/StepsTable.tsx';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { type Fit, gapsIn, isLogged } from '../../advice/game-log.ts';
import { type DiaryLine, type Plan, SIDES, STATS } from '../../core/plan.ts';
import { DEFAULT_RULES, differingSettings, type Rules, withDefaults } from '../../core/rules.ts';
import { formatDate, formatPercent } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import type { Cell } from '../../io/tables/sheet.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { setRules } from '../../state/edits/plan.ts';
import { removeRows } from '../../state/edits/rows.ts';
import { useLive, usePlanId } from '../app-state.ts';
import { Dialog, openDialog } from '../overlays/dialog.tsx';
import { csvItems } from '../files/download.ts';
import { nameOf } from '../wording/names.ts';
import { readingsText } from '../wording/readings-text.ts';
import { useJob } from '../background/use-job.ts';
import { edit } from '../editing.ts';
import { Section } from '../tables/Section.tsx';
import { gapsText } from '../wording/safety-text.ts';

const PAGE = 20;

function tableOf(lines: readonly DiaryLine[]): Cell[][] {
  const figures = SIDES.flatMap((side) => STATS.map((stat) => ({ side, stat })));
  const header = [
    t('diary.date'),
    t('side.quest'),
    t('diary.outcome'),
    t('list.spells'),
    t('column.cost'),
    t('column.note'),
  ];
  return [
    [...header, ...figures.flatMap(({ side, stat }) => [t(`figure.${side}.${stat}`), t('log.luck')])],
    ...lines.map(({ date = '', name, outcome, spells, cost, note = '', totals, luck }) => [
      date,
      name,
      outcome ? t(`diary.${outcome}`) : '',
      spells.join(', '),
      cost,
      note,
      ...figures.flatMap(({ side, stat }) => [totals?.[side][stat] ?? '', luck?.[side][stat] ?? '']),
    ]),
  ];
}

function FitMessage({ fit, rules }: { fit: Fit; rules: Rules }): ReactNode {
  const planId = usePlanId();
  const { best, bestMisfit, currentMisfit } = fit;
  const changed = differingSettings(rules, best);
  const now = formatPercent(currentMisfit, 2);
  if (changed.length === 0) return <p className="message">{t('fights.current', { gap: now })}</p>;
  const settings = changed.map((setting) => [
    setting,
    best[setting] === DEFAULT_RULES[setting] ? undefined : best[setting],
  ]);
  return (
    <div className="message row">
      {t(bestMisfit < currentMisfit ? 'fights.better' : 'fights.rolls', {
        readings: readingsText(best, changed),
        gap: formatPercent(bestMisfit, 2),
        now,
      })}
      <button
        type="button"
        onClick={() => edit(planId, setRules(Object.fromEntries(settings)), t('fights.adopted'))}
      >
        {t('fights.adopt')}
      </button>
    </div>
  );
}

function ListedLine({
  line,
  rules,
  isLast,
}: {
  line: DiaryLine;
  rules: Plan['rules'];
  isLast: boolean;
}): ReactNode {
  const planId = usePlanId();
  const { date, outcome, spells, cost, note } = line;
  const [name, fight] = [nameOf(line), line.plan && fightOf(line.plan, line.plan.variants[0]!)];
  const gaps = useMemo(() => gapsIn(line, rules), [line, rules]);
  const action = t(line.totals ? 'log.correct' : isLast ? 'after.add' : line.plan ? 'log.add' : 'log.note');
  return (
    <li>
      <time dateTime={date} className="muted">
        {date ? formatDate(date) : t('diary.undated')}
      </time>
      <strong>
        {fight && !hasBlanks(fight) ? (
          <button
            type="button"
            className="link"
            title={t('steps')}
            onClick={() =>
              openDialog(
                <Dialog title={name}>
                  <StepsTable fight={fight} answer={answerOf(fight)} isOpen />
                </Dialog>,
              )
            }
          >
            {name}
          </button>
        ) : (
          name
        )}
      </strong>
      <span className={outcome === 'won' ? 'good' : 'bad'}>{outcome && t(`diary.${outcome}`)}</span>
      <span className="muted details">
        {[
          `${spells.join(', ') || t('noSpells')} (${t('cheapest.cost', { cost })})`,
          gaps?.length ? t('diary.gaps', { gaps: gapsText(gaps) }) : gaps && line.luck && t('diary.agrees'),
          line.totals && !line.luck && t('diary.noLuck'),
          note,
        ]
          .filter(Boolean)
          .join(' · ')}
      </span>
      <button
        type="button"
        className="quiet"
        aria-label={`${action}: ${name}`}
        onClick={() =>
          openDialog(<LineForm planId={planId} line={line} asksGains={isLast && !line.totals} />)
        }
      >
        {action}
      </button>
      <button
        type="button"
        className="icon"
        aria-label={t('remove', { name })}
        onClick={() => edit(planId, removeRows('diary', [line.id]), t('deleted', { name }))}
      >
        <Trash2 />
      </button>
    </li>
  );
}

export function Diary(): ReactNode {
  const planId = usePlanId();
  const diary = useLive(({ plan }) => plan.diary);
  const chosen = useLive(({ plan }) => plan.rules);
  const [listed, setListed] = useState(PAGE);
  const lines = useMemo(() => diary?.toReversed() ?? [], [diary]);
  const request = useMemo(
    () => ({ fights: lines.filter(isLogged), rules: withDefaults(chosen) }),
    [lines, chosen],
  );
  const { answer, isStale } = useJob(
    'fit',
    request.fights.length > 0 ? request : null,
    PRIORITY.sheet,
    planId,
  );
  const fit = isStale ? null : answer;

  return (
    <Section
      title={t('diary')}
      count={lines.length}
      menu={() => csvItems(t('diary'), (save) => save(tableOf(lines)))}
    >
      {lines.length === 0 && <p className="message">{t('diary.empty')}</p>}
      <ul className="diary">
        {lines.slice(0, listed).map((line) => (
          <ListedLine key={line.id} line={line} rules={chosen} isLast={line === lines[0]} />
        ))}
      </ul>
      {lines.length > listed && (
        <button type="button" className="quiet" onClick={() => setListed(listed + 5 * PAGE)}>
          {t('showMore', { count: lines.length - listed })}
        </button>
      )}
      {fit && <FitMessage fit={fit} rules={request.rules} />}
    </Section>
  );
}
