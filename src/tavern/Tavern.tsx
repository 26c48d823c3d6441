import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { languageStore } from '../i18n/language.ts';
import { LanguageSwitch } from '../i18n/LanguageSwitch.tsx';
import { Arena } from './arena/Arena.tsx';
import { ANIMALS } from './art/animals.tsx';
import { obstacle } from './art/obstacles.tsx';
import { figure, Picture } from './art/people.tsx';
import { Labyrinth } from './labyrinth/Labyrinth.tsx';
import { Turtle } from './turtle/Turtle.tsx';
import { t } from './words.ts';
import { Zoo } from './zoo/Zoo.tsx';

const GAMES = [
  { id: 'arena', View: Arena, picture: figure('knight') },
  { id: 'labyrinth', View: Labyrinth, picture: obstacle('a') },
  { id: 'turtle', View: Turtle, picture: ANIMALS.turtle },
  { id: 'zoo', View: Zoo, picture: ANIMALS.lion },
] as const;

function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

export function Tavern(): ReactNode {
  useStore(languageStore);
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const game = GAMES.find(({ id }) => hash === `#${id}`);
  const title = t(game?.id ?? 'tavern');
  useEffect(() => void (document.title = `${title} · Quest Planner`), [title]);
  return (
    <>
      <header className="bar">
        <a href={game ? '#games' : '../'}>← {t(game ? 'tavern' : 'planner')}</a>
        <h1>{title}</h1>
        <LanguageSwitch />
      </header>
      <main>
        {game ? (
          <game.View />
        ) : (
          <>
            <p className="muted">{t('tavern.hint')}</p>
            <div className="games">
              {GAMES.map(({ id, picture }) => (
                <a key={id} className="card" href={`#${id}`}>
                  <Picture>{picture}</Picture>
                  <h2>{t(id)}</h2>
                  <p className="muted">{t(`${id}.about`)}</p>
                </a>
              ))}
            </div>
          </>
        )}
      </main>
    </>
  );
}
