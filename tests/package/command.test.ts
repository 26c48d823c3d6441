import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const casePath = (name) => `tests/fixtures/cases/${name}.json`;
const run = (args, input = '') =>
  spawnSync(process.execPath, ['dist/node/cli.js', ...args], { input, encoding: 'utf8' });
const json = (...args) => JSON.parse(run([...args, '--json']).stdout);

test('evaluate prints a table for people, and JSON', () => {
  expect(run(['evaluate', casePath('guide-fire-wall')]).stdout).toMatch(
    /likely loss +slayer-first .* 11\.5% +−7\.6%/,
  );
  expect(json('evaluate', casePath('blanks-marks-copies')).variants.at(-1)).toEqual({
    id: 'blank-monster',
    standing: 'incomplete',
    verdict: 'incomplete',
    missing: ['quests[2].groups[0].attack'],
  });
});

test('order and cheapest print their answers', () => {
  expect(json('order', casePath('guide-fire-wall'), '--variant', 'slayer-first')).toMatchObject({
    spells: ['wall', 'strong', 'escort', 'slayer'],
    proved: true,
    result: { id: 'slayer-first', verdict: 'sure-win' },
  });
  expect(
    json(
      'cheapest',
      casePath('guide-fire-wall'),
      '--quest',
      'q',
      '--chance',
      '80',
      '--reserve',
      '0',
      '--no-all-readings',
    ),
  ).toMatchObject({
    reached: true,
    cost: 2,
    spells: ['wall', 'slayer'],
    items: [],
    proved: true,
    leastCost: 2,
    skipped: [],
  });
  expect(json('cheapest', casePath('blanks-marks-copies'), '--quest', 'q')).toMatchObject({
    reached: false,
    leastCost: null,
    skipped: ['eye'],
  });
  expect(run(['cheapest', casePath('veteran'), '--quest', 'q', '--seconds', '0.0001']).stdout).toMatch(
    /Not proved.*\n(Nothing under [\d.]+ wins for sure|No lower cost is ruled out yet)/,
  );
});

/** Two quests that want the one strong scroll, and three that are left out for different reasons. */
function smallMap() {
  const quest = (id, count, more) => ({
    id,
    name: `Quest ${id}`,
    groups: [{ id: 'g', name: 'Wolf', count, attack: 1, defence: 1 }],
    ...more,
  });
  const spell = (id, cost, percent) => ({
    id,
    name: id,
    cost,
    count: 1,
    effects: [{ type: 'hero-percent', attack: percent, defence: percent }],
  });
  return JSON.stringify({
    format: 'quest-planner',
    version: 1,
    name: 'Map',
    hero: { attack: 100, defence: 100 },
    quests: [
      quest('easy', 100),
      quest('hard', 170, { reward: 2.5 }),
      quest('blank', null),
      quest('empty', 1, { groups: [] }),
      quest('huge', 9000),
    ],
    spells: [spell('strong', 0.1, 100), spell('weak', 0.2, 20)],
    variants: [{ id: 'held', name: '', quest: 'easy', spells: ['strong'] }],
  });
}

test.each([
  ['on the variant', { variant: { alreadyCast: 3 } }],
  ['on the quest', { quest: { cast: ['strong', 'escort', 'slayer'] } }],
])('order keeps first what is marked as cast %s', (_, marked) => {
  const plan = JSON.parse(readFileSync(casePath('guide-fire-wall'), 'utf8'));
  Object.assign(plan.quests[0], marked.quest);
  Object.assign(
    plan.variants.find(({ id }) => id === 'slayer-first'),
    marked.variant,
  );
  const { stdout } = run(['order', '-', '--variant', 'slayer-first', '--json'], JSON.stringify(plan));
  expect(JSON.parse(stdout).spells).toEqual(['strong', 'escort', 'slayer', 'wall']);
});

test('import gives each quest a variant for evaluate to answer', () => {
  const { quests, variants } = JSON.parse(
    run(['import', '-'], 'Quest;Příšera;Počet\nLes;Vlk;4\nHora;Obr;1').stdout,
  );
  expect(variants).toMatchObject(quests.map(({ id }) => ({ quest: id, spells: [] })));
  expect(quests).toHaveLength(2);
});

test('evening plans from the whole stock, and prints nothing but its JSON', () => {
  const { stdout, stderr, status } = run(['evening', '-', '--json'], smallMap());
  const result = expect.objectContaining({ verdict: 'sure-win' });
  expect(JSON.parse(stdout)).toEqual({
    reward: 3.5,
    cost: 0.3,
    proved: true,
    mostReward: 3.5,
    leastCost: 0.3,
    quests: [
      { id: 'easy', spells: ['weak'], items: [], cost: 0.2, result },
      { id: 'hard', spells: ['strong'], items: [], cost: 0.1, result },
    ],
    unfought: ['blank', 'empty', 'huge'],
  });
  expect(stderr).toMatch(/^.*Quest blank: .* blank\.\n.*Quest empty: it has no monsters\.\n$/);
  expect(status).toBe(0);
});

test('evening tells people what to cast and what is left out', () => {
  const { stdout } = run(['evening', '-'], smallMap());
  expect(stdout).toContain('Quest hard\n  Cast: strong\n');
  expect(stdout).toContain('Unfought, Quest huge: it is out of reach');
  expect(stdout).toContain('The evening: 2 of 5 won, reward 3.5, cost 0.3.\nProved');
  expect(JSON.parse(run(['evening', '-', '--json', '--chance', '10'], smallMap()).stdout).cost).toBe(0.1);
  expect(run(['evening', '-', '--seconds', '0.000001'], smallMap()).stdout).toContain('Not proved');
  expect(run(['evening', '-', '--chance', '0'], smallMap()).status).toBe(2);
});

test('monsters reads standard input, and says what it left out', () => {
  const { stdout, stderr } = run(
    ['monsters', '-', '--decimal', 'comma'],
    'Les\nnázev;počet;útok;obrana;kořist\nVlk;3;1,200;2;kůže\nCelkem;3',
  );
  expect(JSON.parse(stdout)).toEqual({
    groups: [{ id: 'g1', name: 'Vlk', count: 3, attack: 1.2, defence: 2 }],
  });
  expect(stderr).toMatch(/title: Les.*row 4 \(total\).*columns: E \(kořist\)/s);
});

test.each([
  [['evaluate', 'nowhere.json'], '', 'no such file'],
  [['evaluate', '-'], '{"format":"quest-planner","version":2}', 'Version 2 is newer'],
  [['evaluate', '-'], ' '.repeat(6e6), 'limit of 5 MB'],
  [['order', casePath('tangle')], '', '--variant'],
  [['order', casePath('tangle'), '--variant', 'x'], '', 'as-listed'],
  [['order', casePath('blanks-marks-copies'), '--variant', 'blank-spell'], '', 'spells[2].effects[0].attack'],
  [['cheapest', casePath('blanks-marks-copies'), '--quest', 'unscouted'], '', 'quests[2].groups[0].attack'],
  [['cheapest', casePath('tangle'), '--quest', 'q', '--chance', '0'], '', 'above 0'],
  [['monsters', '-'], 'name;count;attack;defence\nA;1;1,200;1', '--decimal'],
  [['monsters', '-'], 'A;1;2;3\nB;1;2;3', '--columns'],
  [['import', '-'], 'Název;Útok;Obrana\nA;10%;5%', '--table'],
  [['import', '-'], 'A;1;2\nB;1;2', '--table'],
  [['import', '-', '--table', 'spells'], 'A;1;2\nB;1;2', '--columns'],
  [['import', '-', '--table', 'items', '--columns', 'name,owned'], 'A;1', 'no column “owned”'],
  [['import', '-'], 'Příšera;Útok;Obrana\nVlk;50%;3', 'B2 (Vlk)'],
  [['import', 'tests/fixtures/tables/player.xlsx', '--table', 'spells'], '', '--sheet'],
  [['export', casePath('tangle')], '', '--out'],
  [['export', casePath('tangle'), '--out', 'no/such/folder.xlsx'], '', 'Cannot write'],
  [['export', casePath('tangle'), '--out', casePath('tangle')], '', 'overwrite'],
  [['--port', 'x'], '', '65535'],
  [['evalute'], '', 'Unknown command'],
])('bad input %j gets one message and status 2 @slow', (args, input, cause) => {
  const { status, stdout, stderr } = run(args, input);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toContain(cause);
});

test('an ambiguous number is shown with both of its meanings', () => {
  expect(run(['monsters', '-'], 'name;count;attack;defence\nA;1;1,200;1').stderr).toContain('1.2 or 1200?');
});

test("named columns are not reported as the guide's order", () => {
  const { stdout, stderr } = run(
    ['monsters', '-', '--columns', 'name,attack,defence,count'],
    'A;B\n1;2\n3;4\n5;6',
  );
  expect([JSON.parse(stdout).groups[0], stderr]).toEqual([
    { id: 'g1', name: 'A', count: 5, attack: 1, defence: 3 },
    '',
  ]);
});

test('control and direction characters in names do not reach the terminal', () => {
  const name = 'A\u001b[2J\u009b\u202e\u2066\u2028B';
  const plan = JSON.parse(readFileSync(casePath('guide-fire-wall'), 'utf8'));
  plan.variants[0].name = name;
  const table = run(['monsters', '-'], `name;count;attack;defence;${name}\nx\u009b\u202ey;1;1;1;x`);
  const printed = run(['evaluate', '-'], JSON.stringify(plan)).stdout + table.stdout + table.stderr;
  expect(printed.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}\p{Zl}]/u);
  expect(JSON.parse(table.stdout).groups[0].name).toBe('x\u009b\u202ey');
});

test('a kind that is near a known one is read as written, with a warning', () => {
  const { stdout, stderr } = run(
    ['monsters', '-'],
    'name;count;attack;defence;kind\nA;1;1;1;nemrtvý\nB;1;1;1;undaed',
  );
  expect(JSON.parse(stdout).groups.map(({ kinds }) => kinds)).toEqual([['undead'], ['undaed']]);
  expect(stderr).toMatch(/E3 \(B\).*Did you mean “undead”/);
});

test('import prints the plan of a workbook, and what it assumed', () => {
  const { status, stdout, stderr } = run(['import', '-'], readFileSync('tests/fixtures/tables/player.xlsx'));
  const plan = JSON.parse(stdout);
  expect([status, plan.hero]).toEqual([0, { attack: null, defence: null }]);
  expect([plan.spells, plan.items, plan.abilities, plan.bestiary].map(({ length }) => length)).toEqual([
    25, 20, 12, 30,
  ]);
  expect(stderr).toContain('Sheet “Svitky”: Taken to kill before the fight, after all casting: Meteor.');
  expect(run(['evaluate', '-'], stdout).status).toBe(0);
});

test('import takes answers for one sheet of a workbook', () => {
  const answers = ['--table', 'Předměty=advisors', '--table', 'Bestiář=-', '--skip', 'Svitky!2,3'];
  const { spells, advisors, bestiary } = json('import', 'tests/fixtures/tables/player.xlsx', ...answers);
  expect([spells.length, advisors.length, bestiary]).toEqual([23, 20, []]);
});

test.each(['monsters', 'import'])('%s names hidden rows', (command) => {
  expect(run([command, 'tests/fixtures/tables/filtered.xlsx']).stderr).toMatch(/rows are hidden.*\d \(/);
});

test.each(['cs', 'en'])('a workbook exported in %s imports to the same verdicts', (language) => {
  const book = spawnSync(
    process.execPath,
    ['dist/node/cli.js', 'export', '-', '--out', '-', '--language', language],
    {
      input: readFileSync(casePath('player')),
    },
  ).stdout;
  const back = run(['import', '-'], book).stdout;
  expect(run(['evaluate', '-'], back).stdout).toBe(run(['evaluate', casePath('player')]).stdout);
});

test('an evening of gambles names its chance, and a search that was cut short claims nothing', () => {
  expect(run(['evening', casePath('guide-fire-wall'), '--chance', '0.9']).stdout).toContain(
    '1 of 1 with a chance of at least 0.9%',
  );
  const { stdout } = run(['cheapest', casePath('veteran'), '--quest', 'q', '--seconds', '1e-9']);
  expect([stdout.includes('Best found'), stdout.includes('base figures')]).toEqual([true, false]);
});

test('each search goes by the plan’s safety, unless a flag overrides them', () => {
  const boost = (id, cost, against) => ({
    id,
    name: id,
    cost,
    effects: [{ type: 'hero-percent', attack: 30, against }],
  });
  const groups = [
    { id: 'g', name: '', kinds: ['animal'], count: 9, attack: 10, defence: 10 },
    { id: 'h', name: '', count: 10, attack: 1, defence: 1 },
  ];
  const plan = JSON.stringify({
    ...JSON.parse(smallMap()),
    hero: { attack: 100, defence: 100 },
    quests: [{ id: 'q', name: '', groups }],
    spells: [boost('hunt', 1, { kinds: ['animal'] }), boost('plain', 5)],
    variants: [],
  });
  const costsWith = (safety, ...flags) => {
    const answer = (...args) =>
      JSON.parse(
        run([...args, '--json', ...flags], JSON.stringify({ ...JSON.parse(plan), ...safety })).stdout,
      );
    return [
      answer('evening', '-').cost,
      answer('cheapest', '-', '--quest', 'q').cost,
      answer('upgrades', '-').now.cost,
    ];
  };
  const off = { allReadings: false, reserve: 0 };
  expect([costsWith(off), costsWith({}, '--no-all-readings', '--reserve', '0')].flat()).toEqual(
    Array(6).fill(1),
  );
  expect([costsWith({}), costsWith(off, '--all-readings'), costsWith(off, '--reserve', '2')].flat()).toEqual(
    Array(9).fill(5),
  );
  expect(run(['evening', '-', '--reserve', '51'], plan).stderr).toContain('from 0 to 50');
});

test('upgrades lists every candidate, and the scrolls to get for each unfought quest', () => {
  const boost = (id, attack, more) => ({
    id,
    name: id,
    effects: [{ type: 'hero-percent', attack }],
    ...more,
  });
  const quest = (id, count, more) => ({
    id,
    name: id,
    groups: [{ id: 'g', name: '', count, attack: 1, defence: 1 }],
    ...more,
  });
  const plan = JSON.stringify({
    ...JSON.parse(smallMap()),
    hero: { attack: 100, defence: 100 },
    quests: [quest('a', 100, { reward: 2 }), quest('b', 100, { cast: ['s'] }), quest('huge', 900)],
    spells: [boost('s', 50, { cost: 3 })],
    items: [boost('i', 25, { owned: false })],
    abilities: [boost('top', 0, { maxLevel: 1 })],
    advisors: [boost('bad', -50, { active: false })],
    variants: [],
  });
  expect(JSON.parse(run(['upgrades', '-', '--json', '--reserve', '0'], plan).stdout)).toEqual({
    now: { reward: 1, cost: 3, proved: true },
    upgrades: [
      { kind: 'advisor', id: 'bad', reward: 0, cost: 3, gain: -0.5, proved: true },
      { kind: 'item', id: 'i', reward: 3, cost: 3, gain: 0.25, proved: true },
      { kind: 'spell', id: 's', reward: 3, cost: 6, proved: true },
    ],
    toGet: [
      { quest: 'a', reached: true, spells: ['s'], cost: 3, proved: true },
      { quest: 'huge', reached: false, spells: [], cost: 0, proved: true },
    ],
  });
  expect(run(['upgrades', '-', '--reserve', '0'], plan).stdout).toContain('+25%  i (item): wins a too\n');
  expect(run(['upgrades', '-'], '{')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^[^\n]+\n$/),
  });
});

test('import answers a word, imports into a plan, and remembers the answer there', () => {
  const book = 'tests/fixtures/tables/by-kind.xlsx';
  expect(run(['import', book])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--word "Q=MEANING"'),
  });
  const first = run(['import', book, '--word', 'Q=quest']).stdout;
  expect(JSON.parse(run(['import', book, '--into', '-'], first).stdout)).toEqual(JSON.parse(first));
  expect(JSON.parse(run(['import', book, '--skip-bad']).stdout).spells).toHaveLength(7);

  const again = 'tests/fixtures/tables/again';
  const { stdout, stderr } = run(['import', `${again}/invisible.csv`, '--into', `${again}/plan.json`]);
  expect(JSON.parse(stdout).spells.map(({ count }) => count)).toEqual([0, 2, 2]);
  expect(stderr).toContain('Ledový dech: Own 3 → 0');
});
