// What a release wrote keeps opening. The fixtures come from that release's own build, and are never edited.
import { describe, expect, test } from 'vitest';
import { storableMonsters } from '../../src/catalog/bestiary.ts';
import { readFragment } from '../../src/io/link.ts';
import { readPlanOrBackup } from '../../src/io/plan-file.ts';
import { readTableFile } from '../../src/io/tables/table-file.ts';
import { openEntry } from '../../src/state/entry.ts';
import { fixture } from './helpers.ts';
import { imported } from './importing.ts';
import { Browser } from './tabs.ts';

/** The lists that a workbook holds, with each id turned into the row's place, since a table has no ids. */
function tablesOf(plan) {
  const { name, hero, quests, spells, items, abilities, advisors, variants, bestiary, worn } = plan;
  const places = new Map(
    [quests, spells, items, variants].flatMap((rows) => rows.map(({ id }, place) => [id, place])),
  );
  const tables = { name, hero, quests, spells, items, abilities, advisors, variants, bestiary, worn };
  return JSON.parse(
    JSON.stringify(tables, (key, value) => (key === 'id' ? undefined : (places.get(value) ?? value))),
  );
}

describe('release f730fec', () => {
  const file = (name) => fixture(`f730fec/${name}`);
  const plan = JSON.parse(file('plan.json').toString());

  const { fights, diary, ...rest } = plan;
  const [[begun, ...quests], [{ alreadyCast, ...variant }, ...variants]] = [plan.quests, plan.variants];
  const inTodaysShape = {
    ...rest,
    quests: [{ ...begun, cast: variant.spells.slice(0, alreadyCast) }, ...quests],
    variants: [variant, ...variants],
    diary: [{ ...fights[0], spells: expect.any(Array), cost: expect.any(Number) }, ...diary],
  };

  test('wrote a plan with every optional part', () => {
    expect(plan.bestiary.filter(({ marks }) => marks)).toHaveLength(2);
    expect([plan.fights.length, plan.worn.length, plan.variants[0].alreadyCast]).toEqual([1, 7, 2]);
    expect(plan.diary.map(({ totals }) => Boolean(totals))).toEqual([true, false]);
    expect(plan.quests[0]).toMatchObject({ reward: 2.5, chosen: plan.variants[0].id });
  });

  test.each(['plan.json', 'record.json'])('its %s opens whole as a file', (name) =>
    expect(readPlanOrBackup(file(name)).plans).toEqual([inTodaysShape]),
  );

  test('its backup opens whole', () => {
    const { plans } = JSON.parse(file('backup.json').toString());
    expect([plans.length, plans[1]]).toEqual([2, plan]);
    expect(readPlanOrBackup(file('backup.json')).plans).toEqual([plans[0], inTodaysShape]);
  });

  test('its link opens whole', async () =>
    expect(await readFragment(file('link.txt').toString().trim())).toEqual({
      ...inTodaysShape,
      shown: { quest: plan.quests[0].id, variant: plan.variants[0].id },
    }));

  test('its record opens whole from the storage', () => {
    const browser = new Browser();
    browser.items.set('quest-planner:plan:old', file('record.json').toString());
    expect(openEntry(browser.reopen()).plan).toEqual(inTodaysShape);
  });

  test('its workbook opens whole, with nothing assumed', async () => {
    const back = imported(await readTableFile(file('workbook.xlsx')));
    expect([back.problems, back.assumed]).toEqual([[], []]);
    expect(tablesOf(back.plan)).toEqual(tablesOf(inTodaysShape));
  });
});

describe('release a4e159e', () => {
  const file = (name) => fixture(`a4e159e/${name}`);
  const plan = JSON.parse(file('plan.json').toString());
  const { id, modified: _modified, ...content } = plan;

  test('its file opens whole', () => expect(readPlanOrBackup(file('plan.json')).plans).toEqual([plan]));

  test('its link opens whole', async () =>
    expect(await readFragment(file('link.txt').toString().trim())).toEqual({
      ...plan,
      shown: expect.any(Object),
    }));

  test('its record opens whole from the storage', () => {
    const browser = new Browser();
    browser.items.set('quest-planner:plan:old', file('record.json').toString());
    const entry = openEntry(browser.reopen());
    expect([entry.plan, entry.identity]).toEqual([content, id]);
  });

  test('its workbook opens whole, with nothing assumed', async () => {
    const back = imported(await readTableFile(file('workbook.xlsx')));
    expect([back.problems, back.assumed]).toEqual([[], []]);
    expect(back.plan).toMatchObject({ chance: plan.chance, allReadings: true });
    expect(tablesOf(back.plan)).toEqual(tablesOf({ ...plan, bestiary: storableMonsters(plan) }));
  });
});
