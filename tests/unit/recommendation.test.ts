// A quest has one plan: the chosen variant, or else its share of the best evening.
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { finishSearch, mapRows, offersOn, open, settle, worker } from './recommending.ts';
import { samplePlan } from '../../src/catalog/sample.ts';
import { safetyOf } from '../../src/core/safety.ts';
import { winFight } from '../../src/state/edits/fights.ts';
import { changeGroup, nameGroup } from '../../src/state/edits/groups.ts';
import { addCast, markCast, removeCast } from '../../src/state/edits/loadout.ts';
import { changeOwner } from '../../src/state/edits/owners.ts';
import { setHeroFigure, setSafety } from '../../src/state/edits/plan.ts';
import { changeQuest } from '../../src/state/edits/quests.ts';
import { removeRows } from '../../src/state/edits/rows.ts';
import { addVariant, chooseVariant, clearChoice } from '../../src/state/edits/variants.ts';
import { eveningTotals } from '../../src/planner/evening-totals.ts';
import { standingOf } from '../../src/planner/standing.ts';
import { readReport, writeReport } from '../../src/state/recommendations.ts';
import { current, library, show } from '../../src/ui/app-state.ts';
import { editOrThrow } from '../../src/ui/editing.ts';
import { recommender } from '../../src/ui/recommendation/recommender.ts';
import { bestEveningOf } from './asking.ts';
import { endingOf, group, loadCase, owner, planOf, problemFrom } from './helpers.ts';
import { notice, plan, sheet, variant } from './sheets.ts';

const boost = (id, attack, more) => owner(id, { type: 'hero-percent', attack, defence: 0 }, more);
const quest = (id, count, more) => ({ id, name: id, groups: [group('g', count, 1, 1)], ...more });
const edit = (change) => editOrThrow(current().planId, change);
const grade = () => standingOf(plan(), variant()).grade;
const casts = () => mapRows().map(({ cast }) => cast);
const act = async (place) => (await offersOn(plan().quests[place]))[0];

/** `x` or the dearer `y` wins an even fight, and both together a harder one. */
const mapOf = (quests, more) =>
  planOf({
    quests,
    spells: [boost('x', 50, { cost: 1 }), boost('y', 50, { cost: 2 })],
    variants: [],
    ...more,
  });
const even = (more) => mapOf([quest('a', 100), quest('b', 100)], more);
const NEEDS_X = 'Needs x, which a uses. | Or, for 1, get 1×\u00a0x.';

test('with no click, each quest has its share of the best evening, and nothing is stored or undoable', async () => {
  const player = loadCase('player');
  const free = { ...player, quests: player.quests.map(({ chosen: _chosen, ...each }) => each) };
  await open(free);
  const { reward, cost } = await bestEveningOf(free, { safety: safetyOf(free) });
  expect(eveningTotals(current().evening)).toEqual({ won: 5, reward, cost });
  expect(current().columns.map(({ recommended }) => recommended)).toEqual([
    'planned',
    ...Array(6).fill(undefined),
  ]);
  expect([plan().variants, library.undo(), current().evening.recommendation.gap]).toEqual([
    free.variants,
    false,
    { reward: 0, cost: 0 },
  ]);
});

test('the example opens on its two orders, the first marked, even before any search', async () => {
  library.add(samplePlan('en'));
  const seen = () => [current().columns.map(({ id }) => id), variant().id, grade()];
  expect(seen()).toEqual([['wall-first', 'slayer-first'], 'wall-first', 'sure-if']);
  await settle();
  expect(seen()).toEqual([['wall-first', 'slayer-first'], 'wall-first', 'sure-if']);
});

test('a new quest gives no verdict on a naked hero', async () => {
  library.add(even());
  expect(grade()).toBe('searching');
  await settle();
  expect([grade(), variant().spells]).toEqual(['sure-win', ['x']]);
});

describe('after an edit', () => {
  beforeEach(() => open(mapOf([quest('a', 100)])));

  test('the old loadout is judged again at once, marked as being improved, and then replaced', async () => {
    edit(setHeroFigure('attack', 64));
    expect([variant().spells, grade(), mapRows()[0].verdict]).toEqual([
      ['x'],
      'likely-loss',
      expect.stringContaining('improving'),
    ]);
    await settle();
    expect([variant().spells.toSorted(), mapRows()[0].verdict]).toEqual([['x', 'y'], 'Sure win']);
  });

  test('it gives way to a cheaper loadout, and not to one that is only as cheap', async () => {
    edit(changeOwner('spells', 'y', { cost: 1, anointing: 50 }));
    await settle();
    expect(variant().spells).toEqual(['x']);
    edit(changeOwner('spells', 'y', { cost: 0.5 }));
    await settle();
    expect(variant().spells).toEqual(['y']);
  });

  test('that changes no figure, no search starts', async () => {
    const { started } = worker;
    edit(changeQuest('a', { name: 'Other', note: 'note' }));
    edit(changeOwner('spells', 'x', { name: 'Other', note: 'note' }));
    edit(nameGroup({ quest: 'a', id: 'g' }, 'Other', {}));
    await settle();
    expect([worker.started, current().evening.isImproving]).toEqual([started, false]);
  });

  test('an answer to the earlier plan is not taken', async () => {
    edit(setHeroFigure('attack', 1000));
    recommender.update();
    edit(setHeroFigure('attack', 99));
    await finishSearch();
    expect([variant().spells, current().evening.isImproving]).toEqual([['x'], true]);
  });

  test('a hidden tab searches nothing until it is looked at', async () => {
    const { started } = worker;
    edit(setHeroFigure('attack', 1000));
    document.hidden = true;
    await settle();
    document.hidden = false;
    expect([worker.started, variant().spells]).toEqual([started, ['x']]);
    await settle();
    expect([worker.started, variant().spells]).toEqual([started + 1, []]);
  });

  test('the search is short and leaves the proof, until the player asks for more', () => {
    edit(setHeroFigure('attack', 1000));
    recommender.update();
    expect(worker.task.request).toMatchObject({ seconds: 1.6, effort: 'quick' });
    recommender.searchFurther();
    expect(worker.task.request).toMatchObject({ seconds: 30, effort: 'further' });
  });

  test('a failed search says so, and can be run again', async () => {
    edit(setHeroFigure('attack', 1000));
    recommender.update();
    worker.task.onError();
    expect(current().evening.recommendation.status).toBe('failed');
    recommender.searchFurther();
    await finishSearch();
    expect([variant().spells, current().evening.recommendation.status]).toEqual([[], 'settled']);
  });
});

describe('when the worker fails', () => {
  function fail() {
    recommender.update();
    worker.task.onError();
  }

  test('before any answer, each row says that nothing was worked out, and no search starts by itself', () => {
    library.add(even());
    fail();
    const { started } = worker;
    recommender.update();
    expect([mapRows().map(({ verdict, cast }) => [verdict, cast]), grade(), worker.started]).toEqual([
      [
        ['Not worked out', 'The search failed.'],
        ['Not worked out', 'The search failed.'],
      ],
      'search-failed',
      started,
    ]);
  });

  test('a loadout that no longer wins is not recommended, and one that still wins is', async () => {
    await open(even());
    edit(changeGroup({ quest: 'a', id: 'g' }, { count: 128 }));
    expect(grade()).toBe('likely-loss');
    fail();
    expect([mapRows().map(({ verdict }) => verdict), variant().spells]).toEqual([
      ['Not worked out', 'Sure win'],
      [],
    ]);
    expect(eveningTotals(current().evening)).toEqual({ won: 1, reward: 1, cost: 2 });
  });

  test('the next edit searches again', async () => {
    library.add(even());
    fail();
    edit(setHeroFigure('attack', 101));
    await settle();
    expect(casts()).toEqual(['x', 'y']);
  });
});

describe('once the search has ended, a better evening', () => {
  const assignments = (a) => [{ id: 'a', spells: a, items: [] }];
  beforeEach(async () => {
    library.add(mapOf([quest('a', 100)]));
    recommender.update();
    worker.task.onDone({ assignments: assignments(['y']), gap: { reward: 0, cost: 1 } });
    recommender.searchFurther();
    await finishSearch();
  });

  test('is offered for the open quest, and not swapped in', () => {
    expect([variant().spells, current().evening.recommendation.offer]).toMatchObject([
      ['y'],
      { assignments: assignments(['x']) },
    ]);
    recommender.dispatch({ type: 'offer-taken' });
    expect([variant().spells, current().evening.recommendation.gap]).toEqual([['x'], { reward: 0, cost: 0 }]);
  });

  test('is taken with the next edit', async () => {
    edit(setHeroFigure('attack', 101));
    await settle();
    expect(variant().spells).toEqual(['x']);
  });
});

describe('what the player does', () => {
  beforeEach(() => open(even()));

  test('editing Recommended makes it his variant, chosen, and the other quest makes way at once', async () => {
    const { id } = variant();
    edit(addCast(variant(), 'y'));
    expect([plan().variants.length, plan().quests[0].chosen, variant().id]).toEqual([1, id, id]);
    expect(mapRows()[1]).toMatchObject({ cast: 'no spells', verdict: expect.stringContaining('improving') });
    await settle();
    expect(mapRows()[1]).toMatchObject({
      verdict: expect.stringMatching(/^Not tonight/),
      cast: NEEDS_X,
    });
    expect((await act(1)).label).toBe('I got them');
  });

  test('Recommended stays the first column once it is his, and the baseline stays too', () => {
    edit(addVariant({ name: 'Own', quest: 'a', spells: [], items: [] }));
    const [recommended, own] = current().columns;
    edit(markCast(recommended, 1));
    expect([current().columns.map(({ id }) => id), plan().quests[0].baseline]).toEqual([
      [recommended.id, own.id],
      own.id,
    ]);
  });

  test('a tick that takes earlier spells with it says so', () => {
    edit(addCast(variant(), 'y'));
    edit(markCast(variant(), 2));
    expect(notice()).toMatch(/^All earlier spells are ticked as cast too/);
  });

  test('editing his own column chooses nothing, and the view stays on it', () => {
    edit(addVariant(variant()));
    expect(current().columns).toHaveLength(1);
    edit(removeCast(variant(), 0));
    expect([plan().quests[0].chosen, current().columns.length, variant().spells]).toEqual([undefined, 2, []]);
  });

  test('a pin takes a scroll that is recommended elsewhere, and unpinning leaves the column', async () => {
    edit(addVariant({ name: 'Own', quest: 'a', spells: ['y'], items: [] }));
    edit(chooseVariant(variant()));
    await settle();
    expect(casts()).toEqual(['y', 'x']);
    edit(clearChoice('a'));
    await settle();
    expect([casts(), plan().variants.length, current().evening.planOf(plan().quests[0]).status]).toEqual([
      ['y', 'x'],
      1,
      'recommended',
    ]);
  });

  test('a tick chooses the column, and its scroll stays first after he lets go', async () => {
    edit(markCast(variant(), 1));
    expect(plan().quests[0]).toMatchObject({ cast: ['x'], chosen: variant().id });
    edit(clearChoice('a'));
    edit(changeOwner('spells', 'y', { cost: 0, count: 2 }));
    await settle();
    expect(casts()).toEqual(['x ✓', 'y']);
  });

  test('a win spends what was on screen, makes no variant, and Undo brings the loadout back', async () => {
    const seen = variant();
    edit(winFight(seen, endingOf(seen, '2026-01-02')));
    expect([plan().spells.map(({ count }) => count), plan().variants, casts()]).toEqual([[0, 1], [], ['y']]);
    await settle();
    library.undo();
    expect([variant(), casts(), current().evening.isImproving]).toEqual([seen, ['x', 'y'], false]);
  });

  test('a tick on the Map chooses that row’s loadout, and Fight turns to it', () => {
    edit(addVariant({ name: 'Own', quest: 'a', spells: [], items: [] }));
    sheet('quests').type(0, 'chosen', 'x');
    expect([variant().spells, variant().id]).toEqual([['x'], plan().quests[0].chosen]);
  });
});

describe('a chosen variant', () => {
  const chosen = (spells, more) =>
    mapOf([quest('a', 100, { chosen: 'v' })], {
      variants: [{ id: 'v', name: '', quest: 'a', spells }],
      ...more,
    });

  test('that is a worse deal says so, and one click switches to the better one', async () => {
    await open(chosen(['x', 'y']));
    expect(casts()).toEqual(['x → y | You also win for sure for 2 less. Leave out y.']);
    (await act(0)).run();
    await settle();
    expect(casts()).toEqual(['x']);
  });

  test('has an offer that names the gear that it changes, and a condition that the verdict does not', async () => {
    const player = loadCase('player');
    const [first, ...others] = player.variants;
    const shield = player.items.find(({ name }) => name === 'Dračí štít').id;
    await open({
      ...player,
      variants: [{ ...first, items: first.items.filter((id) => id !== shield) }, ...others],
    });
    expect((await act(0)).deal).toMatch(/ Change the gear: Dračí štít\.$/);
    await open(player);
    expect((await act(0)).deal).toMatch(/^A safe win costs 4,100\. Leave out/);
    edit(changeOwner('spells', first.spells[0], { count: 0 }));
    await settle();
    expect((await act(0)).deal).toMatch(/^A safe win costs [\d,]+, if Ohnivá zeď kills Koštěj/);
  });

  test('that misses the asked chance, or lacks a scroll, earns no reward', async () => {
    const two = chosen([]);
    two.quests.push(quest('b', 1, { reward: 0 }));
    await open(two);
    expect(mapRows()[0].verdict).toContain("not in tonight's total");
    // One quest makes no evening to speak of.
    await open(chosen([]));
    expect([eveningTotals(current().evening).reward, mapRows()[0].verdict]).toEqual([
      0,
      'Likely loss, chance 45.5%',
    ]);
    edit(setSafety({ chance: 40, reserve: 0 }));
    expect(eveningTotals(current().evening).reward).toBe(1);
    await open(chosen(['x'], { spells: [boost('x', 50, { count: 0 })] }));
    expect([eveningTotals(current().evening).reward, mapRows()[0].verdict]).toEqual([
      0,
      expect.stringContaining('x: 1 missing'),
    ]);
  });

  test('of another quest is named when an edit ruins it', async () => {
    const variants = [{ id: 'v', name: '', quest: 'b', items: ['sword'] }];
    await open(
      mapOf([quest('a', 1), quest('b', 100, { chosen: 'v' })], { items: [boost('sword', 50)], variants }),
    );
    editOrThrow(current().planId, removeRows('items', ['sword']), 'Deleted.');
    await vi.waitFor(
      () => expect(notice()).toMatch(/^Deleted\. The chosen variant of b falls from 100% to 45\.5%\.$/),
      10_000,
    );
  });
});

describe('a quest that is left out', () => {
  test('names the scroll and the quest that has it, and can be fought first', async () => {
    await open(mapOf([quest('a', 100, { reward: 2 }), quest('b', 120)]));
    expect(mapRows()[1]).toMatchObject({
      verdict: expect.stringMatching(/^Not tonight \| with the spare scrolls \d/),
      cast: NEEDS_X,
      cost: '',
      open: 'Open',
    });
    expect((await offersOn(plan().quests[1])).map(({ label }) => label)).toEqual([
      'Fight this first',
      'I got them',
    ]);
    show({ questId: 'b' });
    expect([variant().spells, current().evening.stock.leftOf('y')]).toEqual([['y'], 1]);
    (await act(1)).run();
    await settle();
    expect([grade(), mapRows()[0].verdict.slice(0, 11)]).toEqual(['sure-win', 'Not tonight']);
  });

  test.each([
    [
      { count: 2 },
      'Out of reach: it would take more casts than one fight allows of x (once per fight). | More scrolls of the spells on your list would not help.',
    ],
    [{ count: 1, maxPerFight: 2 }, 'You own too few scrolls. | For 1, get 1×\u00a0x.'],
    [
      {},
      expect.stringMatching(
        /^Out of reach: all your scrolls and gear give at most a chance of .*% more attack and defence\.$/,
      ),
    ],
  ])('names its limit, with a spell of %j', async (fields, why) => {
    await open(mapOf([quest('a', 120)], { spells: [boost('x', 50, fields)] }));
    expect([casts(), (await act(0))?.label]).toEqual([
      [why],
      fields.maxPerFight === 2 ? 'I got them' : undefined,
    ]);
  });

  test('keeps its loadout where the best is only as good', async () => {
    await open(samplePlan('en'));
    sheet('groups').type(0, 'count', '9999');
    await settle();
    expect([mapRows()[0].verdict.slice(0, 11), variant().id]).toEqual(['No safe win', 'wall-first']);
  });

  test('for a blank, or for having no monsters, says which', async () => {
    await open(mapOf([quest('a', null), quest('b', 1, { groups: [] })]));
    expect(casts()).toEqual(['Fill in: g: count.', 'No monsters yet.']);
  });

  test('for a reward of 0 holds nothing, and still shows its cheapest win', async () => {
    await open(mapOf([quest('a', 100, { reward: 0 })]));
    expect([casts(), variant().spells, eveningTotals(current().evening).cost]).toEqual([
      ['Its reward is 0.'],
      ['x'],
      0,
    ]);
  });
});

describe('nothing is planned on a red cell', () => {
  beforeEach(() => open(even()));

  test('in a quest, and mending it brings the plan back', async () => {
    sheet('groups').type(0, 'count', '1oo0');
    expect([grade(), variant().spells]).toEqual(['incomplete', []]);
    await settle();
    expect(eveningTotals(current().evening)).toEqual({ won: 1, reward: 1, cost: 1 });
    sheet('groups').type(0, 'count', '100');
    await settle();
    expect([grade(), eveningTotals(current().evening).won]).toEqual(['sure-win', 2]);
  });

  test.each(['attack', 'owned', 'cost'])("in a spell's %s", async (column) => {
    sheet('spells').type(0, column, 'l0');
    expect(variant().spells).toEqual([]);
    await settle();
    expect(plan().quests.flatMap(({ id }) => current().evening.stock.heldBy(id))).toEqual(['y']);
  });

  test.each(['name', 'note'])('but for one in a column that no search reads: %s', (column) => {
    sheet('spells', true).type(0, column, 'x'.repeat(501));
    expect([current().evening.refused, variant().spells]).toEqual([[], ['x']]);
  });

  test('in a reward', () => {
    sheet('quests').type(0, 'reward', 'much');
    expect(grade()).toBe('incomplete');
  });
});

test('the asked chance is stored, 100 by default, and cannot be 0', async () => {
  await open(mapOf([quest('a', 97)]));
  edit(setSafety({ chance: 70, reserve: 0, allReadings: false }));
  await settle();
  expect([plan().chance, variant().spells]).toEqual([70, []]);
  expect(problemFrom(() => edit(setSafety({ chance: 0 }))).code).toBe('zero-chance');
  edit(setSafety({ chance: 100 }));
  expect(plan()).not.toHaveProperty('chance');
});

test('a kept recommendation is settled only for the same question, and a damaged one is dropped', async () => {
  await open(even());
  const { recommendation, question } = current().evening;
  const { assignments, gap } = recommendation;
  const text = writeReport(question, recommendation);
  expect(readReport(text, question)).toEqual({ assignments, gap });
  expect(readReport(text, { ...question, safety: { ...question.safety, chance: 50 } })).toEqual({
    assignments,
  });
  expect(['{', 'null', text.replace('"x"', '5')].map((each) => readReport(each, question))).toEqual([
    null,
    null,
    null,
  ]);
});

test('the scrolls that were got for a quest win it, though another would take them for more reward', async () => {
  await open(
    mapOf([quest('a', 100), quest('b', 100, { reward: 2 })], { spells: [boost('x', 50, { count: 0 })] }),
  );
  (await act(0)).run();
  await settle();
  expect([plan().spells[0].count, mapRows()[0].verdict, casts()[0]]).toEqual([1, 'Sure win', 'x']);
});
