import { type ReactNode, useEffect, useState } from 'react';
import { formatPercent } from '../../i18n/format.ts';
import { figure, Picture } from '../art/people.tsx';
import { useKeys } from '../controls.tsx';
import { t } from '../words.ts';
import { computerAttack } from './computer.ts';
import type { Champion } from './roster.ts';
import {
  affordable,
  type Attack,
  damageOf,
  other,
  playTurn,
  type Seat,
  startBout,
  type Turn,
  winnerOf,
} from './rules.ts';

const THINKING_MS = 800;
// A Czech keyboard has +, ě and š on the keys of 1, 2 and 3.
const ATTACK_OF_KEY: Partial<Record<string, number>> = { 1: 0, 2: 1, 3: 2, '+': 0, ě: 1, š: 2 };

interface Props {
  champions: [Champion, Champion];
  players: string[];
  opener: Seat;
  hasComputer: boolean;
  onAgain: () => void;
  onLeave: () => void;
}

function attackName({ name }: Attack): string {
  return t(`attack.${name as Champion['attacks'][number]['name']}`);
}

function turnText({ before, after, attack, isCritical }: Turn, name: string): string {
  const [was, is] = [before.corners[before.attacker], after.corners[before.attacker]];
  const blow = attack
    ? t(isCritical ? 'arena.critical' : 'arena.hit', {
        name,
        attack: attackName(attack),
        damage: damageOf(attack, isCritical),
      })
    : t('arena.passes', { name });
  return winnerOf(after) === null
    ? `${blow} ${t('arena.rests', { health: is.health - was.health, energy: is.energy - was.energy + (attack?.cost ?? 0) })}`
    : blow;
}

export function BoutView({ champions, players, opener, hasComputer, onAgain, onLeave }: Props): ReactNode {
  const [start] = useState(() => startBout(...champions, opener));
  const [turns, setTurns] = useState<Turn[]>([]);
  const last = turns.at(-1);
  const bout = last?.after ?? start;
  const [refused, setRefused] = useState<Attack | null>(null);
  const winner = winnerOf(bout);
  const isAutomatic = (hasComputer && bout.attacker === 1) || affordable(bout).length === 0;
  const nameAt = (seat: Seat): string => `${t(`fighter.${champions[seat].name}`)} (${players[seat]})`;

  useEffect(() => {
    if (!isAutomatic) return undefined;
    const timer = setTimeout(() => {
      const turn = playTurn(bout, computerAttack(bout), Math.random);
      if (turn) setTurns([...turns, turn]);
    }, THINKING_MS);
    return () => clearTimeout(timer);
  }, [bout, turns, isAutomatic]);

  const strike = (attack: Attack | undefined): boolean => {
    if (!attack || isAutomatic || winner !== null) return false;
    const turn = playTurn(bout, attack, Math.random);
    setRefused(turn ? null : attack);
    if (turn) setTurns([...turns, turn]);
    return true;
  };
  useKeys((key) => strike(champions[bout.attacker].attacks[ATTACK_OF_KEY[key] ?? -1]));

  let status = t('arena.turn', { name: nameAt(bout.attacker) });
  if (refused) status = t('arena.refused', { attack: attackName(refused), cost: refused.cost });
  if (winner !== null) status = t('arena.wins', { name: nameAt(winner) });

  return (
    <>
      <h2 aria-live="polite">{status}</h2>
      <div className="corners">
        {([0, 1] as const).map((seat) => {
          const [corner, champion] = [bout.corners[seat], champions[seat]];
          const isOnTurn = winner === null && bout.attacker === seat;
          const isHit = Boolean(last?.attack) && other(last!.before.attacker) === seat;
          return (
            <section
              key={seat}
              className={isOnTurn || winner === seat ? 'card corner lit' : 'card corner'}
              aria-label={players[seat]}
            >
              <Picture key={turns.length} className={corner.health === 0 ? 'fallen' : isHit ? 'hit' : ''}>
                {figure(champion.name)}
              </Picture>
              <h3>{nameAt(seat)}</h3>
              {(['health', 'energy'] as const).map((gauge) => (
                <label key={gauge} className={gauge}>
                  {t(`arena.${gauge}`)} {corner[gauge]} / {champion[gauge]}
                  <progress max={champion[gauge]} value={corner[gauge]} />
                </label>
              ))}
              {champion.attacks.map((attack, index) => (
                <button
                  key={attack.name}
                  type="button"
                  className={attack.cost > corner.energy ? 'dear' : ''}
                  aria-disabled={!isOnTurn || isAutomatic}
                  onClick={() => isOnTurn && strike(attack)}
                >
                  <strong>
                    {index + 1}. {attackName(attack)}
                  </strong>
                  <small>
                    {t('arena.attack', {
                      power: attack.power,
                      cost: attack.cost,
                      chance: formatPercent(attack.criticalChance),
                      multiplier: attack.criticalMultiplier,
                    })}
                  </small>
                </button>
              ))}
            </section>
          );
        })}
      </div>
      <p className="row">
        {winner !== null && (
          <button type="button" className="primary" onClick={onAgain}>
            {t('arena.again')}
          </button>
        )}
        <button type="button" onClick={onLeave}>
          {t('arena.leave')}
        </button>
      </p>
      <div role="log" className="card log" aria-label={t('arena.log')} tabIndex={0}>
        {turns
          .map((turn, index) => (
            <p key={index}>
              {index + 1}. {turnText(turn, nameAt(turn.before.attacker))}
            </p>
          ))
          .reverse()}
        <p className="muted">{t('arena.begins')}</p>
      </div>
    </>
  );
}
