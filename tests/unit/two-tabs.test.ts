// Two tabs edit, undo, delete and run out of room, hearing of each other late. A model says what must be left.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { samplePlan } from '../../src/catalog/sample.ts';
import { problemOf } from '../../src/io/problem.ts';
import { addGroup } from '../../src/state/edits/groups.ts';
import { findEntry, isUnsaved, openEntry } from '../../src/state/entry.ts';
import { seeded } from './arbitraries.ts';
import { Browser } from './tabs.ts';

// Each edit adds a group whose id names the plan that it was made for. A plan's copies keep its name.
const editsIn = (plan) => plan.quests[0].groups.map(({ id }) => id).filter((id) => id.includes('#'));
const plansIn = ({ entries, deleted }) =>
  [...entries, ...deleted.map(({ entry }) => entry)].map(({ plan }) => plan);
const pick = (list, choice) => list[choice % list.length];

function travel({ kept }, tab, move) {
  const before = new Map(tab.state.entries.map(({ id, plan }) => [id, editsIn(plan)]));
  if (!move()) return;
  const [was, is] = [before.get(tab.planId), editsIn(openEntry(tab.state).plan)];
  if (!was) return;
  const [undone, redone] = [was.filter((id) => !is.includes(id)), is.filter((id) => !was.includes(id))];
  // One step moves one edit, and only one that this tab made.
  expect([...undone, ...redone].map((id) => tab.made.has(id))).toEqual([true]);
  for (const id of undone) kept.delete(id);
  for (const id of redone) kept.add(id);
}

const ACTIONS = {
  edit(model, tab) {
    const { planId } = tab;
    const id = `${openEntry(tab.state).plan.name}#${++model.count}`;
    try {
      tab.edit(addGroup({ quest: 'q', id }));
    } catch (error) {
      expect([problemOf(error).code, findEntry(tab.state, planId)]).toEqual(['plan-deleted', undefined]);
      return;
    }
    expect([tab.planId, editsIn(openEntry(tab.state).plan).at(-1)]).toEqual([planId, id]);
    model.kept.add(id);
    tab.made.add(id);
  },
  undo: (model, tab) => travel(model, tab, () => tab.library.undo()),
  redo: (model, tab) => travel(model, tab, () => tab.library.redo()),
  add: (model, tab) => tab.library.add({ ...samplePlan('en'), name: `Plan ${++model.count}` }),
  show: (_, tab, choice) => tab.library.show({ planId: pick(tab.state.entries, choice).id }),
  remove(model, tab) {
    const { planId } = tab;
    if (!tab.library.remove(planId)) return;
    const { entry } = tab.state.deleted.find((each) => each.entry.id === planId);
    for (const id of editsIn(entry.plan)) model.deleted.add(id);
  },
  restore(_, tab, choice) {
    if (tab.state.deleted.length > 0) tab.library.restore(pick(tab.state.deleted, choice).entry.id);
  },
  hear: (_, tab, choice) => tab.deliver(1 + choice),
  readAhead: (_, tab) => tab.deliver(Infinity, false),
  fill(model, _, choice) {
    model.browser.room = model.browser.used + 60 * choice;
    model.wasFull = true;
  },
  makeRoom(model, tab) {
    model.browser.room = Infinity;
    tab.library.saveUnsaved();
  },
};

const WEIGHTS = { edit: 10, hear: 5, undo: 3, remove: 2, restore: 2, show: 2, readAhead: 2, redo: 1, add: 1 };

function stories(weights) {
  const names = Object.entries(weights).flatMap(([name, weight]) =>
    Array.from({ length: weight }, () => name),
  );
  return fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(1), fc.nat(5)), { maxLength: 50, size: 'max' });
}

function play(story) {
  const browser = new Browser();
  const tabs = [0, 1].map(() => Object.assign(browser.openTab({ isLate: true }), { made: new Set() }));
  const model = { browser, count: 0, kept: new Set(), deleted: new Set(), wasFull: false };
  for (const [name, which, choice] of story) {
    const tab = tabs[which];
    const { planId } = tab;
    ACTIONS[name](model, tab, choice);
    if (name === 'hear') expect(tab.planId).toBe(planId);
    expect(tab.state.trouble).toBe(tab.state.entries.some(isUnsaved) ? 'full' : null);
  }

  browser.room = Infinity;
  for (let round = 0; round < 5; round++) {
    for (const tab of tabs) {
      tab.deliver();
      tab.library.sync();
      tab.library.saveUnsaved();
    }
  }
  expect(tabs.map(({ inbox, state }) => [inbox.length, state.trouble])).toEqual([
    [0, null],
    [0, null],
  ]);

  const reopened = browser.reopen();
  const live = new Set(reopened.entries.flatMap(({ plan }) => editsIn(plan)));
  const restorable = new Set(plansIn(reopened).flatMap(editsIn));
  for (const id of model.kept) {
    if (!model.deleted.has(id)) expect(live).toContain(id);
    // A deleted plan is kept only while there is room.
    else if (!model.wasFull) expect(restorable).toContain(id);
  }
  for (const plan of [reopened, ...tabs.map(({ state }) => state)].flatMap(plansIn))
    expect(editsIn(plan).filter((id) => !id.startsWith(`${plan.name}#`))).toEqual([]);
  const stored = ({ entries }) =>
    entries
      .filter(({ revision }) => revision > 0)
      .map(({ key, json }) => key + json)
      .sort();
  for (const { state } of tabs) expect(stored(state)).toEqual(stored(reopened));
}

test('no committed edit is lost or lands in another plan', () =>
  fc.assert(fc.property(stories(WEIGHTS), play), seeded(600)));

test('the same holds when the storage fills up', () =>
  fc.assert(fc.property(stories({ ...WEIGHTS, fill: 2, makeRoom: 1 }), play), seeded(600)));
