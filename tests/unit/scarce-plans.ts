// Random maps with few scrolls, on which the player has cast, pinned and asked for a chance of his own.
import fc from 'fast-check';
import { readPlanData } from '../../src/io/plan-data.ts';
import { mixedMaps } from './evening-enumeration.ts';

const pick = (...values) => fc.constantFrom(...values);
const ids = (rows) => rows.map(({ id }) => id);

export const scarcePlans = fc
  .tuple(mixedMaps({ spells: 4, items: 2 }), pick(100, 100, 60), fc.boolean(), fc.gen())
  .map(([map, chance, allReadings, draw]) => {
    const someSpells = (maxLength) => draw(fc.shuffledSubarray, ids(map.spells), { maxLength });
    const variants = map.quests.map(({ id }) => ({
      id: `own ${id}`,
      name: '',
      quest: id,
      spells: someSpells(map.spells.length),
      items: draw(fc.subarray, ids(map.items), { maxLength: Math.min(1, map.items.length) }),
    }));
    const quests = map.quests.map((quest, place) => ({
      ...quest,
      name: `Quest ${place}`,
      reward: draw(pick, 1, 1, 2, 3, 0),
      ...(draw(pick, true, false, false) && { cast: someSpells(1) }),
      ...(draw(pick, true, false, false) && { chosen: `own ${quest.id}` }),
    }));
    const spells = map.spells.map((spell) => ({
      ...spell,
      keep: draw(pick, undefined, undefined, undefined, 1),
    }));
    return readPlanData({
      ...map,
      spells,
      quests,
      variants,
      chance,
      allReadings,
      reserve: draw(pick, undefined, 0, 10),
    });
  });
