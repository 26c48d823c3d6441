import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openEntry } from '../../src/state/entry.ts';
import { setHeroFigure } from '../../src/state/edits/plan.ts';
import { loadCase } from './helpers.ts';
import { Browser } from './tabs.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const player = loadCase('player');
const nameIn = ({ state }) => openEntry(state).plan.name;

function add(tab, name, options) {
  vi.advanceTimersByTime(1000);
  tab.library.add({ ...player, name }, options);
}

function edit(tab, attack = 1) {
  vi.advanceTimersByTime(1000);
  tab.edit(setHeroFigure('attack', attack));
}

function turnTo({ library, state }, name, questId) {
  library.show({ planId: state.entries.find(({ plan }) => plan.name === name).id, questId });
}

function withPlans(...names) {
  const browser = new Browser();
  const tab = browser.openTab();
  for (const name of names) add(tab, name);
  return browser;
}

describe('a tab keeps its plan over a reload', () => {
  test('though it never changed its view', () => {
    const browser = withPlans('A', 'B');
    const [first, second] = [browser.openTab(), browser.openTab()];
    turnTo(second, 'A');
    edit(second);
    expect([first, second].map((tab) => nameIn(browser.reload(tab)))).toEqual(['B', 'A']);
  });

  test('with its quest', () => {
    const browser = withPlans('A', 'B');
    const [first, second] = [browser.openTab(), browser.openTab()];
    turnTo(first, 'B', player.quests[2].id);
    turnTo(second, 'B', player.quests[3].id);
    expect(browser.reload(first).state.view.questId).toBe(player.quests[2].id);
  });

  test('though that is the untouched example, which is not stored', () => {
    const browser = new Browser();
    const first = browser.openTab();
    add(browser.openTab(), 'A');
    const again = browser.reload(browser.reload(first));
    expect([nameIn(again), again.state.entries.length, browser.items.size]).toEqual(["Dragon's Lair", 2, 1]);
  });

  test('and not a deleted example whose key the fresh one has', () => {
    const browser = new Browser();
    const tab = browser.openTab();
    edit(tab);
    tab.library.remove(tab.planId);
    add(browser.openTab(), 'A');
    expect(openEntry(browser.reload(tab).state).plan.hero.attack).toBe(580);
  });

  test('though another tab has deleted it', () => {
    const browser = withPlans('A', 'B');
    const [first, second] = [browser.openTab(), browser.openTab()];
    second.library.remove(second.planId);
    expect(nameIn(browser.reload(first))).toBe('B');
  });

  test('though that is the edited example, and another tab has deleted it', () => {
    const browser = new Browser();
    const first = browser.openTab();
    edit(first);
    const second = browser.openTab();
    second.library.remove(second.planId);
    expect(openEntry(browser.reload(first).state).plan.hero.attack).toBe(1);
  });

  test('when two writes have crossed, and its version has become a copy', () => {
    const browser = withPlans('A');
    const [first, second] = [1, 2].map(() => browser.openTab({ isLate: true }));
    edit(first, 1);
    edit(second, 2);
    first.deliver();
    const attacks = [first, second].map((tab) => openEntry(browser.reload(tab).state).plan.hero.attack);
    expect(attacks).toEqual([1, 2]);
  });
});

describe('a new visit', () => {
  test('opens the plan edited last where it was left, whatever was looked at since', () => {
    const browser = withPlans('A', 'B', 'C');
    const tab = browser.openTab();
    turnTo(tab, 'B', player.quests[2].id);
    const onlooker = browser.openTab();
    turnTo(onlooker, 'B');
    edit(tab);
    onlooker.library.sync();
    turnTo(tab, 'A', player.quests[1].id);
    const next = browser.openTab();
    expect([nameIn(next), next.state.view.questId]).toEqual(['B', player.quests[2].id]);
  });

  test("opens a link's plan only once it is edited, or if there is no other", () => {
    const [browser, empty] = [withPlans('A'), withPlans()];
    const [tab, only] = [browser.openTab(), empty.openTab()];
    for (const each of [tab, only]) add(each, 'Sent', { fromLink: true });
    expect([nameIn(browser.openTab()), nameIn(empty.openTab())]).toEqual(['A', 'Sent']);
    edit(tab);
    expect(nameIn(browser.openTab())).toBe('Sent');
  });

  test.each(['{', 'null', '{"planId":5}', '{"planId":"gone"}'])('is what a kept view of %s gives', (text) => {
    const session = new Map([['quest-planner:view', text]]);
    expect(nameIn(withPlans('A', 'B').openTab({ session }))).toBe('B');
  });
});
