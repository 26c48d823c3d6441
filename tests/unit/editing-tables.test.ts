// A pasted name keeps its row, and every cell is read alike when it is typed, pasted or imported.
import { imported, sheetOf } from './importing.ts';
import { beforeEach, describe, expect, test } from 'vitest';
import { bestiaryOf } from '../../src/catalog/bestiary.ts';
import { samplePlan } from '../../src/catalog/sample.ts';
import { labelOf } from '../../src/io/tables/columns.ts';
import { markCast } from '../../src/state/edits/loadout.ts';
import { current, library } from '../../src/ui/app-state.ts';
import { group, loadCase, owner, planOf } from './helpers.ts';
import { groups, notice, open, plan, sheet, variant } from './sheets.ts';

const [spells, items] = [sheet('spells'), sheet('items')];
const bonus = (attack) => ({ type: 'hero-percent', attack, defence: 0 });
const byId = (rows) => rows.toSorted((a, b) => (a.id < b.id ? -1 : 1));
const linesOf = (text) => text.split('\r\n');
const names = (rows) => rows.map(({ name }) => name);
const answer = (table, row, place) => {
  const [{ columnId, choices, text }] = table.refusals();
  table.type(row, columnId, choices[place].text, { isConfirmed: choices[place].text === text });
};

beforeEach(() => open(samplePlan('en')));

describe.each(['spells', 'items', 'abilities', 'advisors', 'bestiary', 'quests', 'groups'])(
  'all of %s, sorted in a spreadsheet and pasted back',
  (list) => {
    test.each([
      ['as it was copied', (line) => line],
      ['as another program writes it', (line) => `${line}\t`],
    ])('%s, changes only the order', (_, rewrite) => {
      const player = loadCase('player');
      open(
        {
          ...player,
          advisors: [owner('Zed', bonus(0.5)), owner('Abe', bonus(1))].map((each) => ({
            ...each,
            active: true,
          })),
        },
        'cs',
      );
      const table = sheet(list);
      const unordered = () => ({
        ...plan(),
        ...Object.fromEntries(
          ['spells', 'items', 'abilities', 'advisors'].map((each) => [each, byId(plan()[each])]),
        ),
        bestiary: byId(bestiaryOf(plan())),
        quests: byId(plan().quests.map((quest) => ({ ...quest, groups: byId(quest.groups) }))),
      });
      const [before, order] = [unordered(), table.column('name')];
      const lines = linesOf(table.copy()).sort();
      table.paste(0, 'name', lines.map(rewrite).join('\n'));
      expect([unordered(), table.refusals()]).toEqual([before, []]);
      const things = (all) => all.filter((name) => !name.startsWith('↳'));
      expect(things(table.column('name'))).toEqual(things(lines.map((line) => line.split('\t')[0])));
      expect(table.column('name')).not.toEqual(order);
    });
  },
);

describe('a pasted name that the table has', () => {
  test('takes the new values to its own row, whatever its spelling', () => {
    spells.paste(0, 'name', 'ESCORT\t4\thero %\t15\t0\nZabíječ dra\u200bků\t2\tquest %\t-60\t-50');
    expect(plan().spells.map(({ id, effects: [{ attack }] }) => [id, attack])).toEqual([
      ['wall', undefined],
      ['slayer', -60],
      ['strong', 30],
      ['escort', 15],
    ]);
    expect(variant()).toEqual(samplePlan('en').variants[0]);
    expect(notice()).toMatch(/has already: Escort.*left unchanged: Fire Wall/);
  });

  test('makes no twin in the empty row', () => {
    spells.paste(4, 'name', 'Escort\t2\thero %\t12');
    expect([plan().spells.length, plan().spells[3].effects[0].attack]).toEqual([4, 12]);
  });

  test('leaves a new name among them a new row, and the missing one as it was', () => {
    spells.paste(0, 'name', 'Dragon Slayer\nEscort\nFog\nStrongman');
    expect(names(plan().spells)).toEqual(['Fire Wall', 'Dragon Slayer', 'Escort', 'Fog', 'Strongman']);
    expect(plan().spells[0]).toEqual(samplePlan('en').spells[0]);
  });

  test('among lines that have not moved, a new name is a rename', () => {
    spells.paste(0, 'name', 'Wall\nDragon Slayer');
    expect(plan().spells.slice(0, 2)).toMatchObject([{ id: 'wall', name: 'Wall' }, { id: 'slayer' }]);
  });

  test('of two rows with one name, goes to the one with its figures', () => {
    const wall = owner('wall', { type: 'kill-on-cast', percent: 100, against: { marked: true } });
    open(
      planOf({
        spells: [wall],
        groups: [
          group('weak', 5, 1, 1, { name: 'Vlk', marks: ['wall'] }),
          group('strong', 9, 7, 7, { name: 'Vlk' }),
        ],
      }),
    );
    const [weak, strong] = groups();
    sheet('groups').paste(0, 'name', 'Vlk\t10\t7\t7\nVlk\t6\t1\t1');
    expect(groups()).toEqual([
      { ...strong, count: 10 },
      { ...weak, count: 6 },
    ]);
  });

  test('an item with two effects is copied as one item, and never over another', () => {
    const own = [
      { id: 'z', name: 'Zither', effects: [bonus(1), bonus(9)] },
      { id: 'a', name: 'Axe', effects: [bonus(5)] },
    ];
    open({ ...samplePlan('en'), items: own });
    const text = items.copy([0, 1], ['name', 'slot']);
    items.paste(2, 'name', text);
    expect([plan().items, notice()]).toEqual([own, expect.stringContaining('Nothing was pasted')]);
    items.paste(3, 'name', text);
    expect(plan().items).toMatchObject([...own, { name: 'Zither', effects: own[0].effects }]);
    items.paste(2, 'name', items.copy(1, ['name', 'slot']));
    expect([plan().items[1], notice()]).toEqual([own[1], expect.stringContaining('further effect')]);
  });
});

describe('a pasted column of cast order', () => {
  test.each([
    ['1\n2\n3\n4', ['wall', 'slayer', 'strong', 'escort']],
    ['4.\n3.\n2.\n1.', ['escort', 'strong', 'slayer', 'wall']],
    ['2nd\n1st\n\n0', ['slayer', 'wall']],
    ['20\n10\n40\n30', ['slayer', 'wall', 'escort', 'strong']],
    ['2', ['slayer', 'wall', 'strong', 'escort']],
    ['x\n\nx\nx', ['wall', 'strong', 'escort']],
  ])('%j is applied', (text, order) => {
    spells.paste(0, 'cast', text);
    expect([variant().spells, spells.refusals()]).toEqual([order, []]);
  });

  test('with equal places follows the table, and says so', () => {
    spells.paste(0, 'cast', '1\n1\n1\n1');
    expect([variant().spells, notice()]).toEqual([
      ['wall', 'slayer', 'strong', 'escort'],
      expect.stringContaining('order of the table'),
    ]);
  });

  test('is refused where it casts too often, or cannot be read', () => {
    spells.paste(0, 'cast', '1 & 2\nsoon\n4\n3');
    expect(spells.refusals().map(({ problem }) => problem.code)).toEqual(['cast-too-often', 'not-yes-or-no']);
  });

  test('is refused where it moves a spell that is cast already', () => {
    library.edit(current().planId, markCast(variant(), 1));
    spells.paste(0, 'cast', '2\n3\n1\n4');
    expect([variant().spells[0], spells.refusals()[0].problem.code]).toEqual(['wall', 'already-cast']);
    spells.paste(0, 'cast', '1\n3\n2\n4');
    expect([variant().spells, spells.refusals()]).toEqual([['wall', 'strong', 'slayer', 'escort'], []]);
  });
});

describe('a bare share of one, where a percentage belongs', () => {
  test.each([
    [0, -15],
    [1, -0.15],
  ])('is asked about, and answer %d gives %d', (place, attack) => {
    open(samplePlan('cs'), 'cs');
    spells.paste(1, 'attack', '-0,15');
    expect([spells.column('attack')[1], plan().spells[1].effects[0].attack]).toEqual(['!-0,15', -50]);
    answer(spells, 1, place);
    expect([plan().spells[1].effects[0].attack, spells.refusals()]).toEqual([attack, []]);
  });

  test('is not asked about when it comes from another cell, or is a typed 1', () => {
    spells.type(1, 'attack', '-0.5%');
    spells.paste(1, 'defence', spells.copy(1, 'attack'));
    spells.type(3, 'attack', '1');
    spells.type(2, 'attack', '0.5');
    expect([spells.column('attack'), spells.column('defence')[1]]).toEqual([
      ['', '-0.5%', '0.5', '1%'],
      '-0.5%',
    ]);
  });
});

describe('typing, pasting and importing read a cell alike', () => {
  const REFUSED = 'refused';
  const VALUES = {
    spells: ({ spells: all }) => ({ ...all[3], owned: all[3].count, ...all[3].effects[0] }),
    groups: ({ quests }) => quests[0].groups[1],
    abilities: ({ abilities }) => abilities[0],
  };
  const ROWS = { spells: 3, groups: 1, abilities: 0 };

  test.each([
    ['spells', 'type', 'hrdina', 'hero-percent'],
    ['spells', 'type', 'na quest', 'quest-percent'],
    ['spells', 'type', 'zabije', 'kill-before-fight'],
    ['spells', 'type', 'útěk', 'flee'],
    ['spells', 'stage', 'oheň', 'other'],
    ['spells', 'stage', 'Zlatý', 'gold'],
    ['spells', 'against', 'velcí draci', { kinds: ['dragon'], sizes: ['large'] }],
    ['spells', 'against', 'undead/dragons', { kinds: ['undead', 'dragon'] }],
    ['spells', 'against', 'proti nemrtvým a zvířatům', { kinds: ['undead', 'animal'] }],
    ['spells', 'attack', '12,5 %', 12.5],
    ['spells', 'attack', '–', 0],
    ['spells', 'attack', '?', null],
    ['spells', 'owned', '3 ks', 3],
    ['spells', 'owned', '-', 0],
    ['spells', 'cost', '1 200 Kč', 1200],
    ['spells', 'cost', '200zl', 200],
    ['spells', 'cost', '5oo', REFUSED],
    ['abilities', 'level', '3/5', 3],
    ['groups', 'kinds', 'undead/dragons', ['undead', 'dragon']],
    ['groups', 'kinds', 'nemrtvý + «a/b»', ['undead', 'a/b']],
    ['groups', 'kinds', '–', undefined],
    ['groups', 'size', 'Velký', 'large'],
    ['groups', 'size', 'gigantic', REFUSED],
    ['groups', 'count', '=81-7', 74],
    ['groups', 'count', '?', null],
    ['groups', 'count', '15%', REFUSED],
  ])('%s, %s: %j', (list, id, text, value) => {
    const [table, row] = [sheet(list), ROWS[list]];
    const entered = (enter) => {
      open(samplePlan('cs'), 'cs');
      enter();
      return table.refusals().length > 0 ? REFUSED : VALUES[list](plan())[id];
    };
    const typed = entered(() => table.type(row, id, text));
    const pasted = entered(() => table.paste(row, id, text));
    open(samplePlan('cs'), 'cs');
    // The type is spelt out, since an import has no earlier cell to take the unit from.
    const more = list === 'spells' && id === 'attack' ? ['\tÚčinek', '\t% hrdinovi'] : ['', ''];
    const file = `${labelOf(list, 'name')}\t${labelOf(list, id)}${more[0]}\n${table.column('name')[row]}\t${text}${more[1]}`;
    const { plan: after, problems } = imported([sheetOf(file)], {
      into: plan(),
      origin: { table: list, questId: 'q' },
    });
    expect([typed, pasted, problems.length > 0 ? REFUSED : VALUES[list](after)[id]]).toEqual([
      value,
      value,
      value,
    ]);
  });

  test("a pasted row's figures say whether “hrdina” means points or a percentage", () => {
    spells.paste(4, 'name', 'A\t\thrdina\t30\t0\nB\t\thrdina\t30%\t0');
    expect(
      plan()
        .spells.slice(4)
        .map(({ effects }) => effects[0].type),
    ).toEqual(['hero-points', 'hero-percent']);
  });

  test('what was assumed is said', () => {
    spells.type(3, 'stage', 'fire');
    expect(notice()).toContain('counts as “other”: fire');
    spells.type(1, 'type', 'hero');
    expect(notice()).toContain('“hero” is read as “hero %”');
  });
});

test('a singular is its kind, and a near miss is asked about', () => {
  open(samplePlan('cs'), 'cs');
  const monsters = sheet('groups');
  ['nemrtvý', 'draci/nemrvtí', 'draco', 'elfové'].forEach((text, row) => monsters.type(row, 'kinds', text));
  expect(notice()).toContain('„elfové“ je teď tvůj vlastní druh');
  answer(monsters, 1, 0);
  answer(monsters, 2, 1);
  expect(groups().map(({ kinds }) => kinds)).toEqual([
    ['undead'],
    ['dragon', 'undead'],
    ['draco'],
    ['elfové'],
  ]);
});

test('a percent sign is refused in points, and taken in a percentage', () => {
  spells.type(2, 'attack', '15%');
  spells.type(3, 'attack', '15%');
  expect([spells.column('attack').slice(2), spells.refusals()[0].problem.code]).toEqual([
    ['!15%', '15'],
    'not-a-percentage',
  ]);
  expect(plan().spells[2]).toEqual(samplePlan('en').spells[2]);
});

test('a stray key in a list cell changes nothing, and a change of type tells what it drops', () => {
  const before = plan().spells;
  for (const [row, id, text] of [
    [2, 'type', 'z'],
    [3, 'type', 'm'],
    [1, 'against', 'q'],
    [3, 'stage', 'g'],
  ])
    spells.type(row, id, text);
  expect([spells.refusals().length, plan().spells]).toEqual([4, before]);
  spells.type(2, 'type', 'makes');
  expect(notice()).toContain('figures do not fit');
  spells.undo();
  expect(plan().spells).toEqual(before);
});

test.each([
  ['spells', 'owned'],
  ['spells', 'cost'],
  ['abilities', 'level'],
])('in %s, a cleared %s is 0, and cannot be unknown', (list, id) => {
  sheet(list).clear(0, id);
  sheet(list).type(1, id, '?');
  expect(sheet(list).column(id).slice(0, 2)).toEqual(['0', '!?']);
});

test('a whole row with a target is cut without an error, and pasted back whole', () => {
  const before = plan();
  const cut = spells.copy(1, ['name', 'cost']);
  spells.clear(1, ['name', 'cost']);
  expect([spells.column('against')[1], spells.refusals()]).toEqual(['everyone', []]);
  spells.paste(1, 'name', cut);
  expect([plan(), notice()]).toEqual([before, '']);
});

describe('what an edit does beyond its cell is said', () => {
  test('a known name fills a new row', () => {
    spells.type(4, 'name', 'amnestie');
    expect([plan().spells[4], notice()]).toMatchObject([
      { name: 'Amnestie', stage: 'neutral' },
      expect.stringContaining('Amnestie'),
    ]);
  });

  test('a known name keeps a colour that was set before it', () => {
    spells.type(4, 'stage', 'gold');
    spells.type(4, 'name', 'Amnesty');
    expect(plan().spells[4]).toMatchObject({ stage: 'gold', effects: [{ attack: 25 }] });
  });

  test('a first figure makes the other 0', () => {
    items.type(0, 'attack', '5');
    expect([plan().items[0].effects, notice()]).toEqual([[bonus(5)], 'Defence was empty, and is now 0.']);
  });

  test('an item that is put on takes off another', () => {
    items.paste(0, 'name', 'Axe\tx\thero %\t5\t0\t\t\thand\nClub\t\thero %\t6\t0\t\t\thand');
    items.type(1, 'worn', 'x');
    expect([items.column('worn'), notice()]).toEqual([['', 'x'], 'Taken off, to free the slot: Axe.']);
  });
});

test("two worn items' slots are swapped by a paste, and both stay on", () => {
  open(planOf({ items: ['hand', 'head'].map((slot) => owner(slot, bonus(1), { slot })) }));
  items.paste(0, 'slot', 'head\nhand');
  expect([items.column('slot'), plan().variants[0].items]).toEqual([
    ['head', 'hand'],
    ['hand', 'head'],
  ]);
});

test('a known spell pasted with only some of its cells says that the rest was filled in', () => {
  const row = plan().spells.length;
  spells.paste(row, 'name', 'Amnesty\t\thero %\t30\n');
  expect(plan().spells[row]).toMatchObject({ stage: 'neutral', effects: [{ attack: 30, defence: 20 }] });
  expect(notice()).toContain('Filled in with what is known of: Amnesty');
});

test.each([
  'Sekera\t\t\t45\t10',
  'Sekera\t\t\t45%\t10%',
  'Sekera\t\thrdina\t45\t10%',
  'Sekera\t\t\t45\t10\n\t\t\t5%\t0\t\tdraci',
  'Sekera\t\t\t1\t2\nMeč\t\t\t3\t4\n↳ Sekera\t\t\t5%\t6%',
  'Sekera\t\tquest\t-5%\t-5%',
  'Sekera\t\t\t\t\t12%',
])('%j gives the same items when it is pasted and when it is imported', (text) => {
  const effectsOf = ({ items }) => items.map(({ name, effects }) => [name, effects]);
  open(planOf({}));
  sheet('items').paste(0, 'name', text);
  const read = imported([sheetOf(`Item\tWorn\tDoes\tAttack\tDefence\tRemoves\tAgainst\n${text}`)]);
  expect([read.problems, effectsOf(plan())]).toEqual([[], effectsOf(read.plan)]);
});

describe('what could be taken for something else', () => {
  const smite = owner('Smite', { type: 'hero-percent', attack: 9, against: { kinds: ['undead'] } });
  const rage = owner('Rage', { type: 'hero-points', attack: 40, defence: 40 });

  test('a dash over a target is refused', () => {
    open(planOf({ spells: [smite] }));
    sheet('spells').type(0, 'against', '-');
    expect([plan().spells[0].effects[0].against, sheet('spells').grid().held.size]).toEqual([
      { kinds: ['undead'] },
      1,
    ]);
  });

  test('points do not become a percentage, and percentages become points with a word', () => {
    open(planOf({ spells: [rage, owner('Fog', { type: 'hero-percent', attack: 9 })] }));
    sheet('spells').type(0, 'type', 'hero %');
    expect([plan().spells[0].effects[0].attack, notice()]).toEqual([
      null,
      expect.stringContaining('removed'),
    ]);
    sheet('spells').type(1, 'type', 'hero points');
    expect([plan().spells[1].effects[0].attack, notice()]).toEqual([
      9,
      expect.stringContaining('now count as points'),
    ]);
  });

  test('1,200 among decimal commas is remarked on, and 5 tisíc is refused', () => {
    open(planOf({ spells: [smite, rage] }));
    sheet('spells').paste(0, 'cost', '1,200\n2,5');
    expect([plan().spells[0].cost, notice()]).toEqual([
      1.2,
      expect.stringContaining('not as thousands: 1,200'),
    ]);
    sheet('spells').type(1, 'cost', '5 tisíc');
    expect([plan().spells[1].cost, sheet('spells').grid().held.size]).toEqual([2.5, 1]);
  });
});
