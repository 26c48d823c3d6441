import { describe, expect, test } from 'vitest';
import { samplePlan } from '../../src/catalog/sample.ts';
import { upgrade } from '../../src/io/upgrade.ts';
import { readFragment } from '../../src/io/link.ts';
import { readPlanOrBackup } from '../../src/io/plan-file.ts';
import { writeBackup } from '../../src/io/plan-text.ts';
import { lacksBackup } from '../../src/state/backups.ts';
import { openEntry } from '../../src/state/entry.ts';
import { changeGroup } from '../../src/state/edits/groups.ts';
import { describePlan, setHeroFigure } from '../../src/state/edits/plan.ts';
import { addQuest, emptyPlan } from '../../src/state/edits/quests.ts';
import { moveRows, removeRows } from '../../src/state/edits/rows.ts';
import { chooseVariant, moveVariant } from '../../src/state/edits/variants.ts';
import { missingPlans } from '../../src/state/arrivals.ts';
import { fixture, loadCase, problemFrom } from './helpers.ts';
import { Browser } from './tabs.ts';

const heroes = ({ entries }) => entries.map(({ plan }) => `${plan.hero.attack}/${plan.hero.defence}`);
const names = ({ entries }) => entries.map(({ plan }) => plan.name);
const setHero = (tab, stat, value) => tab.edit(setHeroFigure(stat, value));
const add = (tab, name) => tab.library.add({ ...samplePlan('en'), name });

function setUp(options) {
  const browser = new Browser();
  return { browser, a: browser.openTab(options), b: browser.openTab(options) };
}

describe('two tabs', () => {
  test("an edit lands on the other tab's work, even before that is announced", () => {
    const { browser, a, b } = setUp();
    setHero(a, 'attack', 1);
    setHero(b, 'defence', 2);
    expect(heroes(browser.reopen())).toEqual(['1/2']);
  });

  test.each([1, 2, 100])(
    'one write that crosses %d unseen ones is kept, and its tab stays on it',
    (count) => {
      const { browser, a, b } = setUp({ isLate: true });
      setHero(a, 'attack', 1);
      for (let write = 1; write <= count; write++) setHero(b, 'defence', write);
      a.deliver();
      expect(heroes(browser.reopen())).toEqual([`580/${count}`, '1/600']);
      expect([openEntry(a.state).plan.hero.attack, a.events]).toEqual([
        1,
        [{ type: 'copied', planId: a.planId }],
      ]);
    },
  );

  test('a tab that slept through many edits makes no copy', () => {
    const { browser, a, b } = setUp();
    setHero(a, 'attack', 1);
    for (let write = 1; write <= 300; write++) setHero(b, 'defence', write);
    a.library.sync();
    expect(heroes(browser.reopen())).toEqual(['1/300']);
  });

  test('a plan that a newer version wrote meanwhile is not written over', () => {
    const { browser, a } = setUp();
    setHero(a, 'attack', 1);
    const [[key, text]] = browser.items;
    const newer = text.replace('"version":1', '"version":2');
    browser.items.set(key, newer);
    setHero(a, 'defence', 2);
    expect([browser.items.get(key), heroes(browser.reopen())]).toEqual([newer, ['1/2']]);
  });

  test('an edit of a row that the other tab deleted is refused, and changes nothing', () => {
    const { browser, a, b } = setUp();
    b.edit(removeRows({ quest: 'q' }, ['eyes']));
    const before = new Map(browser.items);
    expect(problemFrom(() => a.edit(changeGroup({ quest: 'q', id: 'eyes' }, { count: 5 }))).code).toBe(
      'gone',
    );
    expect(browser.items).toEqual(before);
  });

  test('a plan that the other tab deleted stays on screen, takes no edit, and can be brought back', () => {
    const { browser, a, b } = setUp();
    add(a, 'First');
    add(a, 'Second');
    b.library.sync();
    b.library.remove(a.planId);
    expect(problemFrom(() => setHero(a, 'attack', 1)).code).toBe('plan-deleted');
    expect(openEntry(a.state).plan.name).toBe('Second');
    a.library.restore(a.planId);
    setHero(a, 'attack', 1);
    b.library.sync();
    expect([heroes(browser.reopen()), b.state.deleted]).toEqual([['580/600', '1/600'], []]);
  });

  test("the other tab's choosing or reordering does not turn the view, and its deletion of the quest is told", () => {
    const { a, b } = setUp();
    b.edit(chooseVariant(samplePlan('en').variants[0]));
    a.library.sync();
    b.edit(chooseVariant(samplePlan('en').variants[1]));
    b.edit(addQuest('other', 'Other'));
    b.edit(moveRows('quests', ['other'], -1));
    b.edit(moveVariant({ id: 'wall-first', quest: 'q' }, 1));
    a.library.sync();
    expect([a.state.view.variantId, a.events]).toEqual(['wall-first', []]);
    b.edit(removeRows('quests', ['q']));
    a.library.sync();
    expect(a.events).toEqual([{ type: 'shown-gone', name: "Dragon's Lair" }]);
  });
});

describe('undo', () => {
  test('brings back a deleted plan, and then takes back its edit', () => {
    const { browser, a } = setUp();
    setHero(a, 'attack', 1);
    a.library.remove('sample');
    expect(heroes(browser.reopen())).toEqual(['580/600']);
    a.library.undo();
    expect(heroes(browser.reopen())).toEqual(['1/600']);
    a.library.undo();
    expect(heroes(browser.reopen())).toEqual(['580/600']);
  });

  test('twice brings back two deleted plans, and reverts no edit', () => {
    const { a } = setUp();
    for (const name of ['A', 'B']) {
      add(a, name);
      setHero(a, 'attack', 1);
    }
    for (const { id } of a.state.entries.slice(1)) a.library.remove(id);
    a.library.undo();
    a.library.undo();
    expect(heroes(a.state)).toEqual(['580/600', '1/600', '1/600']);
  });

  test('of a named step takes back that step, whichever plan is open, and never a later one', () => {
    const { a } = setUp();
    add(a, 'Other');
    setHero(a, 'attack', 1);
    const { step } = a.library.edit('sample', setHeroFigure('attack', 2));
    expect([a.library.undo(step), heroes(a.state), a.planId]).toEqual([true, ['580/600', '1/600'], 'sample']);
    setHero(a, 'attack', 3);
    expect([a.library.undo(step), heroes(a.state)]).toEqual([false, ['3/600', '1/600']]);
  });
});

describe('full storage', () => {
  test('saving resumes by itself once there is room', () => {
    const { browser, a } = setUp();
    browser.room = 0;
    setHero(a, 'attack', 1);
    expect(a.state.trouble).toBe('full');
    browser.room = Infinity;
    a.library.saveUnsaved();
    expect([a.state.trouble, heroes(browser.reopen())]).toEqual([null, ['1/600']]);
  });

  test.each([
    ['the edit is undone', (tab) => tab.library.undo()],
    ['the plan is deleted', (tab) => tab.library.remove(tab.planId)],
  ])('the warning goes when %s', (_, action) => {
    const { browser, a } = setUp();
    setHero(a, 'attack', 1);
    browser.room = browser.used;
    a.edit(describePlan({ note: 'x'.repeat(99) }));
    expect(a.state.trouble).toBe('full');
    action(a);
    expect(a.state.trouble).toBeNull();
  });

  test('deleted plans outlive a reload, and the oldest gives way to a live one', () => {
    const { browser, a } = setUp();
    for (const name of ['Old', 'Newer']) {
      add(a, name);
      const { planId } = a;
      // Deletions are ordered by their millisecond.
      for (const start = Date.now(); Date.now() === start;);
      a.library.remove(planId);
    }
    const deleted = () => browser.reopen().deleted.map(({ entry }) => entry.plan.name);
    expect(deleted()).toEqual(['Old', 'Newer']);
    browser.room = browser.used;
    add(a, 'Live');
    expect([a.state.trouble, deleted()]).toEqual([null, ['Newer']]);
    const next = browser.openTab();
    next.library.restore(next.state.deleted[0].entry.id);
    expect(names(browser.reopen()).sort()).toEqual(['Live', 'Newer']);
  });

  test('a save that cannot fit anyway does not touch the deleted plans', () => {
    const { browser, a, b } = setUp();
    add(a, 'Deleted');
    a.library.remove(a.planId);
    const before = new Map(browser.items);
    browser.room = browser.used + 100;
    b.deliver();
    a.library.add(loadCase('player'));
    a.library.saveUnsaved();
    expect([a.state.trouble, browser.items, b.inbox]).toEqual(['full', before, []]);
  });

  test.each([
    [0, null, 0],
    [-1, 'full', 2],
  ])('with %d characters to spare once all deleted plans are gone', (spare, trouble, kept) => {
    const { browser, a } = setUp();
    for (const name of ['Old', 'Newer']) {
      add(a, name);
      a.library.remove(a.planId);
    }
    const roomy = setUp();
    roomy.a.library.add(loadCase('player'));
    browser.room = roomy.browser.used + spare;
    a.library.add(loadCase('player'));
    expect([a.state.trouble, browser.reopen().deleted.length]).toEqual([trouble, kept]);
  });

  test('a deleted plan that is brought back and does not fit is still there after a reload', () => {
    const browser = new Browser();
    const record = { ...JSON.parse(fixture('v1/record.json').toString()), deleted: { at: 1, key: 'old' } };
    browser.items.set('quest-planner:deleted:1-old', JSON.stringify(record));
    browser.room = browser.used;
    const tab = browser.openTab();
    tab.library.restore(tab.state.deleted[0].entry.id);
    expect([tab.state.trouble, browser.reopen().deleted.length]).toEqual(['full', 1]);
  });
});

describe('a backup', () => {
  const read = (bytes) => readPlanOrBackup(bytes).plans;
  const backUp = ({ state }) => read(Buffer.from(writeBackup(state.entries.map(({ plan }) => plan))));
  const missing = (plans, { entries }) => missingPlans(plans, entries).map(({ name }) => name);

  test('lacks nothing where it was made, whatever order the edits gave the keys', () => {
    const { a } = setUp();
    add(a, 'Mine');
    a.edit(describePlan({ note: 'late' }));
    expect(missing(backUp(a), a.state)).toEqual([]);
  });

  test('of an earlier release adds its plans once', () => {
    const { browser, a } = setUp();
    const plans = read(fixture('f730fec/backup.json'));
    for (const plan of missingPlans(plans, a.state.entries)) a.library.add(plan);
    expect([a.state.entries.length, missing(plans, a.state), missing(plans, browser.reopen())]).toEqual([
      3,
      [],
      [],
    ]);
  });

  test('brings back a plan that has been changed or deleted since, and each of two twins', () => {
    const { a } = setUp();
    for (const name of ['Twin', 'Twin', 'Changed']) add(a, name);
    const plans = backUp(a);
    setHero(a, 'attack', 1);
    a.library.remove(a.state.entries[1].id);
    expect(missing(plans, a.state)).toEqual(['Twin', 'Changed']);
  });
});

test("version 1's record opens, and takes an edit", () => {
  const browser = new Browser();
  browser.items.set('quest-planner:plan:old', fixture('v1/record.json').toString());
  const tab = browser.openTab();
  expect(openEntry(tab.state).plan).toEqual(upgrade(JSON.parse(fixture('v1/plan.json').toString())));
  setHero(tab, 'attack', 1);
  expect(browser.reopen().entries.map(({ key, plan }) => [key, plan.hero.attack])).toEqual([['old', 1]]);
});

test("version 1's link opens as a new plan beside its record", async () => {
  const browser = new Browser();
  browser.items.set('quest-planner:plan:old', fixture('v1/record.json').toString());
  browser.openTab().library.add(await readFragment(fixture('v1/link.txt').toString().trim()));
  const whole = upgrade(JSON.parse(fixture('v1/plan.json').toString()));
  expect(browser.reopen().entries.map(({ plan }) => plan)).toEqual([whole, whole]);
});

test('an unreadable record is never written over, and the edit beside it outlives a reload', () => {
  const [key, damaged] = ['quest-planner:plan:sample', '{"format":"quest-planner-record","ver'];
  const browser = new Browser();
  const first = browser.openTab();
  browser.items.set(key, damaged);
  const tab = browser.reload(first);
  setHero(tab, 'attack', 700);
  const { state } = browser.reload(tab);
  expect([openEntry(state).plan.hero.attack, state.unreadable[0].text, browser.items.get(key)]).toEqual([
    700,
    damaged,
    damaged,
  ]);
});

test('a backup is due for changes that are in no file, unless a file is recent', () => {
  const DAY = 86_400_000;
  const isDue = (revision, modified, times, plan = samplePlan('en')) =>
    lacksBackup([{ key: 'k', revision, modified, plan }], times, 30 * DAY);
  expect([
    isDue(0, 0, {}),
    isDue(1, 29 * DAY, {}),
    isDue(1, 29 * DAY, { k: 28 * DAY }),
    isDue(1, 29 * DAY, { k: 20 * DAY }),
    isDue(1, 19 * DAY, { k: 20 * DAY }),
    isDue(1, 29 * DAY, {}, emptyPlan('My plan', 'Quest 1')),
  ]).toEqual([false, true, false, true, false, false]);
});
