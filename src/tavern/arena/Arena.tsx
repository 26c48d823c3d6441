import { type ReactNode, useState } from 'react';
import { figure, Picture } from '../art/people.tsx';
import { Choice } from '../controls.tsx';
import { t } from '../words.ts';
import { BoutView } from './BoutView.tsx';
import { type Champion, ROSTER } from './roster.ts';

export function Arena(): ReactNode {
  const [mode, setMode] = useState<'computer' | 'friend'>('computer');
  const [champions, setChampions] = useState<[Champion, Champion]>([ROSTER[0], ROSTER[2]]);
  const [round, setRound] = useState<number | null>(null);
  const players =
    mode === 'computer'
      ? [t('arena.you'), t('arena.computer')]
      : [1, 2].map((number) => t('arena.player', { number }));

  if (round !== null) {
    return (
      <BoutView
        key={round}
        champions={champions}
        players={players}
        opener={round % 2 === 0 ? 0 : 1}
        hasComputer={mode === 'computer'}
        onAgain={() => setRound(round + 1)}
        onLeave={() => setRound(null)}
      />
    );
  }
  return (
    <>
      <p className="muted">{t('arena.rules')}</p>
      <Choice
        legend={t('arena.mode')}
        options={['computer', 'friend'] as const}
        value={mode}
        onChange={setMode}
      >
        {(each) => t(`arena.mode.${each}`)}
      </Choice>
      {players.map((player, seat) => (
        <Choice<Champion>
          key={seat}
          legend={player}
          className="fighters"
          options={ROSTER}
          value={champions[seat]!}
          onChange={(picked) => setChampions(seat === 0 ? [picked, champions[1]] : [champions[0], picked])}
        >
          {({ name, health, energy }) => (
            <span className="tile">
              <Picture>{figure(name)}</Picture>
              <strong>{t(`fighter.${name}`)}</strong>
              <small>{t('arena.figures', { health, energy })}</small>
            </span>
          )}
        </Choice>
      ))}
      <button type="button" className="primary go" onClick={() => setRound(0)}>
        {t('arena.start')}
      </button>
    </>
  );
}
