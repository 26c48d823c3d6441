import { type ReactNode, useState } from 'react';
import type { Answer } from '../../core/evaluate.ts';
import type { Fight } from '../../core/fight.ts';
import { eachStat, type Side, SIDES, type Sides, type Stat, STATS } from '../../core/plan.ts';
import { describeProblem } from '../../i18n/problems.ts';
import { RANGES } from '../../io/limits.ts';
import { figuresForRoll, gapBetween } from '../../advice/game-log.ts';
import { formatChange, formatFigure, formatNumber, formatSigned } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import type { Problem } from '../../io/problem.ts';
import { type Current, currentEvaluation, shownAnswer } from '../../state/current.ts';
import { leftAfter, settleFight } from '../../state/edits/fights.ts';
import { shownIn } from '../../state/view.ts';
import { usePlan } from '../app-state.ts';
import { closeDialog, Dialog, useSaving } from '../common/dialog.tsx';
import { nameOf, namesOf, variantName } from '../common/names.ts';
import { Scroller } from '../common/Scroller.tsx';
import { editOrThrow } from '../editing.ts';
import { type Entry, EntryInput, entryOf, type Texts } from '../common/figure-form.tsx';

function eachSide<T>(valueOf: (side: Side, stat: Stat) => T): Sides<T> {
  return {
    hero: eachStat((stat) => valueOf('hero', stat)),
    quest: eachStat((stat) => valueOf('quest', stat)),
  };
}

function allOf<T>(sides: Sides<T>): T[] {
  return SIDES.flatMap((side) => STATS.map((stat) => sides[side][stat]));
}

function Header({ first, rest }: { first: string; rest: string[] }): ReactNode {
  return (
    <thead>
      <tr>
        <th>{first}</th>
        {rest.map((label) => (
          <th key={label} className="figure">
            {label}
          </th>
        ))}
      </tr>
    </thead>
  );
}

interface FormProps {
  current: Current;
  fight: Fight;
  answer: Answer;
  texts: Texts;
  setTexts: (texts: Texts) => void;
  /** Why the fight can no longer be saved. */
  obstacle: Problem | null;
}

function AfterFightForm({
  current: { planId, plan, quest, variant },
  fight,
  answer,
  texts,
  setTexts,
  obstacle,
}: FormProps): ReactNode {
  const { save, refusal } = useSaving();
  const [spendsScrolls, setSpendsScrolls] = useState(true);
  const onType = (key: string, text: string): void => setTexts(new Map(texts).set(key, text));

  const { luckPercent } = fight.rules;
  const totals = eachSide((side, stat) => entryOf(texts, `total ${side} ${stat}`, RANGES.amount));
  const rolls = eachSide((side, stat) =>
    entryOf(texts, `luck ${side} ${stat}`, { ...RANGES.roll, min: -luckPercent, max: luckPercent }),
  );
  const valuesOf = (entries: Sides<Entry>): Sides => eachSide((side, stat) => entries[side][stat].value ?? 0);
  const ours = figuresForRoll(fight, valuesOf(rolls));
  const logged = [...allOf(totals), ...allOf(rolls)];
  const isLogged = logged.every(({ value }) => value !== null);

  const kills = answer.groups.map((fate) => ({
    fate,
    entry: entryOf(texts, `kills ${fate.id}`, { ...RANGES.count, max: fate.killed + fate.left }),
  }));
  const isCounted = kills.every(({ entry }) => entry.value !== null);
  const remaining = new Map(kills.map(({ fate, entry }) => [fate.id, leftAfter(fate, entry.value ?? 0)]));
  const killAll = (): void =>
    setTexts(
      new Map([
        ...texts,
        ...kills.map(({ fate, entry }) => [entry.key, String(fate.killed + fate.left)] as const),
      ]),
    );

  const entries = [...logged, ...kills.map(({ entry }) => entry)];
  const isBegun = (some: Entry[]): boolean => some.some(({ text }) => text.trim() !== '');
  const errors = [
    ...(obstacle ? [describeProblem(obstacle)] : []),
    ...entries.flatMap(({ error }) => error ?? []),
  ];
  const gaps = [
    !isLogged && isBegun(logged) && t('log.partial'),
    !isCounted && isBegun(kills.map(({ entry }) => entry)) && t('after.partial'),
  ].filter(Boolean);
  const spends = spendsScrolls && fight.spells.length > 0;

  const settle = (): void => {
    const log = isLogged ? { name: quest!.name, totals: valuesOf(totals), luck: valuesOf(rolls) } : null;
    const aftermath = {
      variant: variant!,
      log,
      remaining: isCounted ? remaining : null,
      spendsScrolls: spends,
    };
    editOrThrow(planId, settleFight(aftermath), t(log ? 'after.savedWithLog' : 'after.saved'));
  };

  return (
    <>
      <p>{t('after.hint', { quest: nameOf(quest!), variant: variantName(plan, variant!) })}</p>
      <h3>{t('log')}</h3>
      <Scroller label={t('log')}>
        <Header first={t('log.figure')} rest={[t('log.total'), t('log.luck'), t('log.ours'), t('log.gap')]} />
        <tbody>
          {SIDES.flatMap((side) =>
            STATS.map((stat) => {
              const [label, total, own] = [t(`figure.${side}.${stat}`), totals[side][stat], ours[side][stat]];
              const gap = total.value === null ? null : gapBetween(own, total.value);
              return (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  <td className="figure">
                    <EntryInput entry={total} label={`${label}: ${t('log.total')}`} onType={onType} />
                  </td>
                  <td className="figure narrow">
                    <EntryInput
                      entry={rolls[side][stat]}
                      label={`${label}: ${t('log.luck')}`}
                      isSigned
                      onType={onType}
                    />
                  </td>
                  <td className="figure">{formatFigure(own)}</td>
                  <td className={`figure wraps ${gap ? 'bad' : 'good'}`}>
                    {gap === 0
                      ? t('log.agrees')
                      : gap && `${formatSigned(own - total.value!)} (${formatChange(gap)})`}
                  </td>
                </tr>
              );
            }),
          )}
        </tbody>
      </Scroller>
      <div className="spread">
        <h3>{t('after.kills')}</h3>
        <button type="button" className="quiet" onClick={killAll}>
          {t('after.won')}
        </button>
      </div>
      <Scroller label={t('after.kills')}>
        <Header
          first={t('column.monster')}
          rest={[t('column.count'), t('after.logged'), t('fate.fled'), t('fate.left')]}
        />
        <tbody>
          {kills.map(({ fate, entry }, index) => {
            const group = fight.groups[index]!;
            return (
              <tr key={fate.id}>
                <th scope="row">{nameOf(group)}</th>
                <td className="figure">{formatNumber(group.count!)}</td>
                <td className="figure">
                  <EntryInput
                    entry={entry}
                    label={`${nameOf(group)}: ${t('after.logged')}`}
                    placeholder={fate.killed > 0 ? `≥ ${fate.killed}` : ''}
                    onType={onType}
                  />
                </td>
                <td className="figure">{formatNumber(fate.fled)}</td>
                <td className="figure">
                  {entry.value !== null && <strong>{formatNumber(remaining.get(fate.id)!)}</strong>}
                </td>
              </tr>
            );
          })}
        </tbody>
      </Scroller>
      <p className="muted">
        {t(
          isCounted && [...remaining.values()].every((left) => left === 0)
            ? 'after.cleared'
            : 'after.fledHint',
        )}
      </p>
      {fight.spells.length > 0 && (
        <label>
          <input
            type="checkbox"
            checked={spendsScrolls}
            onChange={({ target }) => setSpendsScrolls(target.checked)}
          />{' '}
          {t('after.spend', { names: namesOf(plan.spells, variant!.spells) })}
        </label>
      )}
      <p role="status" className={errors.length > 0 ? 'message error' : 'muted'}>
        {errors[0] ?? gaps.join(' ')}
      </p>
      {refusal}
      <footer>
        <button type="button" onClick={closeDialog}>
          {t('cancel')}
        </button>
        <button
          type="button"
          className="primary"
          disabled={errors.length + gaps.length > 0 || !(isLogged || isCounted || spends)}
          onClick={() => save(settle)}
        >
          {t('after.save')}
        </button>
      </footer>
    </>
  );
}

/** It stays with the variant that it was opened for. If that goes, what was typed stays, and cannot be saved. */
export default function AfterFightDialog({ opened }: { opened: Current }): ReactNode {
  const [texts, setTexts] = useState<Texts>(new Map());
  const plan = usePlan(opened.planId);
  const now = plan && {
    ...opened,
    plan,
    ...shownIn(plan, { questId: opened.quest?.id, variantId: opened.variant?.id }),
  };
  let obstacle: Problem['code'] | null = null;
  if (!now) obstacle = 'plan-deleted';
  else if (now.variant?.id !== opened.variant?.id) obstacle = 'gone';
  else if (!shownAnswer(now)) obstacle = 'changed';
  const current = now && !obstacle ? now : opened;
  const evaluation = currentEvaluation(current);
  return (
    <Dialog title={t('after')} isWide isFilled={[...texts.values()].some(Boolean)}>
      {evaluation?.answer && (
        <AfterFightForm
          current={current}
          fight={evaluation.fight}
          answer={evaluation.answer}
          texts={texts}
          setTexts={setTexts}
          obstacle={obstacle && { code: obstacle, details: {} }}
        />
      )}
    </Dialog>
  );
}
