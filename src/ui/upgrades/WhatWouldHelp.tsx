import { type ReactNode, useMemo, useState } from 'react';
import { foesIn, type Strengths } from '../../advice/strength.ts';
import {
  isWeighable,
  keyOf,
  lackedAbilities,
  rowOf,
  type Upgrade,
  upgradesOf,
} from '../../catalog/upgrades.ts';
import { bestiaryOf, factsOf } from '../../catalog/bestiary.ts';
import { findRow } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { formatChange } from '../../i18n/format.ts';
import { language } from '../../i18n/language.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { isFought } from '../../planner/evening-totals.ts';
import type { Evening } from '../../planner/evening.ts';
import { isRefused } from '../../planner/map-question.ts';
import { heroQuestion } from '../../planner/questions.ts';
import { useDeferred } from '../app-state.ts';
import { JobControl } from '../background/JobControl.tsx';
import { useJob } from '../background/use-job.ts';
import { Section } from '../tables/Section.tsx';
import { nameOf, namesOf } from '../wording/names.ts';
import { type UpgradeLine, UpgradeList } from './UpgradeList.tsx';
import { useEveningGains } from './use-evening-gains.ts';

const SECONDS = 60;
const LISTED = 6;

function ranked(
  upgrades: readonly Upgrade[],
  strengths: Strengths | null,
  taken: readonly string[],
): UpgradeLine[] {
  const gainOf = (upgrade: Upgrade): number | undefined =>
    taken.includes(keyOf(upgrade)) ? undefined : strengths?.gains.get(keyOf(upgrade));
  const longest = Math.max(...upgrades.map((each) => Math.abs(gainOf(each) ?? 0)).filter(Number.isFinite));
  return upgrades
    .toSorted((a, b) => (gainOf(b) ?? -2) - (gainOf(a) ?? -2) || 0)
    .map((upgrade) => {
      const gain = gainOf(upgrade);
      if (gain === undefined) return { upgrade, bar: 0, figure: '' };
      const figure = gain === Infinity ? '∞' : formatChange(gain);
      return {
        upgrade,
        bar: gain && Math.min(gain / longest, 1),
        figure: strengths?.proved ? figure : `≈ ${figure}`,
      };
    });
}

/** What the strength was averaged over, and what it says of the items that the hero has. */
function notesOn(evening: Evening, { quests, fights, items }: Strengths): string[] {
  const { plan } = evening;
  const [first, second] = [t('upgrades.quests', { count: quests }), t('upgrades.fights', { count: fights })];
  const over = fights === 0 ? first : quests === 0 ? second : t('upgrades.and', { first, second });
  const worn = new Set(
    plan.quests.flatMap((quest) => (isFought(evening, quest) ? evening.planOf(quest).variant.items : [])),
  );
  const idle = items?.idle.filter((id) => findRow(plan.items, id) && !worn.has(id)) ?? [];
  const missed = findRow(plan.items, items?.missed?.id);
  return [
    t('upgrades.about', { over }),
    ...(missed
      ? [t('upgrades.missed', { name: nameOf(missed), change: formatChange(items!.missed!.change) })]
      : []),
    ...(idle.length > 0 ? [t('upgrades.idle', { names: namesOf(plan.items, idle) })] : []),
  ];
}

/** Each level, advisor and item that the hero could get, ranked by how much stronger it makes him. */
export function WhatWouldHelp(): ReactNode {
  const shown = useDeferred();
  const { planId, plan, evening } = shown;
  const [isWhole, setIsWhole] = useState(false);
  /** At a level-up, the keys of the abilities that the game offers. */
  const [offered, setOffered] = useState<readonly string[] | null>(null);
  /** The keys of the upgrades that were taken here. An old figure of theirs is for the level before. */
  const [taken, setTaken] = useState<readonly string[]>([]);
  const upgrades = useMemo(
    () => [
      ...upgradesOf(evening.question).filter(({ kind }) => kind !== 'spell'),
      ...lackedAbilities(plan, language()),
    ],
    [plan, evening],
  );
  const request = useMemo(() => {
    return {
      question: heroQuestion(evening.question),
      foes: isRefused(evening.refused, 'all') ? [] : foesIn(evening.question.quests, plan.diary),
      upgrades,
      seconds: SECONDS,
      bestiary: bestiaryOf(plan).map(factsOf),
    };
  }, [plan, evening, upgrades]);
  const options = { wantsProgress: true, isHeld: evening.isImproving, waits: 'again' } as const;
  const job = useJob('strengths', request, PRIORITY.sheet, planId, options);
  const strengths = job.answer;
  const hasNoFoes = strengths?.quests === 0 && strengths.fights === 0;
  const evenings = useEveningGains(shown, upgrades);

  const abilities = upgrades.filter(({ kind }) => kind === 'ability');
  const ticked = abilities.filter((upgrade) => offered?.includes(keyOf(upgrade)));
  const lines = ranked(offered ? ticked : upgrades, strengths, job.isStale ? taken : []);
  const winsMore = ({ upgrade }: UpgradeLine): boolean =>
    (evenings.gains?.after.get(keyOf(upgrade))?.reward ?? 0) > (evenings.gains?.now.reward ?? 0);
  const toggle = (key: string): void =>
    setOffered(offered?.includes(key) ? offered.filter((each) => each !== key) : [...(offered ?? []), key]);
  const weighable = upgrades.filter((upgrade) => isWeighable(plan, upgrade)).length;
  const tools = !hasNoFoes && (
    <>
      {job.isDone ? (
        <JobControl
          job={evenings}
          label={t('upgrades.tonight')}
          progress={[evenings.gains?.after.size ?? 0, weighable]}
        />
      ) : (
        <JobControl
          job={job}
          label={t('job.again')}
          progress={[job.isStale ? 0 : (strengths?.gains.size ?? 0), weighable]}
        />
      )}
      <button
        type="button"
        className="quiet"
        aria-pressed={offered !== null}
        onClick={() => setOffered(offered ? null : [])}
      >
        {t('upgrades.levelUp')}
      </button>
    </>
  );

  return (
    <Section title={t('upgrades')} tools={tools}>
      {hasNoFoes && <p className="message">{t('upgrades.noFoes')}</p>}
      {offered && !hasNoFoes && (
        <fieldset className="ticks">
          <legend>{t('upgrades.levelUp.hint')}</legend>
          {abilities.map((upgrade) => (
            <label key={upgrade.id}>
              <input
                type="checkbox"
                checked={ticked.includes(upgrade)}
                onChange={() => toggle(keyOf(upgrade))}
              />{' '}
              {nameOf(rowOf(plan, upgrade))}
            </label>
          ))}
        </fieldset>
      )}
      {lines.length > 0 && !hasNoFoes && (
        <UpgradeList
          {...evenings}
          plan={plan}
          label={t('upgrades')}
          lines={isWhole || offered ? lines : lines.filter((line, place) => place < LISTED || winsMore(line))}
          isLate={job.isStale}
          onTaken={(upgrade) => {
            setOffered(null);
            setTaken([...taken, keyOf(upgrade)]);
          }}
        />
      )}
      {!hasNoFoes && (
        <div className="message upgrade-notes">
          {lines.length > LISTED && !offered && (
            <button type="button" className="link" onClick={() => setIsWhole(!isWhole)}>
              {t(isWhole ? 'upgrades.fewer' : 'upgrades.all', { count: lines.length })}
            </button>
          )}
          {strengths &&
            notesOn(evening, strengths).map((note) => (
              <p key={note} className={job.isLate ? 'stale' : undefined}>
                {note}
              </p>
            ))}
        </div>
      )}
    </Section>
  );
}
