import { type ReactNode, useEffect, useState } from 'react';
import { pickFile } from '../../ui/files/browser-files.ts';
import { ANIMALS } from '../art/animals.tsx';
import { obstacle } from '../art/obstacles.tsx';
import { figure, Picture } from '../art/people.tsx';
import { directionOfClick, DirectionPad } from '../controls.tsx';
import type { Direction } from '../tiles.ts';
import { t } from '../words.ts';
import shipped from './labyrint.txt?raw';
import {
  FREE,
  type MapFault,
  type Maze,
  MOST_TILES_A_SIDE,
  moveAnimals,
  movePlayer,
  PLAYER,
  readMap,
} from './rules.ts';

const SIDE = 5;
const TICK_MS = 150;
// The largest map in UTF-16 takes about half of this.
const MOST_BYTES = 1_100_000;
const PICTURES = Object.values(ANIMALS);

interface Walk {
  maze: Maze;
  /** The digits that have been in view. */
  seen: ReadonlySet<string>;
}

/** The tiles around the player, row after row. Undefined past the map's edge. */
function viewOf({ tiles, player, width }: Maze): (string | undefined)[] {
  return Array.from({ length: SIDE * SIDE }, (_, index) => {
    const [x, y] = [
      (player % width) + (index % SIDE) - 2,
      Math.floor(player / width) + Math.floor(index / SIDE) - 2,
    ];
    return x < 0 || x >= width ? undefined : tiles[y * width + x];
  });
}

function walkIn(maze: Maze, seen: Walk['seen'] = new Set()): Walk {
  return {
    maze,
    seen: new Set([...seen, ...viewOf(maze).flatMap((tile) => (tile && /\d/.test(tile) ? tile : []))]),
  };
}

function pictureOf(tile: string): ReactNode {
  if (tile === FREE) return null;
  if (tile === PLAYER) return figure('hunter');
  return /\d/.test(tile) ? PICTURES[(Number(tile) + 9) % 10] : obstacle(tile);
}

async function readMapFile(file: File): Promise<Maze | MapFault> {
  if (file.size > MOST_BYTES) return { cause: 'large', details: { max: MOST_TILES_A_SIDE } };
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return readMap(new TextDecoder(encoding).decode(bytes));
}

export function Labyrinth(): ReactNode {
  const [{ maze, seen }, setWalk] = useState(() => walkIn(readMap(shipped) as Maze));
  const [fault, setFault] = useState<MapFault | null>(null);
  useEffect(() => {
    const timer = setInterval(
      () => setWalk((walk) => walkIn(moveAnimals(walk.maze, Math.random), walk.seen)),
      TICK_MS,
    );
    return () => clearInterval(timer);
  }, []);

  const move = (direction: Direction): void =>
    setWalk((walk) => walkIn(movePlayer(walk.maze, direction), walk.seen));
  const open = (read: Maze | MapFault): void => {
    setFault('cause' in read ? read : null);
    if (!('cause' in read)) setWalk(walkIn(read));
  };
  const species = [...new Set(maze.animals.map((tile) => maze.tiles[tile]!))].sort();
  const place = t('labyrinth.place', {
    column: (maze.player % maze.width) + 1,
    row: Math.floor(maze.player / maze.width) + 1,
    width: maze.width,
    height: maze.height,
  });

  return (
    <div className="beside">
      <svg
        className="maze"
        viewBox="0 0 500 500"
        role="img"
        aria-label={place}
        onClick={(event) => move(directionOfClick(event, 0.5, 0.5))}
      >
        {viewOf(maze).map((tile, index) => (
          <g
            key={index}
            data-tile={tile}
            transform={`translate(${(index % SIDE) * 100} ${Math.floor(index / SIDE) * 100})`}
          >
            <rect
              width={100}
              height={100}
              className={
                tile
                  ? `grass-${(index + (maze.player % maze.width) + Math.floor(maze.player / maze.width)) % 2}`
                  : 'void'
              }
            />
            {tile && pictureOf(tile)}
          </g>
        ))}
      </svg>
      <div className="stack">
        <DirectionPad onMove={move} />
        <p className="muted">{place}</p>
        {species.length > 0 && (
          <p role="status">
            {seen.size === species.length
              ? t('labyrinth.all')
              : t('labyrinth.seen', { seen: seen.size, all: species.length })}
          </p>
        )}
        <div className="tally">
          {species.map((digit) => (
            <Picture key={digit} className={seen.has(digit) ? '' : 'missing'}>
              {pictureOf(digit)}
            </Picture>
          ))}
        </div>
        <p className="row">
          <button
            type="button"
            onClick={() => pickFile('.txt,text/plain', (file) => void readMapFile(file).then(open))}
          >
            {t('labyrinth.open')}
          </button>
          <button type="button" onClick={() => open(readMap(shipped))}>
            {t('startOver')}
          </button>
        </p>
        {fault && <p role="alert">{t(`map.${fault.cause}`, fault.details)}</p>}
        <p className="muted">{t('labyrinth.hint')}</p>
      </div>
    </div>
  );
}
