import { describe, expect, test } from 'vitest';
import { readPlan } from '../../src/index.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { writeRecord } from '../../src/io/record.ts';
import { upgrade } from '../../src/io/upgrade.ts';
import { changeLine } from '../../src/state/edits/diary.ts';
import { winFight } from '../../src/state/edits/fights.ts';
import { setHeroFigure } from '../../src/state/edits/plan.ts';
import { removeRows } from '../../src/state/edits/rows.ts';
import { openEntry } from '../../src/state/entry.ts';
import { endingOf, loadCase, owner, planOf, problemFrom, rawCase } from './helpers.ts';
import { Browser } from './tabs.ts';

const sides = (figure) => ({
  hero: { attack: figure, defence: figure },
  quest: { attack: figure, defence: figure },
});
const boost = { type: 'hero-percent', attack: 5 };
const { bestiary: _none, ...fought } = planOf({
  spells: [owner('fog', boost, { cost: 2 }), owner('rust', boost, { cost: 0.5 })],
  items: [owner('ring', boost), owner('sold', boost)],
});
const fight = (id) => ({ id, name: 'Old', note: 'mine', plan: fought, totals: sides(9), luck: sides(1) });
const line = (id) => ({ id, name: 'New', date: '2026-01-02', outcome: 'won', spells: [], cost: 0 });
const many = (length, make) => Array.from({ length }, (_, place) => make(`f${place}`));
const { bestiary: _missing, ...early } = planOf({ items: [owner('ring', boost)] });
const old = { ...early, fights: [fight('a')], diary: [line('b')] };

function browserWith(plan, area = 'plan', head = {}) {
  const browser = new Browser();
  const record = { revision: 3, created: 1, modified: 2, ancestry: [], ...head };
  browser.items.set(`quest-planner:${area}:old`, writeRecord(record, JSON.stringify(plan)));
  return browser;
}

describe('an upgrade', () => {
  test('makes a line of a kept fight, with no date and no outcome', () => {
    expect(upgrade(old).diary).toStrictEqual([
      { ...fight('a'), spells: ['fog', 'rust'], cost: 2.5 },
      line('b'),
    ]);
    expect(upgrade(old)).not.toHaveProperty('fights');
  });

  test('takes the worn gear from the last kept fight, unless the plan names it', () =>
    expect([old, { ...old, worn: [] }].map((plan) => upgrade(plan).worn)).toEqual([['ring'], []]));

  test('gives a missing bestiary, and leaves a stored one', () => {
    expect(upgrade({ ...old, quests: [], variants: [] }).bestiary).toMatchObject([
      { name: 'g', attack: 1, defence: 1 },
    ]);
    expect(upgrade({ ...old, bestiary: [] }).bestiary).toEqual([]);
  });

  test('gives a fight another id only where a line has its own', () => {
    const plan = { ...old, fights: ['x', 'f1'].map(fight), diary: ['x', 'f2'].map(line) };
    expect(upgrade(plan).diary.map(({ id }) => id)).toEqual(['f3', 'f1', 'x', 'f2']);
  });

  test('keeps a cost within what the reader takes', () => {
    const { bestiary: _unused, ...dear } = planOf({
      spells: ['a', 'b'].map((id) => owner(id, boost, { cost: 1e9 })),
    });
    expect(readPlanData(upgrade({ ...old, fights: [{ ...fight('a'), plan: dear }] })).diary[0].cost).toBe(
      1e9,
    );
  });

  test('gives the same JSON when its result is read and upgraded again', () => {
    for (const plan of [old, loadCase('player')]) {
      const json = JSON.stringify(upgrade(plan));
      expect(JSON.stringify(upgrade(readPlanData(JSON.parse(json))))).toBe(json);
    }
  });

  test('is part of what the package reads', () => {
    const read = readPlan(rawCase('player'));
    expect([read.fights, read.diary.length, Array.isArray(read.bestiary)]).toEqual([undefined, 1, true]);
  });

  test('moves what a variant marks as cast to its quest, in a past fight too', () => {
    const marked = { ...fought, variants: [{ ...fought.variants[0], alreadyCast: 1 }] };
    const read = readPlan({ ...marked, fights: [{ ...fight('a'), plan: marked }] });
    expect([read, read.diary[0].plan].map(({ quests }) => quests[0].cast)).toEqual([['fog'], ['fog']]);
    expect(JSON.stringify(read)).not.toContain('alreadyCast');
  });
});

describe('an old plan', () => {
  test('is upgraded when it is opened, and when it is found among the deleted', () => {
    const tab = browserWith(old, 'deleted', { deleted: { at: 5, key: 'k' } }).openTab();
    tab.library.add(readPlan(old));
    expect([openEntry(tab.state).plan, tab.state.deleted[0].entry.plan]).toEqual([
      upgrade(old),
      upgrade(old),
    ]);
  });

  test('is not saved by being opened, and an edit in one tab makes no copy in the other', () => {
    const browser = browserWith(old);
    const stored = new Map(browser.items);
    const [a, b] = [browser.openTab(), browser.openTab()];
    for (const { library } of [a, b]) library.saveUnsaved();
    expect([a.edit(setHeroFigure('attack', 100)).step, a.library.undo()]).toEqual([null, false]);
    expect(browser.items).toEqual(stored);
    a.edit(setHeroFigure('attack', 1));
    b.library.sync();
    expect([b.events, b.state.entries.map(({ plan }) => plan)]).toEqual([[], [openEntry(a.state).plan]]);
  });

  test('with 1,000 fights and 1,000 lines opens whole, and stays editable', () => {
    const browser = browserWith({ ...old, fights: many(1000, fight), diary: many(1000, line) });
    const tab = browser.openTab();
    const { diary } = openEntry(tab.state).plan;
    expect(new Set(diary.map(({ id }) => id)).size).toBe(2000);
    tab.edit(changeLine(diary[0].id, { name: 'Renamed' }));
    tab.edit(winFight(old.variants[0], endingOf(old.variants[0], '2026-01-03')));
    tab.edit(removeRows('diary', [diary[1].id]));
    const after = openEntry(browser.reopen()).plan.diary;
    expect([after.length, after[0].name, after.at(-1).date]).toEqual([1999, 'Renamed', '2026-01-03']);
  }, 60_000);

  test('is refused if its fights and lines would overfill the diary', () =>
    expect(problemFrom(() => readPlanData({ ...old, diary: many(2000, line) }))).toMatchObject({
      code: 'diary-too-long',
      place: 'diary',
    }));
});
