import { produce } from 'immer';
import { describe, expect, test, vi } from 'vitest';
import { samplePlan } from '../../src/catalog/sample.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { formatChance } from '../../src/i18n/format.ts';
import { languageFor } from '../../src/i18n/language.ts';
import { t } from '../../src/i18n/words.ts';
import { duplicateQuest } from '../../src/state/edits/quests.ts';
import { reconcile } from '../../src/state/repair.ts';
import { Library, openEntry } from '../../src/state/library.ts';
import { createQueue, PRIORITY } from '../../src/jobs/queue.ts';
import { Shelf } from '../../src/state/storage.ts';
import { fixture, problemFrom } from './helpers.ts';

function memoryStorage() {
  const items = new Map();
  return {
    items,
    isFull: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (this.isFull) throw new DOMException('', 'QuotaExceededError');
      items.set(key, text);
    },
  };
}

function tabOn(storage) {
  const library = new Library(new Shelf(() => storage), () => samplePlan('en'));
  library.start({ planId: '' });
  return library;
}

const heroes = (tab) =>
  tab.store.getState().entries.map(({ plan }) => `${plan.hero.attack}/${plan.hero.defence}`);
const setHero = (tab, stat, value) => tab.edit((plan) => (plan.hero[stat] = value));

describe('the library', () => {
  test("an edit lands on the other tab's work, even before that is announced", () => {
    const storage = memoryStorage();
    const [a, b] = [tabOn(storage), tabOn(storage)];
    setHero(a, 'attack', 1);
    setHero(b, 'defence', 2);
    expect(heroes(tabOn(storage))).toEqual(['1/2']);
  });

  test('two writes at the same moment are both kept', () => {
    const [ours, theirs] = [memoryStorage(), memoryStorage()];
    const [a, b] = [tabOn(ours), tabOn(theirs)];
    setHero(a, 'attack', 1);
    setHero(b, 'defence', 2);
    for (const [key, text] of theirs.items) ours.setItem(key, text);
    a.syncAll();
    expect(heroes(tabOn(ours))).toEqual(['560/2', '1/600']);
  });

  test('a plan that a newer version wrote meanwhile is not written over', () => {
    const storage = memoryStorage();
    const tab = tabOn(storage);
    setHero(tab, 'attack', 1);
    const [[key, text]] = storage.items;
    const newer = text.replace('"version":1', '"version":2');
    storage.setItem(key, newer);
    setHero(tab, 'defence', 2);
    expect([storage.getItem(key), heroes(tabOn(storage))]).toEqual([newer, ['1/2']]);
  });

  test('edits refused by full storage are saved once there is room', () => {
    const storage = memoryStorage();
    const tab = tabOn(storage);
    storage.isFull = true;
    setHero(tab, 'attack', 1);
    expect(tab.store.getState().trouble).toBe('full');
    storage.isFull = false;
    setHero(tab, 'defence', 2);
    expect([tab.store.getState().trouble, heroes(tabOn(storage))]).toEqual([null, ['1/2']]);
  });

  test('undo brings back a deleted plan, and then its edit', () => {
    const storage = memoryStorage();
    const tab = tabOn(storage);
    setHero(tab, 'attack', 1);
    tab.remove('sample');
    expect(storage.length).toBe(0);
    tab.undo();
    expect(heroes(tabOn(storage))).toEqual(['1/600']);
    tab.undo();
    expect(heroes(tabOn(storage))).toEqual(['560/600']);
  });

  test('an edit that names what another tab deleted is refused', () => {
    const tab = tabOn(memoryStorage());
    expect(problemFrom(() => tab.edit((plan) => plan.variants[0].items.push('gone'))).code).toBe(
      'broken-reference',
    );
  });

  test('an edit past a limit changes nothing', () => {
    const tab = tabOn(memoryStorage());
    expect(
      problemFrom(() =>
        tab.edit((plan) => plan.variants[0].spells.push(...Array.from({ length: 100 }, () => 'wall'))),
      ).code,
    ).toBe('too-many');
    expect(openEntry(tab.store.getState()).plan).toEqual(samplePlan('en'));
  });
});

describe('edits leave a plan that opens again', () => {
  const plan = readPlanData(JSON.parse(fixture('v1/plan.json').toString()));
  test.each([
    ...['spells', 'items', 'quests', 'variants'].map((list) => [
      `deleting from ${list}`,
      (draft) => draft[list].shift(),
    ]),
    ['lowering the casts per fight', (draft) => (draft.spells[1].maxPerFight = 1)],
    ['duplicating a quest', (draft) => duplicateQuest(draft, 'lair', 'copy')],
  ])('%s', (_, change) => {
    const edited = produce(plan, (draft) => {
      change(draft);
      reconcile(draft);
    });
    expect(edited).not.toEqual(plan);
    expect(readPlanData(edited)).toEqual(edited);
  });
});

describe('the queue', () => {
  function setUp() {
    const [runs, heard] = [[], []];
    const submit = createQueue(() => ({
      run: (name) => new Promise((resolve) => runs.push({ name, resolve })),
      stop: () => heard.push('stopped'),
    }));
    const add = (name, priority) => submit({ name, priority, onDone: (answer) => heard.push(answer) });
    const started = (count) => vi.waitFor(() => expect(runs).toHaveLength(count));
    return { runs, heard, add, started };
  }

  test('what the player asks for interrupts background work, which runs again after it', async () => {
    const { runs, heard, add, started } = setUp();
    add('map', PRIORITY.map);
    await started(1);
    add('asked', PRIORITY.asked);
    await started(2);
    runs[0].resolve('from the stopped worker');
    runs[1].resolve('answer');
    await started(3);
    expect([runs.map(({ name }) => name), heard]).toEqual([
      ['map', 'asked', 'map'],
      ['stopped', 'answer'],
    ]);
  });

  test('a late reply to a cancelled task is dropped', async () => {
    const { runs, heard, add, started } = setUp();
    const cancel = add('old', PRIORITY.sheet);
    await started(1);
    cancel();
    add('new', PRIORITY.sheet);
    await started(2);
    runs[1].resolve('new');
    runs[0].resolve('old');
    await vi.waitFor(() => expect(heard).toEqual(['stopped', 'new']));
  });
});

describe('words', () => {
  test('Slovak gets Czech', () =>
    expect([['sk-SK'], ['de', 'cs'], ['en-US', 'cs'], ['de']].map(languageFor)).toEqual([
      'cs',
      'cs',
      'en',
      'en',
    ]));

  test('plurals', () => {
    expect([1, 3, 5].map((count) => t('table.add', { count }, 'cs'))).toEqual([
      'Přidat 1 skupinu',
      'Přidat 3 skupiny',
      'Přidat 5 skupin',
    ]);
    expect([1, 3].map((count) => t('table.add', { count }, 'en'))).toEqual(['Add 1 group', 'Add 3 groups']);
  });

  test("a player's text is never read as a placeholder", () =>
    expect(t('deleted', { name: '{name} $& a|b' })).toBe('Deleted: {name} $& a|b.'));

  test('a chance never rounds to certain or to none', () => {
    expect(
      [0, 1, 1689, 14640, 14641].map((winningRolls) => formatChance({ winningRolls, rolls: 14641 })),
    ).toEqual(['0%', '< 0.1%', '11.5%', '> 99.9%', '100%']);
  });
});
