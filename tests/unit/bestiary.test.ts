import { afterEach, describe, expect, test, vi } from 'vitest';
import { bestiaryOf } from '../../src/catalog/bestiary.ts';
import { kindsIn } from '../../src/core/targets.ts';
import { LIMITS } from '../../src/io/limits.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { applyEdit } from '../../src/state/apply.ts';
import * as bestiary from '../../src/state/edits/bestiary.ts';
import { winFight } from '../../src/state/edits/fights.ts';
import * as groups from '../../src/state/edits/groups.ts';
import { importTables } from '../../src/state/edits/import.ts';
import { duplicateOwners } from '../../src/state/edits/owners.ts';
import { setHeroFigure } from '../../src/state/edits/plan.ts';
import { addQuest, duplicateQuest } from '../../src/state/edits/quests.ts';
import { removeRows } from '../../src/state/edits/rows.ts';
import { inSteps } from '../../src/state/edits/steps.ts';
import { MENDING_MS } from '../../src/state/learning.ts';
import { mismatchesIn, repeatedMonsters } from '../../src/state/mismatches.ts';
import { sharedFight } from '../../src/state/sharing.ts';
import { group, owner, planOf, problemFrom } from './helpers.ts';
import { sheetOf } from './importing.ts';

const wall = owner('wall', { type: 'kill-on-cast', percent: 100, against: { marked: true } });
const old = planOf({ groups: [group('Vlk', 10, 4, 3), group('Obr', 1, null, 15)], spells: [wall] });
const [wolf, fresh] = ['Vlk', 'new'].map((id) => ({ quest: 'q', id }));

const after = (plan, ...edits) => edits.reduce((last, edit) => applyEdit(last, edit).plan, plan);
const listed = (plan) => bestiaryOf(plan).map(({ name, attack, defence }) => `${name} ${attack}/${defence}`);
const named = (plan, name) => bestiaryOf(plan).find((monster) => monster.name === name);
const change = groups.changeGroup;
/** A cell at a time, as a player types. */
const typing = (address, name, attack, defence) => [
  groups.addGroup(address),
  ...[{ name }, { count: 1 }, { attack }, { defence }].map((fields) => change(address, fields)),
];

afterEach(() => vi.useRealTimers());

const replacing = (rows) =>
  importTables(
    [
      {
        sheet: sheetOf(`name;count;attack;defence\n${rows}`),
        table: 'groups',
        questId: 'q',
        corrections: {},
      },
    ],
    { mode: 'replace' },
  );

describe('a plan from an earlier release', () => {
  test('opens unchanged, and knows its complete monsters', () => {
    expect(old).not.toHaveProperty('bestiary');
    expect(listed(old)).toEqual(['Vlk 4/3']);
  });

  test('is not changed by an edit that changes nothing', () =>
    expect(after(old, setHeroFigure('attack', 100), change(wolf, { kinds: [] }))).toBe(old));

  test('keeps them, under the same ids, when its first edit deletes their quest', () =>
    expect(after(old, removeRows('quests', ['q'])).bestiary).toEqual(bestiaryOf(old)));

  test('knows those of its past fights', () => {
    const plan = planOf({});
    const { bestiary: _stored, ...won } = after(plan, winFight(plan.variants[0], '2026-01-02'));
    expect([won.quests, listed(won)]).toEqual([[], ['g 1/1']]);
  });
});

describe('the file', () => {
  const monster = {
    id: 'm',
    name: 'Vlk',
    kinds: ['vodní'],
    size: 'small',
    marks: ['wall'],
    attack: 4,
    defence: null,
  };
  const withMonsters = (...monsters) => planOf({ spells: [wall], bestiary: monsters });

  test('holds every field', () => {
    expect(withMonsters(monster).bestiary).toEqual([monster]);
    expect(kindsIn(withMonsters(monster))).toEqual(['vodní']);
  });

  test('is refused for a repeated id or a tick of no spell', () => {
    expect(problemFrom(() => withMonsters(monster, monster)).code).toBe('repeated-id');
    expect(problemFrom(() => withMonsters({ ...monster, marks: ['x'] })).place).toBe('bestiary[0].marks[0]');
  });

  test("a fight's link and a diary line carry no bestiary", () => {
    const plan = after(planOf({}), setHeroFigure('attack', 1));
    expect(sharedFight(plan, plan.variants[0], [])).not.toHaveProperty('bestiary');
    expect(after(plan, winFight(plan.variants[0], '2026-01-02')).diary[0].plan).not.toHaveProperty(
      'bestiary',
    );
  });
});

describe('learning', () => {
  const typed = () => after(old, ...typing(fresh, 'Medvd', 9, 8));

  test('a monster is learnt once it is complete, and the plan opens again', () => {
    expect(listed(after(old, ...typing(fresh, 'Medvěd', 9, null)))).toEqual(['Vlk 4/3']);
    const plan = typed();
    expect(listed(plan)).toEqual(['Vlk 4/3', 'Medvd 9/8']);
    expect(readPlanData(JSON.parse(JSON.stringify(plan)))).toEqual(plan);
  });

  test('from any edit, once for each name', () => {
    expect(listed(after(old, replacing('Rys;1;2;2\nRYS ;1;7;7\nvlk;1;5;5')))).toEqual(['Vlk 4/3', 'Rys 2/2']);
  });

  test('slips mended a moment later leave no ghost', () => {
    const mends = [
      { name: '' },
      { name: 'Medvěd' },
      { attack: null },
      { attack: 10 },
      { kinds: ['animal'] },
      { size: 'huge' },
      { size: 'large' },
    ];
    const plan = after(typed(), ...mends.map((fields) => change(fresh, fields)));
    expect(listed(plan)).toEqual(['Vlk 4/3', 'Medvěd 10/8']);
    expect(named(plan, 'Medvěd')).toMatchObject({ kinds: ['animal'], size: 'large' });
  });

  test('nor does a slip for a known name', () => {
    const plan = after(old, ...typing(fresh, 'Vlj', 5, 5));
    expect(listed(after(plan, change(fresh, { name: 'Vlk' })))).toEqual(['Vlk 4/3']);
    expect(listed(after(plan, groups.replaceMonster(fresh, named(plan, 'Vlk'))))).toEqual(['Vlk 4/3']);
  });

  test('rows that a paste shifts are all still known', () => {
    const second = { quest: 'q', id: 'second' };
    const plan = after(old, ...typing(fresh, 'Rys', 1, 1), ...typing(second, 'Los', 1, 1));
    const shift = inSteps([change(fresh, { name: 'Los' }), change(second, { name: 'Rys' })]);
    expect(listed(after(plan, shift)).sort()).toEqual(['Los 1/1', 'Rys 1/1', 'Vlk 4/3']);
  });

  test('a row that becomes another monster leaves the first one known', () =>
    expect(listed(after(typed(), change(fresh, { name: 'Rys', attack: 2, defence: 2 })))).toEqual([
      'Vlk 4/3',
      'Medvd 9/8',
      'Rys 2/2',
    ]));

  test.each(
    Object.entries({
      'time has passed': (plan) => (vi.setSystemTime(Date.now() + MENDING_MS + 1), plan),
      'a second group has it': (plan) => after(plan, ...typing({ quest: 'q', id: 'other' }, 'Medvd', 9, 8)),
      'its quest was copied': (plan) => after(plan, duplicateQuest('q', false)),
      'it was edited in the bestiary': (plan) =>
        after(plan, bestiary.changeMonster(named(plan, 'Medvd').id, { note: 'sure' })),
    }),
  )('a group no longer overwrites its monster once %s', (_, settle) => {
    const plan = after(settle(typed()), change(fresh, { attack: 1 }));
    expect(named(plan, 'Medvd').attack).toBe(9);
  });

  test('a known monster takes only what it lacks', () => {
    const plan = after(old, change(wolf, { attack: 5, size: 'small' }), change(wolf, { size: 'huge' }));
    expect(named(plan, 'Vlk')).toMatchObject({ attack: 4, size: 'small' });
  });

  test('a deleted monster comes back only when it is entered again', () => {
    const without = after(old, removeRows('bestiary', [named(old, 'Vlk').id]));
    const unrelated = [
      change(wolf, { count: 3, note: 'x' }),
      groups.setMark(wolf, 'wall', true),
      duplicateQuest('q', false),
      removeRows('spells', ['wall']),
    ];
    expect(listed(after(without, ...unrelated))).toEqual([]);
    expect(listed(after(without, ...typing(fresh, 'Vlk', 5, 5)))).toEqual(['Vlk 5/5']);
  });

  test('an edit of a count or of the hero leaves the list itself alone', () => {
    const plan = typed();
    expect(after(plan, change(fresh, { count: 7 }), setHeroFigure('attack', 1)).bestiary).toBe(plan.bestiary);
  });

  test('a full bestiary says so, and blocks no edit', () => {
    const full = Array.from({ length: LIMITS.rows }, (_, id) => ({
      id: `${id}`,
      name: `M${id}`,
      attack: 1,
      defence: 1,
    }));
    const { plan, report } = applyEdit(planOf({ bestiary: full }), replacing('Rys;1;2;2'));
    expect([plan.quests[0].groups[0].name, plan.bestiary.length]).toEqual(['Rys', LIMITS.rows]);
    expect(report.remarks).toEqual([{ code: 'bestiary-full' }]);
  });

  test('nor does one that would make the plan too large', () => {
    const plan = { ...old, note: '' };
    plan.note = 'x'.repeat(LIMITS.fileBytes - JSON.stringify(plan).length - 10);
    expect(after(plan, change(wolf, { count: 11 })).quests[0].groups[0].count).toBe(11);
  });
});

describe('ticks', () => {
  const ticked = after(old, groups.setMark(wolf, 'wall', true), addQuest('next', '', []));
  const later = { quest: 'next', id: 'g' };
  const entered = (plan) =>
    after(plan, groups.addGroup(later), groups.replaceMonster(later, named(plan, 'Vlk')));

  test('come back as they were last set, and are known for that until the player sets one', () => {
    const plan = entered(ticked);
    expect(groups.groupAt(plan, later).marks).toEqual(['wall']);
    expect([later, wolf].map((each) => groups.hasRecalledMarks(groups.groupAt(plan, each)))).toEqual([
      true,
      false,
    ]);
    const unticked = after(plan, groups.setMark(later, 'wall', false));
    expect(named(unticked, 'Vlk').marks).toBeUndefined();
    expect(
      groups.hasRecalledMarks(groups.groupAt(after(unticked, groups.setMark(later, 'wall', true)), later)),
    ).toBe(false);
  });

  test("an older group's other edits do not bring its tick back", () => {
    const plan = after(
      entered(ticked),
      groups.setMark(later, 'wall', false),
      change(wolf, { size: 'small' }),
    );
    expect(named(plan, 'Vlk').marks).toBeUndefined();
  });

  test('a row that becomes another monster unticks neither', () => {
    const plan = after(ticked, groups.replaceMonster(wolf, { name: 'Rys', attack: 1, defence: 1 }));
    expect(['Vlk', 'Rys'].map((name) => named(plan, name).marks)).toEqual([['wall'], undefined]);
  });

  test('go with their spell, and are copied with it', () => {
    expect(named(after(ticked, removeRows('spells', ['wall'])), 'Vlk').marks).toBeUndefined();
    expect(named(after(ticked, duplicateOwners('spells', ['wall'])), 'Vlk').marks).toHaveLength(2);
  });
});

describe('corrections', () => {
  const { id } = named(old, 'Vlk');
  const mismatches = (plan) => mismatchesIn(bestiaryOf(plan), plan.quests);
  const corrected = after(old, bestiary.changeMonster(id, { attack: 6, kinds: ['animal'] }));

  test('a quest keeps its figures until the offer is taken', () => {
    expect(mismatches(corrected)).toMatchObject([{ group: { attack: 4 }, facts: ['attack', 'kinds'] }]);
    const plan = after(corrected, bestiary.correctGroups([{ ...wolf, monster: id }]));
    expect(plan.quests[0].groups[0]).toEqual(group('Vlk', 10, 6, 3, { kinds: ['animal'] }));
    expect(mismatches(plan)).toEqual([]);
  });

  test("the bestiary takes a quest's figures when asked", () =>
    expect(after(corrected, bestiary.correctMonster(id, wolf)).bestiary).toEqual(bestiaryOf(old)));

  test('a blank in the bestiary is offered to no quest', () =>
    expect(mismatches(after(old, bestiary.changeMonster(id, { attack: null })))).toEqual([]));

  test('a new name reaches the quests without a second row', () => {
    const plan = after(
      old,
      bestiary.changeMonster(id, { name: 'Vlčák' }),
      bestiary.renameGroups('vlk', 'Vlčák'),
    );
    expect([plan.quests[0].groups[0].name, listed(plan)]).toEqual(['Vlčák', ['Vlčák 4/3']]);
  });

  test('of two rows with one name, the second is pointed out', () => {
    const plan = after(
      old,
      ...['a', 'b', 'c'].map(bestiary.addMonster),
      bestiary.changeMonster('a', { name: 'VLK' }),
    );
    expect(repeatedMonsters(plan.bestiary).map((monster) => monster.id)).toEqual(['a']);
  });
});
