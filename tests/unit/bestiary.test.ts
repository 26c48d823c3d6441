import { describe, expect, test } from 'vitest';
import { bestiaryOf } from '../../src/catalog/bestiary.ts';
import { samplePlan } from '../../src/catalog/sample.ts';
import { kindsIn } from '../../src/core/targets.ts';
import { LIMITS } from '../../src/io/limits.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { upgrade } from '../../src/io/upgrade.ts';
import { applyEdit } from '../../src/state/apply.ts';
import * as bestiary from '../../src/state/edits/bestiary.ts';
import { loseFight, winFight } from '../../src/state/edits/fights.ts';
import * as groups from '../../src/state/edits/groups.ts';
import { importTables } from '../../src/state/edits/import.ts';
import { setCast } from '../../src/state/edits/loadout.ts';
import { duplicateOwners } from '../../src/state/edits/owners.ts';
import { setHeroFigure } from '../../src/state/edits/plan.ts';
import { addQuest } from '../../src/state/edits/quests.ts';
import { removeRows } from '../../src/state/edits/rows.ts';
import { mismatchesIn, rememberedTicks, repeatedMonsters } from '../../src/state/mismatches.ts';
import { sharedFight } from '../../src/state/sharing.ts';
import { endingOf, group, owner, planOf, problemFrom } from './helpers.ts';
import { imported, sheetOf } from './importing.ts';
import { groups as shownGroups, notice, open, plan as openPlan, sheet } from './sheets.ts';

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

const stored = (plan) => listed({ ...plan, quests: [] });
const won = (plan) => after(plan, winFight(plan.variants[0], endingOf(plan.variants[0], '2026-01-02')));
const deleted = (plan) => after(plan, removeRows('quests', ['q']));
const onSheet = bestiary.inBestiary;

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
  test('stores none, and knows its complete monsters', () => {
    expect(old.bestiary).toEqual([]);
    expect(listed(old)).toEqual(['Vlk 4/3']);
  });

  test('is not changed by an edit that changes nothing', () =>
    expect(after(old, setHeroFigure('attack', 100), change(wolf, { kinds: [] }))).toBe(old));

  test('keeps them when its first edit deletes their quest', () =>
    expect(stored(deleted(old))).toEqual(['Vlk 4/3']));

  test('knows those of its past fights', () => {
    const { bestiary: _stored, ...fought } = won(planOf({}));
    expect([fought.quests, listed(upgrade(fought))]).toEqual([[], ['g 1/1']]);
  });

  test("stores none that the map shows, and knows the latest quest's figures as it did", () => {
    const later = { id: 'later', name: '', groups: [group('Vlk', 1, 5, 5), group('Rys', 1, 2, 2)] };
    const { bestiary: _missing, ...early } = old;
    expect(upgrade(early).bestiary).toEqual([]);
    expect(stored(upgrade({ ...early, quests: [...old.quests, later] }))).toEqual(['Vlk 5/5']);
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
    expect(
      after(plan, winFight(plan.variants[0], endingOf(plan.variants[0], '2026-01-02'))).diary[0].plan,
    ).not.toHaveProperty('bestiary');
  });
});

describe('the known monsters', () => {
  const typed = () => after(old, ...typing(fresh, 'Medvd', 9, 8));

  test('include a group once it is complete, and typing stores nothing', () => {
    expect(listed(after(old, ...typing(fresh, 'Medvěd', 9, null)))).toEqual(['Vlk 4/3']);
    expect([listed(typed()), stored(typed())]).toEqual([['Medvd 9/8', 'Vlk 4/3'], []]);
  });

  test('have each name once', () =>
    expect(listed(after(old, replacing('Rys;1;2;2\nRYS ;1;7;7\nOčka;1;5;5\nLittle Eyes;1;6;6')))).toEqual([
      'Očka 5/5',
      'Rys 2/2',
    ]));

  test('keep no ghost of a slip that is mended, also after a reload', () => {
    const mends = [
      { name: '' },
      { name: 'Medvěd' },
      { attack: null },
      { attack: 10 },
      { kinds: ['animal'] },
      { size: 'huge' },
      { size: 'large' },
    ];
    const reloaded = upgrade(readPlanData(JSON.parse(JSON.stringify(upgrade(typed())))));
    const plan = after(reloaded, ...mends.map((fields) => change(fresh, fields)));
    expect(listed(plan)).toEqual(['Medvěd 10/8', 'Vlk 4/3']);
    expect(named(plan, 'Medvěd')).toMatchObject({ kinds: ['animal'], size: 'large' });
  });

  test('are the stored ones before those on the map', () =>
    expect(listed({ ...old, bestiary: [{ id: 'm', name: 'vlk', attack: 7, defence: 7 }] })).toEqual([
      'vlk 7/7',
    ]));
});

describe.each(
  Object.entries({
    won,
    lost: (plan) =>
      after(
        plan,
        loseFight(
          plan.variants[0],
          endingOf(plan.variants[0], '2026-01-02'),
          new Map([
            ['Vlk', 10],
            ['Rys', 0],
          ]),
        ),
      ),
    deleted,
  }),
)('a quest that is %s', (_, end) => {
  const parts = {
    groups: [group('Vlk', 10, 4, 3, { size: 'small', note: 'here' }), group('Rys', 1, 2, 2)],
    spells: [wall],
  };

  test('stores its monsters, and the plan opens again', () => {
    const plan = end(planOf(parts));
    expect(plan.bestiary.map(({ id: _id, ...monster }) => monster)).toEqual([
      { name: 'Vlk', attack: 4, defence: 3, size: 'small' },
      { name: 'Rys', attack: 2, defence: 2 },
    ]);
    expect(readPlanData(JSON.parse(JSON.stringify(plan)))).toEqual(plan);
  });

  test('fills only the blanks of a stored one', () =>
    expect(
      end(planOf({ ...parts, bestiary: [{ id: 'm', name: 'vlk', attack: 7, defence: null }] })).bestiary[0],
    ).toEqual({
      id: 'm',
      name: 'vlk',
      attack: 7,
      defence: 3,
      size: 'small',
    }));
});

test('a full bestiary says so, and blocks no edit', () => {
  const full = Array.from({ length: LIMITS.rows }, (_, id) => ({
    id: `${id}`,
    name: `M${id}`,
    attack: 1,
    defence: 1,
  }));
  const { plan, report } = applyEdit(planOf({ bestiary: full }), removeRows('quests', ['q']));
  expect([plan.quests, plan.bestiary.length, report.remarks]).toEqual([
    [],
    LIMITS.rows,
    [{ code: 'bestiary-full' }],
  ]);
  expect(
    after(planOf({ bestiary: full }), onSheet(bestiary.changeMonster('0', { attack: 2 }))).bestiary,
  ).toHaveLength(LIMITS.rows);
});

describe('the Bestiary sheet', () => {
  const table = sheet('bestiary');
  const NAMES = ['Bronze Warrior', 'Green Dragon', 'Koschei', 'Little Eyes'];

  test('stores the row that is edited and no other, and no row moves', () => {
    open(samplePlan('en'));
    table.type(0, 'attack', '1');
    expect(stored(openPlan())).toEqual([]);
    table.type(2, 'attack', '9');
    table.type(4, 'name', 'Ant');
    table.type(1, 'size', 'huge');
    expect(stored(openPlan())).toEqual(['Green Dragon 12/12', 'Koschei 9/2', 'Ant null/null']);
    expect([table.column('name'), shownGroups()]).toEqual([
      [...NAMES, 'Ant'],
      samplePlan('en').quests[0].groups,
    ]);
  });

  test('keeps the order that its rows are given', () => {
    open(samplePlan('en'));
    table.command('sort', [3, 2, 1, 0]);
    expect(table.column('name')).toEqual(NAMES.toReversed());
  });

  test("goes on listing a deleted monster that is on the map, with its quest's figures, and says so", () => {
    open(samplePlan('en'));
    table.type(2, 'attack', '9');
    table.command('remove', [2]);
    expect([table.column('attack')[2], stored(openPlan())]).toEqual(['1', []]);
    expect(notice()).toContain('Still listed, since a quest on the map has it: Koschei.');
  });
});

describe('ticks', () => {
  const ticked = after(
    old,
    change({ quest: 'q', id: 'Obr' }, { attack: 1 }),
    groups.setMark(wolf, 'wall', true),
    addQuest('next', '', []),
  );
  const offered = (plan) => rememberedTicks(plan, plan.quests.at(-1), 'wall').map(({ name }) => name);

  test.each(Object.entries({ 'on the map': ticked, won: won(ticked), deleted: deleted(ticked) }))(
    'of a quest that is %s are offered, and do not count until they are taken',
    (_, plan) => {
      open({ ...plan, shown: { quest: 'next' } });
      sheet('groups').type(0, 'name', '5x vlk, 1x Obr');
      expect([shownGroups().map(({ marks }) => marks), offered(openPlan())]).toEqual([
        [undefined, undefined],
        ['Vlk'],
      ]);
      expect(offered(readPlanData(JSON.parse(JSON.stringify(openPlan()))))).toEqual(['Vlk']);
      sheet('groups').type(0, 'mark:wall', 'x');
      expect(offered(openPlan())).toEqual([]);
    },
  );

  test('are offered after an import too, which says so', () => {
    const { plan, assumed } = imported([sheetOf('monster;count\nvlk;5')], {
      into: won(ticked),
      origin: { table: 'groups', questId: 'next' },
    });
    expect([plan.quests[0].groups[0].marks, offered(plan)]).toEqual([undefined, ['Vlk']]);
    expect(assumed).toContainEqual(expect.objectContaining({ code: 'ticks-remembered', name: 'vlk' }));
  });

  test('are forgotten after a fight in which the spell was cast and did not hit', () => {
    const plan = planOf({
      groups: [group('Vlk', 10, 4, 3)],
      spells: [wall],
      bestiary: [{ id: 'm', name: 'Vlk', attack: 4, defence: 3, marks: ['wall'] }],
    });
    const uncast = after(plan, setCast(plan.variants[0], 'wall', false));
    expect([plan, uncast].map((each) => named(won(each), 'Vlk').marks)).toEqual([undefined, ['wall']]);
  });

  test('go with their spell, and are copied with it', () => {
    expect(named(after(won(ticked), removeRows('spells', ['wall'])), 'Vlk').marks).toBeUndefined();
    expect(named(after(won(ticked), duplicateOwners('spells', ['wall'])), 'Vlk').marks).toHaveLength(2);
  });
});

describe('corrections', () => {
  const { id } = named(old, 'Vlk');
  const mismatches = (plan) => mismatchesIn(plan, plan.quests);
  const corrected = after(old, onSheet(bestiary.changeMonster(id, { attack: 6, kinds: ['animal'] })));

  test('a quest keeps its figures until the offer is taken', () => {
    expect(mismatches(corrected)).toMatchObject([{ group: { attack: 4 }, facts: ['attack', 'kinds'] }]);
    const plan = after(corrected, bestiary.correctGroups([wolf]));
    expect(plan.quests[0].groups[0]).toEqual(group('Vlk', 10, 6, 3, { kinds: ['animal'] }));
    expect(mismatches(plan)).toEqual([]);
  });

  test("the bestiary takes a quest's figures when asked", () =>
    expect(after(corrected, bestiary.correctMonster(wolf)).bestiary).toEqual(bestiaryOf(old)));

  test('the figure typed last is the monster’s, and the earlier group is pointed out', () => {
    const plan = after(old, ...typing(fresh, 'Vlk', 5, 3));
    expect([stored(plan), mismatches(plan)]).toMatchObject([
      ['Vlk 5/3'],
      [{ group: { id: 'Vlk' }, facts: ['attack'] }],
    ]);
    const [{ quest, group }] = mismatches(plan);
    expect(mismatches(after(plan, bestiary.correctMonster({ quest: quest.id, id: group.id })))).toMatchObject(
      [{ group: { id: 'new' } }],
    );
  });

  test('a blank in the bestiary is offered to no quest', () =>
    expect(mismatches(after(old, onSheet(bestiary.changeMonster(id, { attack: null }))))).toEqual([]));

  test('a new name reaches the quests without a second row', () => {
    const plan = after(
      old,
      onSheet(bestiary.changeMonster(id, { name: 'Vlčák' })),
      bestiary.renameGroups('vlk', 'Vlčák'),
    );
    expect([plan.quests[0].groups[0].name, listed(plan)]).toEqual(['Vlčák', ['Vlčák 4/3']]);
  });

  test('of two rows with one name, the second is pointed out', () => {
    const plan = after(
      corrected,
      ...['a', 'b', 'c'].map(bestiary.addMonster),
      bestiary.changeMonster('a', { name: 'VLK' }),
    );
    expect(repeatedMonsters(plan.bestiary).map((monster) => monster.id)).toEqual(['a']);
  });
});
