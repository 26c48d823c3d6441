import { readPlanData } from '../../src/io/plan-data.ts';
import { differencesOf } from '../../src/io/tables/import/differences.ts';
import { arrivalOf } from '../../src/state/arrivals.ts';
import { newEntry } from '../../src/state/entry.ts';
import { contentOf, versionOf, versionsOf } from '../../src/state/versions.ts';
import { load } from './plans.ts';
import { median, printTable, timed } from './timing.ts';

const LISTS = ['quests', 'spells', 'items', 'abilities', 'advisors', 'variants', 'bestiary'];

function timesAsLarge(plan, times) {
  const ids = new Set(LISTS.flatMap((list) => plan[list].map(({ id }) => id)));
  const copies = Array.from({ length: times }, (_, number) =>
    JSON.parse(JSON.stringify(plan), (key, value) =>
      key === 'name' || (ids.has(value) && key !== 'stage') ? `${value} ${number}` : value,
    ),
  );
  return readPlanData({
    ...copies[0],
    ...Object.fromEntries(LISTS.map((list) => [list, copies.flatMap((copy) => copy[list])])),
  });
}

/** Edits every second spell and quest, and wins one quest. */
function edited(plan, side) {
  const isOwn = (place) => place % 2 === side;
  const won = plan.quests[side];
  return readPlanData({
    ...plan,
    spells: plan.spells.map((spell, place) => ({
      ...spell,
      count: spell.count - Number(place === 0),
      cost: spell.cost + Number(isOwn(place)),
    })),
    quests: plan.quests
      .map((quest, place) => ({
        ...quest,
        groups: quest.groups.map((group) => ({ ...group, count: group.count + Number(isOwn(place)) })),
      }))
      .filter(({ id }) => id !== won.id),
    variants: plan.variants.filter(({ quest }) => quest !== won.id),
    diary: [
      { id: `won ${side}`, name: won.name, quest: won.id, outcome: 'won', spells: [plan.spells[0].name] },
    ],
  });
}

export function benchMerging() {
  const rows = [
    [1, 50],
    [10, 500],
  ].map(([times, target]) => {
    const base = contentOf(timesAsLarge(readPlanData(load('player')), times));
    const versions = versionsOf(base);
    const own = { ...newEntry('a', 'a', edited(base, 0), 1), versions };
    const text = JSON.stringify({ ...edited(base, 1), id: own.identity, versions });
    const runs = Array.from({ length: 9 }, () => {
      const [reading, sent] = timed(() => readPlanData(JSON.parse(text)));
      const [merging] = timed(() =>
        differencesOf(own.plan, arrivalOf(sent, own, [versionOf(base, versions, false)]).merged().plan),
      );
      return { reading, merging };
    });
    const [reading, merging] = ['reading', 'merging'].map((key) =>
      median(runs.map((run) => run[key])).toFixed(0),
    );
    return [
      `player.json × ${times}`,
      `${Math.round(text.length / 1000)} kB`,
      reading,
      runs[0].merging.toFixed(0),
      merging,
      target,
    ];
  });
  printTable(
    ['Plan', 'Size', 'Baseline: only reading it, ms', 'First merge, ms', 'Median, ms', 'Target'],
    rows,
  );
}
