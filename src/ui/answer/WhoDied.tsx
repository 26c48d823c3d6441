import { type ReactNode, type SyntheticEvent, useState } from 'react';
import type { Spell } from '../../core/plan.ts';
import { guessesIn, isReported, showsVictims, type Victims, victimsOf } from '../../core/victims.ts';
import { t } from '../../i18n/all-words.ts';
import { RANGES } from '../../io/limits.ts';
import { reportKills } from '../../state/edits/groups.ts';
import { useLive } from '../app-state.ts';
import { edit } from '../editing.ts';
import { figureIn, FigureInput, useTexts } from '../inputs/figure-form.tsx';
import { nameOf } from '../wording/names.ts';

function Question({
  planId,
  questId,
  spell,
  victims,
  onDone,
}: {
  planId: string;
  questId: string;
  spell: Spell;
  victims: Victims[];
  onDone: () => void;
}): ReactNode {
  const [typed, onType] = useTexts();
  const rows = victims.map(({ group, killed, most }) => {
    const figure = figureIn(group.id, typed.get(group.id) ?? String(killed), { ...RANGES.count, max: most });
    return { name: nameOf(group), most, figure };
  });
  const wrong = rows.find(({ figure }) => figure.error);
  const save = (event: SyntheticEvent): void => {
    event.preventDefault();
    const counts = new Map(rows.map(({ figure }) => [figure.key, figure.value ?? 0]));
    if (!wrong && edit(planId, reportKills(questId, spell.id, counts))) onDone();
  };
  const title = t('victims.ask', { spell: nameOf(spell) });
  return (
    <form className="victims" aria-label={title} onSubmit={save}>
      <strong>{title}</strong>
      {rows.map(({ name, most, figure }) => (
        <label key={figure.key}>
          <span className="cell-text">{name}</span>{' '}
          <FigureInput figure={figure} label={name} onType={onType} />{' '}
          <span>{t('victims.of', { count: most })}</span>
        </label>
      ))}
      {wrong && <p className="message error" role="alert">{`${wrong.name}: ${wrong.figure.error}`}</p>}
      <button type="submit" className="primary" disabled={Boolean(wrong)}>
        {t('victims.confirm')}
      </button>
    </form>
  );
}

function Report({ spell }: { spell: Spell }): ReactNode {
  const { planId, plan, quest } = useLive((live) => live);
  const [isCorrecting, setIsCorrecting] = useState(false);
  if (!quest?.cast?.includes(spell.id)) return null;
  const victims = victimsOf(plan, quest, spell.id);
  const isOpen =
    !isReported(quest.groups, spell.id) || guessesIn({ spells: [spell], groups: quest.groups }).length > 0;
  if (victims.length === 0) return null;
  if (isOpen || isCorrecting)
    return (
      <Question
        planId={planId}
        questId={quest.id}
        spell={spell}
        victims={victims}
        onDone={() => setIsCorrecting(false)}
      />
    );
  const killed = victims.flatMap(({ group, killed: count }) =>
    count > 0 ? t('evening.scrolls', { count, name: nameOf(group) }) : [],
  );
  return (
    <p className="muted">
      {t('victims.known', { spell: nameOf(spell), names: killed.join(', ') || t('victims.nobody') })}{' '}
      <button type="button" className="link" onClick={() => setIsCorrecting(true)}>
        {t('victims.correct')}
      </button>
    </p>
  );
}

/** For each cast spell whose victims the game has shown: the question of who died, or the player's answer. */
export function WhoDied({ spells }: { spells: readonly Spell[] }): ReactNode {
  return [...new Set(spells)].filter(showsVictims).map((spell) => <Report key={spell.id} spell={spell} />);
}
