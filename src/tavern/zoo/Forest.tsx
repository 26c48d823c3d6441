import type { ReactNode } from 'react';
import { ANIMALS, layers } from '../art/animals.tsx';
import { DROPPINGS, ground, obstacle, SACK } from '../art/obstacles.tsx';
import { figure, Picture } from '../art/people.tsx';
import { directionOfClick, DirectionPad } from '../controls.tsx';
import { type Direction, positionOf } from '../tiles.ts';
import { t } from '../words.ts';
import { FOREST, type Hunt, RUNAWAYS, TILES } from './rules.ts';

const HUNTER = layers(<circle cx={50} cy={50} r={50} fill="#fff" opacity={0.8} />, figure('hunter'));

/** Places a picture on a tile. A thing that moves has a key of its own, so that it glides. */
function at(tile: number, thing: string, picture: ReactNode, key: string | number = tile): ReactNode {
  const { column, row } = positionOf(tile, FOREST);
  return (
    <g
      key={key}
      data-thing={thing}
      data-tile={tile}
      style={{ translate: `${column * 100}px ${row * 100}px` }}
    >
      {picture}
    </g>
  );
}

export function Forest({ hunt, onMove }: { hunt: Hunt; onMove: (direction: Direction) => void }): ReactNode {
  const { hunter, trees, free, sacks, droppings, steps, level } = hunt;
  return (
    <div className="beside wide">
      <div className="stack">
        <div className="score">
          <strong role="status">{t('zoo.steps', { steps, limit: level.stepLimit })}</strong>
          <div className="tally">
            {RUNAWAYS.map((name) => (
              <Picture key={name} className={free.some((animal) => animal.name === name) ? 'missing' : ''}>
                {ANIMALS[name]}
              </Picture>
            ))}
          </div>
        </div>
        <svg
          className="forest"
          viewBox={`0 0 ${FOREST.width * 100} ${FOREST.height * 100}`}
          role="img"
          aria-label={t('zoo.forest', { count: free.length })}
          onClick={(event) => onMove(directionOfClick(event, hunter, FOREST))}
        >
          {TILES.map((tile) => at(tile, 'grass', ground(`grass-${tile % 2}`)))}
          {trees.map((tile) => at(tile, 'tree', obstacle('e')))}
          {droppings.map((tile) => at(tile, 'droppings', DROPPINGS))}
          {sacks.map((tile) => at(tile, 'sack', SACK))}
          {free.map(({ name, tile }) => at(tile, 'animal', ANIMALS[name], name))}
          {at(hunter, 'hunter', HUNTER, 'hunter')}
        </svg>
      </div>
      <div className="stack">
        <DirectionPad onMove={onMove} />
        <p className="muted">{t('zoo.hint')}</p>
      </div>
    </div>
  );
}
