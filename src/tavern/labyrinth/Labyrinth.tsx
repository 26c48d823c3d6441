import { type ReactNode, useEffect, useState } from 'react';
import { pickFile } from '../../ui/files/browser-files.ts';
import { ANIMALS } from '../art/animals.tsx';
import { ground, obstacle } from '../art/obstacles.tsx';
import { figure, Picture } from '../art/people.tsx';
import { directionOfClick, DirectionPad } from '../controls.tsx';
import { type Direction, positionOf } from '../tiles.ts';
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

const VIEW = { width: 5, height: 5 };
/** The tile of the view that the player stands on. */
const CENTRE = 12;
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
function viewOf(maze: Maze): (string | undefined)[] {
  const player = positionOf(maze.player, maze);
  return Array.from({ length: VIEW.width * VIEW.height }, (_, index) => {
    const { column, row } = positionOf(index, VIEW);
    const [x, y] = [player.column + column - 2, player.row + row - 2];
    return x < 0 || x >= maze.width ? undefined : maze.tiles[y * maze.width + x];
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
  const { width, height } = maze;
  const player = positionOf(maze.player, maze);
  const place = t('labyrinth.place', { column: player.column + 1, row: player.row + 1, width, height });

  return (
    <div className="beside">
      <svg
        className="maze"
        viewBox="0 0 500 500"
        role="img"
        aria-label={place}
        onClick={(event) => move(directionOfClick(event, CENTRE, VIEW))}
      >
        {viewOf(maze).map((tile, index) => {
          const { column, row } = positionOf(index, VIEW);
          return (
            <g key={index} data-tile={tile} transform={`translate(${column * 100} ${row * 100})`}>
              {ground(tile ? `grass-${(index + player.column + player.row) % 2}` : 'void')}
              {tile && pictureOf(tile)}
            </g>
          );
        })}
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
