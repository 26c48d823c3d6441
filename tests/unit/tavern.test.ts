import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { computerAttack } from '../../src/tavern/arena/computer.ts';
import { ROSTER } from '../../src/tavern/arena/roster.ts';
import {
  affordable,
  checkRoster,
  damageOf,
  playTurn,
  startBout,
  winnerOf,
} from '../../src/tavern/arena/rules.ts';
import { pick } from '../../src/tavern/chance.ts';
import { moveAnimals, movePlayer, readMap } from '../../src/tavern/labyrinth/rules.ts';
import { DIRECTIONS } from '../../src/tavern/tiles.ts';
import { trailOf, turned, turtleOf } from '../../src/tavern/turtle/rules.ts';
import { LEVELS, outcomeOf, startHunt, stepHunter } from '../../src/tavern/zoo/rules.ts';
import { seededRandom, waysFrom } from '../tavern-helpers.ts';

describe('arena', () => {
  const fighter = (name, health, energy, ...attacks) => ({
    name,
    health,
    energy,
    attacks: attacks.map(([power, cost, criticalChance, criticalMultiplier], index) => ({
      name: String(index),
      power,
      cost,
      criticalChance,
      criticalMultiplier,
    })),
  });
  const a = fighter('A', 350, 175, [10, 5, 0.5, 1.4], [40, 18, 0.3, 2.1], [280, 175, 0.1, 1.5]);
  const b = fighter('B', 300, 150, [10, 5, 0.5, 3], [50, 24, 0.3, 3], [300, 150, 0.1, 1.3]);

  test('the worked example', () => {
    const first = playTurn(startBout(a, b), a.attacks[2], () => 0.99).after;
    expect(first.corners).toMatchObject([{ energy: 17, health: 350 }, { health: 20 }]);
    const second = playTurn(first, b.attacks[2], () => 0);
    expect([damageOf(second.attack, second.isCritical), winnerOf(second.after)]).toEqual([390, 1]);
  });

  test('an attack that he cannot afford is refused, and he passes only with none', () => {
    const withEnergy = (energy) => ({
      attacker: 0,
      corners: [
        { fighter: a, health: 9, energy },
        { fighter: b, health: 9, energy: 0 },
      ],
    });
    expect([a.attacks[1], null].map((attack) => playTurn(withEnergy(17), attack, () => 0))).toEqual([
      null,
      null,
    ]);
    expect(playTurn(withEnergy(4), null, () => 0).after).toMatchObject({
      attacker: 1,
      corners: [{ health: 44, energy: 21 }, { health: 9 }],
    });
  });

  test('a critical hit rounds down exactly, and an unfair fighter is refused', () => {
    expect(damageOf({ power: 50, criticalMultiplier: 2.3 }, true)).toBe(115);
    expect(() => checkRoster([fighter('C', 1, 1, [1, 1, 0.6, 2])])).toThrow('C breaks');
    expect(() => checkRoster([a, a])).toThrow('share a name');
  });

  function winnerAgainst(rival, fighters, opener, random) {
    let bout = startBout(...fighters, opener);
    for (let turn = 0; turn < 1000 && winnerOf(bout) === null; turn++) {
      bout = playTurn(
        bout,
        (bout.attacker === 0 ? computerAttack(bout) : rival(affordable(bout), random)) ?? null,
        random,
      ).after;
    }
    return winnerOf(bout);
  }

  const RIVALS = {
    random: pick,
    'strongest-affordable': (attacks) => attacks.toSorted((x, y) => y.power - x.power)[0],
  };

  describe.each(ROSTER)('as the $name', (own) => {
    test.each(Object.keys(RIVALS))(
      'the computer wins at least 600 of 1,000 mirror matches against a %s player @slow',
      (rival) => {
        expect(Math.max(...own.attacks.map((attack) => damageOf(attack, true)))).toBeLessThan(own.health);
        const random = seededRandom(1);
        const winners = Array.from({ length: 1000 }, (_, match) =>
          winnerAgainst(RIVALS[rival], [own, own], match % 2, random),
        );
        expect(winners.filter((winner) => winner === 0).length).toBeGreaterThanOrEqual(600);
      },
    );
  });

  test('every pairing comes to an end', () => {
    const random = seededRandom(2);
    expect(ROSTER.flatMap((x) => ROSTER.map((y) => winnerAgainst(pick, [x, y], 0, random)))).not.toContain(
      null,
    );
  });
});

describe('labyrinth', () => {
  test('the shipped map is large enough, and no tile ever holds two things', () => {
    const start = readMap(readFileSync('src/tavern/labyrinth/labyrint.txt', 'utf8'));
    expect([start.width >= 40, start.height >= 30]).toEqual([true, true]);
    const obstaclesOf = ({ tiles }) => tiles.join('').replace(/[\d+]/g, '.');
    const random = seededRandom(3);
    let maze = start;
    for (let tick = 0; tick < 2000; tick++) {
      maze = movePlayer(moveAnimals(maze, random), pick(DIRECTIONS, random));
      expect(new Set([maze.player, ...maze.animals]).size).toBe(start.animals.length + 1);
      expect([maze.player, ...maze.animals].map((tile) => maze.tiles[tile])).toEqual([
        '+',
        ...start.animals.map((tile) => start.tiles[tile]),
      ]);
      expect(obstaclesOf(maze)).toBe(obstaclesOf(start));
    }
    expect(maze.animals).not.toEqual(start.animals);
  });

  test('the player stops at an obstacle, an animal and the edge', () => {
    const maze = readMap('\uFEFF.a.\r\n.+1\r\n');
    expect(DIRECTIONS.map((direction) => movePlayer(maze, direction).player)).toEqual([4, 3, 4, 4]);
  });

  test.each([
    ['', 'empty', undefined],
    ['..\n+', 'uneven', 2],
    ['+.\n.#', 'character', 2],
    ['+.\n..\n.+', 'twoPlayers', 3],
    ['..', 'noPlayer', undefined],
    [`+${'.'.repeat(500)}`, 'wide', 1],
    [`+${'\n.'.repeat(500)}`, 'tall', 501],
  ])('bad map %# gets its cause and line', (text, cause, line) => {
    const fault = readMap(text);
    expect([fault.cause, fault.details.line]).toEqual([cause, line]);
  });
});

describe('turtle', () => {
  const rounded = (points) =>
    points.map(({ x, y }) => [Math.round(x * 1e6) / 1e6 + 0, Math.round(y * 1e6) / 1e6 + 0]);

  test('a stroke is kept as turns and distances, and turns clockwise', () => {
    const turtle = turtleOf([
      { x: 5, y: 5 },
      { x: 5, y: 2 },
      { x: 9, y: 2 },
    ]);
    expect(turtle).toEqual({
      home: { x: 5, y: 5 },
      startAngle: 0,
      moves: [
        [0, 3],
        [90, 4],
      ],
    });
    expect(rounded(trailOf(turned(turtle, 90)))).toEqual([
      [5, 5],
      [8, 5],
      [8, 9],
    ]);
  });

  test.each([30, 7.2, 120])('after a full turn by %s° it draws its first drawing again', (angle) => {
    const random = seededRandom(4);
    const stroke = Array.from({ length: 200 }, () => ({
      x: 1 + Math.floor(random() * 900),
      y: 1 + Math.floor(random() * 600),
    }));
    const turtle = Array.from({ length: Math.round(360 / angle) }).reduce(
      (each) => turned(each, angle),
      turtleOf(stroke),
    );
    expect(rounded(trailOf(turtle))).toEqual(rounded(stroke));
  });
});

describe.each(LEVELS)('zoo, level $number', (level) => {
  test('every animal is always within reach, and going for the nearest catches all in time @slow', () => {
    for (let seed = 1; seed <= 100; seed++) {
      const random = seededRandom(seed);
      let hunt = startHunt(level, random);
      expect(new Set([...hunt.trees, hunt.hunter, ...hunt.free.map(({ tile }) => tile)]).size).toBe(
        level.trees + 7,
      );
      while (!outcomeOf(hunt)) {
        const ways = waysFrom(hunt.hunter, hunt.trees);
        expect(hunt.free.every(({ tile }) => ways.has(tile))).toBe(true);
        const [, first] = [...ways].find(([tile]) => hunt.free.some((animal) => animal.tile === tile));
        hunt = stepHunter(hunt, first, random);
      }
      expect([outcomeOf(hunt), hunt.sacks.length, hunt.droppings.length]).toEqual([
        'caught',
        6,
        Math.floor((hunt.steps - 1) / level.jumpEvery),
      ]);
    }
  });

  test('a tree takes no step, and the last step ends the hunt', () => {
    const hunt = { ...startHunt(level, seededRandom(1)), hunter: 0, trees: [1], steps: level.stepLimit - 1 };
    expect(stepHunter(hunt, 'right', () => 0)).toBe(hunt);
    expect(outcomeOf(stepHunter(hunt, 'down', () => 0))).toBe('escaped');
  });
});
