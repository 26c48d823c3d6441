// An edit of a quest's monsters changes what it touches.
import { beforeEach, describe, expect, test } from 'vitest';
import { samplePlan } from '../../src/catalog/sample.ts';
import { standingOf } from '../../src/planner/standing.ts';
import { fixture, loadCase } from './helpers.ts';
import { figures, groups, notice, open, plan, sheet, variant } from './sheets.ts';

const monsters = sheet('groups');
const grade = () => standingOf(plan(), variant()).grade;
const [WOLVES, BEARS] = [
  ['Vlk', 40, 4, 3],
  ['Medvěd', 3, 9, 8],
];

function openEmptyQuest() {
  const player = loadCase('player');
  open({ ...player, quests: [{ id: 'new', name: 'New', groups: [] }, ...player.quests] });
}

beforeEach(() => open(samplePlan('cs'), 'cs'));

describe.each([
  ['only on the map', undefined],
  ['stored with other figures', [{ id: 'm', name: 'Green Dragon', attack: 12, defence: 12 }]],
])('a monster with figures of its own, %s', (_, bestiary = []) => {
  beforeEach(() => {
    open({ ...samplePlan('cs'), bestiary }, 'cs');
    monsters.paste(0, 'attack', '20\t20');
    monsters.type(0, 'mark:wall', 'x');
  });
  const own = { id: 'dragons', attack: 20, defence: 20, marks: ['wall'] };

  test.each([
    'Zelený drak\t90',
    '90x Zelený drak',
    '90\tzeleny  drak',
    'Green Dragon\t90',
    'Zele\u00adný drak (90)',
  ])('keeps them and its ticks under a paste of %j', (text) => {
    monsters.paste(0, 'name', text);
    expect([groups()[0], groups().length, notice()]).toMatchObject([{ ...own, count: 90 }, 4, '']);
  });

  test('keeps them when its name is picked, or cut and pasted back, or filled down over it', () => {
    monsters.type(0, 'name', 'Zelený drak', { isPicked: true });
    const cut = monsters.copy(0, ['name', 'count']);
    monsters.clear(0, ['name', 'count']);
    monsters.paste(0, 'name', cut);
    expect(groups()[0]).toMatchObject({ attack: 20, defence: 20, count: 81 });
    monsters.type(0, 'mark:wall', 'x');
    monsters.paste(4, 'name', 'Zelený drak\t7\t12\t12');
    for (const row of [4, 3, 2, 1]) monsters.command('move', [row], -1);
    monsters.fill([0, 1], ['name', 'count']);
    expect(groups()[1]).toMatchObject({ ...own, count: 7 });
  });
});

describe('a number after a name', () => {
  test.each(['Zelený drak 3', 'Strážce 2', 'Zelený drak (3)', 'Drak - 2'])(
    'typed over a row, %j is a name',
    (name) => {
      monsters.type(0, 'name', name);
      expect(figures()[0]).toEqual([name, 81, 12, 12]);
    },
  );

  test('the player is told how to give a count', () => {
    monsters.paste(0, 'name', 'Zelený drak 3');
    expect([figures()[0], notice()]).toEqual([
      ['Zelený drak 3', 81, 12, 12],
      expect.stringContaining('se bere jako název'),
    ]);
  });

  test.each(['Strážce 2', 'Zelený drak 3'])("in a phone's form, %j is a name", (name) => {
    monsters.type(4, 'name', name, { origin: 'form' });
    expect(figures()[4]).toEqual([name, null, null, null]);
  });

  test('is a count in an empty row of the grid', () => {
    monsters.type(4, 'name', 'Zelený drak 3');
    monsters.type(5, 'name', 'Troll 2');
    expect(figures().slice(4)).toEqual([
      ['Zelený drak', 3, 12, 12],
      ['Troll', 2, null, null],
    ]);
  });

  test('is no count when it is filled down or copied from another row', () => {
    monsters.type(3, 'name', 'Strážce 2');
    monsters.fill(4, 'name');
    monsters.paste(5, 'name', monsters.copy(3, 'name'));
    expect(figures().slice(4)).toEqual(Array(2).fill(['Strážce 2', null, 0, 1]));
  });

  test('a name may end in one', () => {
    openEmptyQuest();
    monsters.type(0, 'name', 'Strážce 2', { isTabbed: true });
    monsters.paste(0, 'count', '5\t6\t7');
    monsters.type(1, 'name', 'strazce 2');
    monsters.type(1, 'count', '8');
    monsters.type(2, 'name', 'Strážce 2 9');
    expect(figures()).toEqual([5, 8, 9].map((count) => ['Strážce 2', count, 6, 7]));
  });
});

describe('another monster over a ticked row', () => {
  test.each([{}, { isPicked: true }, { origin: 'form' }])(
    'brings its own facts and no tick, and says so: %j',
    (how) => {
      monsters.type(2, 'size', 'velká');
      monsters.type(2, 'name', 'zeleny drak', how);
      expect(groups()[2]).toEqual({
        id: 'bronze',
        name: 'Zelený drak',
        kinds: ['dragon'],
        count: 92,
        attack: 12,
        defence: 12,
      });
      expect(notice()).toMatch(/známé hodnoty příšery: Zelený drak.*Označení pro kouzla se zrušilo/);
      expect(plan().bestiary).toEqual([]);
    },
  );

  test('does not bring the ticks that it has elsewhere', () => {
    monsters.type(0, 'name', 'Očka');
    expect(groups()[0]).toEqual({ id: 'dragons', name: 'Očka', count: 81, attack: 0, defence: 1 });
  });

  test.each(['40x Troll', 'Troll\t40'])('unknown and with a count, as %j, it blanks the row', (text) => {
    monsters.paste(2, 'name', text);
    expect(groups()[2]).toEqual({ id: 'bronze', name: 'Troll', count: 40, attack: null, defence: null });
    expect(notice()).toContain('dřívější hodnoty v řádku smazaly: Troll');
  });

  test('pasted with its figures, it keeps neither a tick nor a kind of the old one', () => {
    open(samplePlan('en'));
    monsters.type(2, 'kinds', 'magical');
    monsters.paste(2, 'name', 'Giant\t500\t20\t20');
    expect(groups()[2]).toEqual({ id: 'bronze', name: 'Giant', count: 500, attack: 20, defence: 20 });
    expect([grade(), notice()]).toEqual(['sure-loss', expect.stringContaining('ticks were cleared')]);
  });

  test('a typed rename keeps the figures, and drops the tick', () => {
    monsters.type(2, 'name', 'Troll');
    expect([groups()[2], notice()]).toEqual([
      { ...samplePlan('cs').quests[0].groups[2], name: 'Troll', marks: undefined },
      expect.stringMatching(/^Jen přejmenováno/),
    ]);
  });

  test.each([
    ['Bronzovy bojovnik', ['wall']],
    ['Bronzový bojovnék', ['wall']],
    ['Bronzový bojovník II', undefined],
  ])('as %s, the row has the ticks %j', (name, marks) => {
    monsters.type(2, 'name', name);
    expect(groups()[2].marks).toEqual(marks);
  });

  test('a renamed row points out the kind that it has kept', () => {
    monsters.type(0, 'name', 'Skřet');
    expect([groups()[0].kinds, notice()]).toEqual([
      ['dragon'],
      expect.stringContaining('Dál se počítá jako: draci'),
    ]);
  });

  test('after the name was cleared, the figures stay, the tick goes, and the player is told', () => {
    monsters.clear(2, 'name');
    monsters.type(2, 'name', 'Zelený drak');
    expect([figures()[2], groups()[2].marks]).toEqual([['Zelený drak', 92, 1, 5], undefined]);
    expect(notice()).toContain('v bestiáři jsou jiné');
  });
});

describe('a list', () => {
  beforeEach(openEmptyQuest);

  test('of known monsters needs names and counts alone', () => {
    monsters.type(0, 'name', 'vlk');
    expect(notice()).toBe('Filled in from the bestiary: Vlk.');
    monsters.type(0, 'count', '40');
    monsters.type(1, 'name', '3x medved');
    monsters.type(2, 'name', '2 × Kanec, Obr 1');
    expect(figures()).toEqual([WOLVES, BEARS, ['Kanec', 2, 5, 5], ['Obr', 1, 18, 15]]);
  });

  test('may be two pasted columns, in either order', () => {
    monsters.paste(0, 'name', 'VLK\t40\r\nmedved\t3\r\n');
    monsters.paste(2, 'name', '3\tMedvěd\n40\tVlk');
    expect(figures()).toEqual([WOLVES, BEARS, BEARS, WOLVES]);
  });

  test('over filled rows leaves none of their figures, and is one step', () => {
    monsters.type(0, 'name', '40x Vlk, 3x Medvěd');
    monsters.paste(0, 'name', '2x Troll\n1x Obr');
    expect(figures()).toEqual([
      ['Troll', 2, null, null],
      ['Obr', 1, 18, 15],
    ]);
    monsters.undo();
    expect(figures()).toEqual([WOLVES, BEARS]);
  });

  test('that shifts the rows leaves each monster its own figures and ticks', () => {
    monsters.type(0, 'name', '40x Vlk, 3x Medvěd');
    monsters.type(1, 'attack', '30');
    monsters.type(1, monsters.grid().columns.find(({ kind }) => kind === 'check').id, 'x');
    const bears = groups()[1];
    monsters.paste(0, 'name', '5x Medvěd\n1x Obr');
    expect([groups()[0], figures()[1], groups().length]).toEqual([
      { ...bears, count: 5 },
      ['Obr', 1, 18, 15],
      2,
    ]);
  });

  test('of 1,000 known monsters arrives whole in a large plan', () => {
    const many = Array.from({ length: 1000 }, (_, attack) => ({
      id: `g${attack}`,
      name: `M${attack}`,
      count: 1,
      attack,
      defence: 1,
    }));
    open({ ...plan(), quests: [...plan().quests, { id: 'big', name: 'Big', groups: many }] });
    monsters.paste(0, 'name', many.map(({ name }) => `${name}\t2`).join('\n'));
    expect(figures()).toEqual(many.map(({ name, attack }) => [name, 2, attack, 1]));
  });
});

test('a paste is read by its own decimal mark, and a count of 1,000 is a thousand', () => {
  monsters.type(0, 'count', '1,000');
  monsters.type(1, 'count', '1.000');
  monsters.paste(4, 'name', fixture('tables/paste-thousands.tsv').toString());
  expect([grade(), figures()[0][1], figures()[1][1], ...figures().slice(4)]).toEqual([
    'sure-loss',
    1000,
    1000,
    ['Horní skřet', 2000, 4.5, 5],
    ['"Rudý" vlk', 6, 7, 8],
  ]);
});

test('a copied row fills all the selected rows', () => {
  monsters.paste([1, 3], 'count', monsters.copy(0, ['count', 'attack']));
  expect(figures().map(([, count, attack]) => `${count} ${attack}`)).toEqual(Array(4).fill('81 12'));
});

describe('a red cell', () => {
  test('is filled down and copied as it is seen', () => {
    monsters.type(0, 'count', '8l');
    monsters.fill([0, 1], 'count');
    monsters.paste(2, 'count', monsters.copy(0, 'count'));
    expect(monsters.column('count')).toEqual(['!8l', '!8l', '!8l', '71']);
    expect(figures().map(([, count]) => count)).toEqual([81, 68, 92, 71]);
  });

  test.each(['5\n6o\n7', 'x\ny'])('goes with Undo of the paste %j, and comes back with Redo', (text) => {
    const before = monsters.column('count');
    monsters.paste(0, 'count', text);
    const after = monsters.column('count');
    expect(after.join()).toContain('!');
    for (let round = 0; round < 2; round++) {
      monsters.undo();
      expect(monsters.column('count')).toEqual(before);
      monsters.redo();
      expect(monsters.column('count')).toEqual(after);
    }
  });

  test('comes back with Undo of what wrote over it, or deleted its row', () => {
    monsters.paste(0, 'count', '5\n6o');
    for (const change of [() => monsters.type(1, 'count', '60'), () => monsters.command('remove', [1])]) {
      change();
      expect(monsters.refusals()).toEqual([]);
      monsters.undo();
      expect(monsters.column('count')).toEqual(['5', '!6o', '92', '71']);
    }
  });

  test('is taken back before the edit under it, and is no step once it holds its old value again', () => {
    monsters.type(1, 'count', '160');
    monsters.type(2, 'count', '27o');
    monsters.undo();
    expect(monsters.column('count')).toEqual(['81', '160', '92', '71']);
    monsters.type(2, 'count', '27o');
    monsters.type(2, 'count', '92');
    monsters.undo();
    expect(monsters.column('count')).toEqual(['81', '68', '92', '71']);
  });
});

describe('a name that replaces another', () => {
  test('keeps the figures and the tick when it only mends a slip', () => {
    monsters.paste(0, 'attack', '30\t30');
    monsters.type(0, 'mark:wall', 'x');
    const before = groups()[0];
    monsters.type(0, 'name', 'Zelený drakx');
    monsters.type(0, 'name', 'Zelený drak');
    expect([groups()[0], notice()]).toEqual([before, '']);
  });

  test('says what an unknown monster inherits, and the next edit leaves that notice to be read', () => {
    monsters.type(2, 'name', 'Hydra', { isTabbed: true });
    const { slots, onChange } = monsters.grid();
    onChange([{ rowId: slots[2].id, row: slots[2].row, columnId: 'count', text: '40' }]);
    expect([figures()[2], groups()[2].marks]).toEqual([['Hydra', 40, 1, 5], undefined]);
    expect(notice()).toMatch(/^Jen přejmenováno.*: Hydra\. .*zrušilo/);
  });

  test.each(['Bronzový bojovník\t20\nOčka\t30', '20x Bronzový bojovník\n30x Očka'])(
    'goes to its own row further down, in a paste of %j',
    (text) => {
      monsters.paste(0, 'name', text);
      expect(figures().map(([name, count]) => `${count} ${name}`)).toEqual([
        '81 Zelený drak',
        '68 Koštěj',
        '20 Bronzový bojovník',
        '30 Očka',
      ]);
    },
  );

  test('keeps its number where the table has a row of that whole name', () => {
    monsters.type(2, 'name', 'Očka 3');
    monsters.clear(2, 'attack');
    monsters.paste(2, 'name', 'Očka\nHydra\nOčka 3');
    expect(groups().find(({ id }) => id === 'bronze')).toMatchObject({ name: 'Očka 3', count: 92 });
  });

  test('keeps its number in a row that has lost its name and count, but not its figures', () => {
    monsters.clear(3, ['name', 'count']);
    monsters.type(3, 'name', 'Strážce 2');
    expect(figures()[3]).toEqual(['Strážce 2', null, 0, 1]);
  });

  test('is refused in the bestiary if another row has it', () => {
    const bestiary = sheet('bestiary');
    bestiary.type(0, 'name', 'koštej');
    expect(bestiary.refusals()).toMatchObject([{ problem: { code: 'name-taken' } }]);
    expect(plan().bestiary).toEqual([]);
  });
});
