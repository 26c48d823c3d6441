import { readFileSync } from 'node:fs';

/** The first map's stock, multiplied, against the quests of all four, a little larger or smaller each time round. */
export function largeMap(size) {
  const maps = [1, 2, 3, 4].map((number) =>
    JSON.parse(readFileSync(`tests/fixtures/evening/evening-${number}.json`, 'utf8')),
  );
  const all = maps.flatMap(({ quests }) => quests);
  const quests = Array.from({ length: size }, (_, index) => {
    const quest = all[index % all.length];
    const scale = [1, 0.93, 1.07][Math.floor(index / all.length) % 3];
    const groups = quest.groups.map((group) => ({ ...group, count: Math.round(group.count * scale) }));
    return { ...quest, id: `q${index}`, groups };
  });
  const spells = maps[0].spells.map((spell) => ({ ...spell, count: (spell.count * size) / 8 }));
  return { ...maps[0], quests, spells, variants: [] };
}
