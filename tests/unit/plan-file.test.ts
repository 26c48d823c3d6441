import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { evaluate, readPlan } from '../../src/index.ts';
import { readFragment, writeFragment } from '../../src/io/link.ts';
import { readPlanFile, readPlanOrBackup } from '../../src/io/plan-file.ts';
import { writeBackup, writePlan } from '../../src/io/plan-text.ts';
import { fixture, group, loadCase, problemFrom, rawCase } from './helpers.ts';

const clean = loadCase('guide-fire-wall');
const text = fixture('cases/guide-fire-wall.json').toString();

function changed(change) {
  const plan = rawCase('guide-fire-wall');
  change(plan);
  return JSON.stringify(plan);
}

describe('as people save it', () => {
  const wide = Buffer.from(text, 'utf16le');
  const WINDOWS_1250 = { č: 0xe8, ě: 0xec, š: 0x9a, ď: 0xef, ů: 0xf9 };
  test.each([
    ['a byte-order mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16 with no mark', wide],
    ['big-endian UTF-16', Buffer.from(wide).swap16()],
    ['Windows-1250', Uint8Array.from(text, (char) => WINDOWS_1250[char] ?? char.charCodeAt(0))],
    ['Windows line ends', text.replaceAll('\n', '\r\n')],
    ['old Mac line ends', text.replaceAll('\n', '\r')],
    ['numbers as strings', text.replace(/: (-?\d+)/g, ': "$1"')],
    ['defense', text.replaceAll('"defence":', '"defense":')],
    [
      'keywords in capitals',
      text.replace(/"(hero-percent|neutral|quest-planner|attack)"/g, (word) => word.toUpperCase()),
    ],
    ['a Czech kind', text.replace('"dragon"', '" Draci "')],
  ])('%s', (_, input) => expect(readPlanFile(input)).toEqual(clean));

  test.each([
    ['12,5', 12.5],
    ['1 200', 1200],
    ['1\u00a0200,5', 1200.5],
    ['+10', 10],
    ['1.125', 1.125],
    ['0,125', 0.125],
    ['1,200.5', 1200.5],
    ['', null],
  ])('the figure %j is %s', (written, value) =>
    expect(readPlanFile(changed((plan) => (plan.hero.attack = written))).hero.attack).toBe(value),
  );
});

describe('refusals name the place and the cause', () => {
  const many = (length, make) => Array.from({ length }, (_, index) => make(`r${index}`));
  const item = (id, more) => ({ id, name: id, effects: [{ type: 'flee', percent: 1 }], ...more });
  test.each([
    ['unknown-key', 'quests[0].groups[1].atack', (plan) => (plan.quests[0].groups[1].atack = 1)],
    ['missing-key', 'hero.defence', (plan) => delete plan.hero.defence],
    ['missing-key', 'spells[0].effects[0].percent', (plan) => delete plan.spells[0].effects[0].percent],
    ['repeated-key', 'hero.defense', (plan) => (plan.hero.defense = 1)],
    ['ambiguous-number', 'hero.attack', (plan) => (plan.hero.attack = '1,200')],
    ['ambiguous-number', 'hero.attack', (plan) => (plan.hero.attack = '1.200')],
    ['newer-version', 'version', (plan) => Object.assign(plan, { version: 2, novelty: true })],
    ['not-whole', 'quests[0].groups[0].count', (plan) => (plan.quests[0].groups[0].count = 1.5)],
    ['too-small', 'spells[1].effects[0].attack', (plan) => (plan.spells[1].effects[0].attack = -101)],
    ['too-large', 'hero.attack', (plan) => (plan.hero.attack = 1e9 + 1)],
    ['too-large', 'rules.luckPercent', (plan) => (plan.rules = { luckPercent: 21 })],
    ['not-a-number', 'spells[0].cost', (plan) => (plan.spells[0].cost = null)],
    ['not-one-of', 'quests[0].groups[0].size', (plan) => (plan.quests[0].groups[0].size = 'giant')],
    ['broken-reference', 'variants[1].spells[4]', (plan) => plan.variants[1].spells.push('nope')],
    [
      'broken-reference',
      'quests[0].groups[0].marks[0]',
      (plan) => (plan.quests[0].groups[0].marks = ['constructor']),
    ],
    ['repeated-id', 'spells[1].id', (plan) => (plan.spells[1].id = 'wall')],
    ['cast-too-often', 'variants[0].spells[4]', (plan) => plan.variants[0].spells.push('wall')],
    ['one-effect', 'spells[0].effects', (plan) => (plan.spells[0].effects = [])],
    [
      'spells-only',
      'abilities[0].effects[0].type',
      (plan) => (plan.abilities[0].effects = plan.spells[0].effects),
    ],
    [
      'points-have-no-target',
      'spells[2].effects[0].against',
      (plan) => (plan.spells[2].effects[0].against = { kinds: ['dragon'] }),
    ],
    ['wrong-figure', 'spells[0].effects[0].attack', (plan) => (plan.spells[0].effects[0].attack = 5)],
    [
      'slot-clash',
      'variants[0].items[1]',
      (plan) => {
        plan.items = [item('a', { slot: 'Paže' }), item('b', { slot: ' paze' })];
        plan.variants[0].items = ['a', 'b'];
      },
    ],
    ['text-too-long', 'name', (plan) => (plan.name = 'x'.repeat(501))],
    ['too-many', 'quests', (plan) => (plan.quests = many(201, (id) => ({ id, name: id, groups: [] })))],
    [
      'too-many',
      'quests[0].groups',
      (plan) => (plan.quests[0].groups = many(1001, (id) => group(id, 1, 1, 1))),
    ],
    ['too-many', 'items', (plan) => (plan.items = many(1001, item))],
    ['too-many', 'variants[0].spells', (plan) => (plan.variants[0].spells = many(101, () => 'wall'))],
    ['file-too-large', undefined, (plan) => (plan.name = 'ž'.repeat(2_700_000))],
  ])('%s at %s', (code, place, change) => {
    const problem = problemFrom(() => readPlanFile(changed(change)));
    expect([problem.code, problem.place]).toEqual([code, place]);
  });

  test.each([
    ['', { code: 'empty-file' }],
    ['name;count', { code: 'not-a-plan' }],
    ['{"a":\n1,\n}', { code: 'bad-json', line: 3 }],
    ['{"a":1,\n"a":2}', { code: 'repeated-key', line: 2 }],
    ['{"a":[', { code: 'json-cut-short' }],
    [`{"a":${'['.repeat(100_000)}`, { code: 'not-a-plan' }],
    ['{"format":"quest-planner","__proto__":{}}', { code: 'unknown-key' }],
  ])('broken JSON %#', (input, problem) =>
    expect(problemFrom(() => readPlanFile(input))).toMatchObject(problem),
  );
});

describe('what version 1 wrote keeps opening', () => {
  const { fights, ...written } = JSON.parse(fixture('v1/plan.json').toString());
  const [fight] = fights;
  const withWallCast = ({ quests: [quest, ...quests], variants, ...rest }) => ({
    ...rest,
    quests: [{ ...quest, cast: ['wall'] }, ...quests],
    variants: variants.map(({ alreadyCast: _moved, ...variant }) => variant),
  });
  const plan = {
    ...withWallCast(written),
    bestiary: [],
    diary: [{ ...fight, plan: withWallCast(fight.plan), spells: expect.any(Array), cost: 8 }],
    worn: fight.plan.variants[0].items,
  };
  test.each(['plan', 'backup', 'record'])('the %s', (name) =>
    expect(readPlanOrBackup(fixture(`v1/${name}.json`)).plans).toEqual([plan]),
  );
  test('the link', async () =>
    expect(await readFragment(fixture('v1/link.txt').toString().trim())).toEqual(plan));
});

test("a backup's bad plans are named with the place and the cause, and its good ones are read", () => {
  const bad = { ...clean, name: 'Bad', hero: { attack: -1, defence: 1 } };
  const backup = writeBackup([clean, bad, null, { ...clean, name: 'Newer', version: 2 }, clean]);
  const { plans, refused } = readPlanOrBackup(Buffer.from(backup));
  expect(plans).toEqual([clean, clean]);
  expect(refused.map(({ name, problem }) => [name, problem.place, problem.code])).toEqual([
    ['Bad', 'plans[1].hero.attack', 'too-small'],
    ['', 'plans[2].format', 'not-a-plan'],
    ['Newer', 'plans[3].version', 'newer-version'],
  ]);
});

describe('links', () => {
  test('a newer one and one that unpacks past the limit are refused', async () => {
    await expect(readFragment((await writeFragment(clean)).replace('=1.', '=2.'))).rejects.toThrow(
      'newer-version',
    );
    await expect(
      readFragment(`#plan=1.${deflateSync(Buffer.alloc(100e6, ' ')).toString('base64url')}`),
    ).rejects.toThrow('file-too-large');
  });
});

test('a plan too large to indent is written compactly, and opens again', () => {
  const quests = Array.from({ length: 50 }, (_, quest) => ({
    id: `q${quest}`,
    name: '',
    groups: Array.from({ length: 1000 }, (__, row) => group(`g${row}`, 1, 1, 1)),
  }));
  expect(readPlanFile(writePlan({ ...clean, quests, variants: [] })).quests).toHaveLength(50);
});

describe('the package', () => {
  test('exports evaluate and readPlan, and nothing else', async () => {
    expect(Object.keys(await import('../../src/index.ts')).sort()).toEqual(['evaluate', 'readPlan']);
  });

  test('takes an id or a variant, and plain parsed JSON', () => {
    const raw = rawCase('guide-fire-wall');
    expect(evaluate(readPlan(text), 'slayer-first').winningRolls).toBe(1689);
    expect(evaluate(raw, raw.variants[1]).winningRolls).toBe(1689);
    expect(raw).toEqual(rawCase('guide-fire-wall'));
    expect(() => readPlan({ ...raw, hero: { attack: -1, defence: 1 } })).toThrow(
      'hero.attack: −1 is too small',
    );
  });
});
