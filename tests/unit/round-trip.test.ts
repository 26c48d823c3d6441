import fc from 'fast-check';
import { resultOf as evaluate } from '../../src/planner/result.ts';
import { afterEach, describe, expect, test } from 'vitest';
import { bestiaryOf } from '../../src/catalog/bestiary.ts';
import { blankPlan, OWNER_LISTS, rewardOf } from '../../src/core/plan.ts';
import { withDefaults } from '../../src/core/rules.ts';
import { languageStore } from '../../src/i18n/language.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { writeCsv } from '../../src/io/tables/exchange.ts';
import { writePlanWorkbook } from '../../src/io/tables/export/plan-workbook.ts';
import { tableRows } from '../../src/io/tables/export/tables.ts';
import { differencesOf } from '../../src/io/tables/import/differences.ts';
import { readTableFile } from '../../src/io/tables/table-file.ts';
import { seeded, smallPlans } from './arbitraries.ts';
import { fixture, loadCase, owner, planOf } from './helpers.ts';
import { imported as importedAndRemembered, sheetOf } from './importing.ts';

/** Without the plan's memory of the import, which has tests of its own. */
function imported(...given) {
  const { plan, ...rest } = importedAndRemembered(...given);
  const { imports: _imports, ...content } = plan;
  return { ...rest, plan: content };
}

afterEach(() => languageStore.setState('en', true));

// What a spreadsheet would run or convert, what the reader gives a meaning, and what the catalogue would fill in.
const AWKWARD = [
  "| |a  b| lead|two\nlines|tab\there|=1+1|-x|@x|'=x|'q|007|1,5|1/2|TRUE|#N/A|10%|🐉|e\u0301",
  '"Rudý" vlk|Vlk, "Šedý"|a;b|a → b|Meč a štít|«x»|»|↳|?|-|–|n/a|(ks)|Celkem|Total|Útok|Name',
  'Variant 1|Varianta 2|Vlk|vlk|Vlk #2|Ohnivá zeď|Fire Wall|Zelený drak|Doprovod|Plácačka|Spirituální kosák|Zabíječ draků',
].flatMap((line) => line.split('|'));
const text = fc.constantFrom(...AWKWARD);
const KINDS = [
  'undaed',
  'a, b',
  'x/y',
  'velká',
  'everyone',
  'drakům',
  'velcí draci',
  'proti všem',
  '=x',
  '12',
  '?',
];
const FIGURES = [null, 0.1, 1, 1.125, 1 / 3, 99.99];

/** Small plans with two quests, and with awkward texts, blanks and every optional key. */
const awkwardPlans = fc.tuple(smallPlans(), fc.gen()).map(([small, draw]) => {
  const one = (values) => draw(fc.constantFrom, ...values);
  const maybe = (value) => one([undefined, undefined, value]);
  const named = (row) => ({
    ...row,
    name: one([row.name, draw(() => text)]),
    note: maybe(draw(() => text)) || undefined,
  });
  const figure = (value) => one([value, value, value, one(FIGURES)]);
  const effect = ({ against, ...rest }) => ({
    ...rest,
    ...('percent' in rest ? { percent: figure(rest.percent) } : { attack: figure(rest.attack) }),
    against: against && { ...against, kinds: maybe([one(KINDS), 'dragon']) ?? against.kinds },
    note: maybe(draw(() => text)) || undefined,
  });
  const owned = (row) => ({ ...named(row), effects: row.effects.map(effect) });
  const monster = (row) => ({
    ...named(row),
    defence: figure(row.defence),
    kinds: maybe([one(KINDS)]) ?? row.kinds,
  });
  const [{ groups }] = small.quests;
  const [variant] = small.variants;
  const twice = small.spells.filter(({ maxPerFight }) => maxPerFight > 1).map(({ id }) => id);
  return readPlanData({
    ...named(small),
    hero: { ...small.hero, attack: figure(small.hero.attack) },
    spells: small.spells.map(owned),
    items: small.items.map((item) => ({
      ...owned(item),
      slot: item.slot === 'head' ? one(['-', 'a  b', '1']) : item.slot,
      owned: maybe(one([false])),
    })),
    abilities: small.abilities.map((ability) => ({ ...owned(ability), maxLevel: maybe(5) })),
    advisors: small.advisors.map(owned),
    quests: [
      named({ id: 'empty', name: 'Empty', groups: [] }),
      named({
        id: 'q',
        name: 'Quest',
        groups: groups.map(monster),
        reward: one([undefined, 0, 1, 2.5, 1 / 3, 40]),
        cast: maybe([...variant.spells, ...twice]),
        chosen: maybe('w'),
        baseline: maybe('v'),
      }),
      named({
        id: 'r',
        name: 'Quest',
        groups: groups.map((group) => ({ ...monster(group), count: one([null, 2]) })),
      }),
    ],
    variants: [
      named({ ...variant, alreadyCast: maybe(1) }),
      named({ id: 'bare', name: '', quest: 'r' }),
      named({
        ...variant,
        id: 'w',
        spells: [...variant.spells, ...twice].toReversed(),
        items: variant.items.toReversed(),
      }),
    ],
    bestiary: maybe(groups.map(({ count: _count, ...rest }) => monster(rest))),
    worn: maybe(variant.items),
    chance: maybe(one([80, 99.5])),
    allReadings: maybe(one([true, false])),
    reserve: maybe(one([0, 2, 7.5])),
  });
});

/** With each id turned into the row's place, since a table has no ids. */
function withoutIds(plan) {
  const place = (rows, id) => (id === undefined ? id : rows.findIndex((row) => row.id === id));
  const places = (rows, ids) => ids?.map((id) => place(rows, id));
  const bare = ({ id: _id, ...row }) => row;
  const monster = (row) => ({
    ...bare(row),
    marks: places(plan.spells, row.marks)?.toSorted((a, b) => a - b),
  });
  return {
    ...plan,
    ...Object.fromEntries(OWNER_LISTS.map((list) => [list, plan[list].map(bare)])),
    rules: withDefaults(plan.rules),
    bestiary: bestiaryOf(plan).map(monster),
    worn: places(plan.items, plan.worn),
    quests: plan.quests.map((quest) => ({
      ...bare(quest),
      groups: quest.groups.map(monster),
      reward: rewardOf(quest),
      cast: quest.cast?.length ? places(plan.spells, quest.cast) : undefined,
      chosen: place(plan.variants, quest.chosen),
      baseline: place(plan.variants, quest.baseline),
    })),
    variants: plan.variants.map((variant) => ({
      ...bare(variant),
      quest: place(plan.quests, variant.quest),
      spells: places(plan.spells, variant.spells),
      items: places(plan.items, variant.items),
    })),
  };
}

const resultsOf = (plan) =>
  plan.variants.map((variant) => {
    const { verdict, hero, quest, winningRolls, cost } = evaluate(plan, variant);
    return { verdict, hero, quest, winningRolls, cost };
  });

const sheetsOf = async (plan) => readTableFile(await writePlanWorkbook(plan, plan.variants[0]));
/** The hero, the rules and the calculation are no lists. */
const SINGLE_SHEETS = [4, 9, 10];
const languages = fc.constantFrom('cs', 'en');

describe('the workbook', () => {
  test('gives back the whole plan, and changes nothing when it is imported over it', async () => {
    await fc.assert(
      fc.asyncProperty(awkwardPlans, languages, async (plan, language) => {
        languageStore.setState(language, true);
        const sheets = await sheetsOf(plan);
        languageStore.setState('en', true);
        const back = imported(sheets);
        expect(back.problems).toEqual([]);
        expect(back.assumed).toEqual([]);
        expect(withoutIds(back.plan)).toEqual(withoutIds(plan));
        expect(resultsOf(back.plan)).toEqual(resultsOf(plan));
        expect(imported(sheets, { into: plan }).plan).toEqual({ ...plan, bestiary: plan.bestiary ?? [] });
        const once = importedAndRemembered(sheets, { into: plan }).plan;
        expect(importedAndRemembered(sheets, { into: once })).toMatchObject({ plan: once, questions: [] });
      }),
      seeded(150),
    );
  }, 600_000);

  test('changes nothing in its own plan, in whatever order its records come', async () => {
    const property = fc.asyncProperty(awkwardPlans, languages, fc.gen(), async (plan, language, draw) => {
      languageStore.setState(language, true);
      const sheets = await sheetsOf(plan);
      languageStore.setState('en', true);
      const shuffled = sheets.map((sheet, place) => {
        if (SINGLE_SHEETS.includes(place)) return sheet;
        const [header, ...lines] = sheet.rows;
        const records = [];
        for (const line of lines)
          if (!line.cells.includes('↳') || !records.at(-1)?.push(line)) records.push([line]);
        const mixed = draw(fc.shuffledSubarray, records, { minLength: records.length }).flat();
        return { ...sheet, rows: [header, ...mixed].map((line, index) => ({ ...line, index })) };
      });
      const back = imported(shuffled, { into: plan });
      expect(back.plan).toEqual({ ...plan, bestiary: plan.bestiary ?? [] });
      expect(differencesOf(plan, back.plan)).toEqual([]);
    });
    await fc.assert(property, seeded(150));
  });

  test('reads back with two alike names of the greatest length', async () => {
    const name = 'x'.repeat(499);
    const wall = (id) =>
      owner(id, { type: 'kill-on-cast', percent: 50, against: { marked: true } }, { name });
    const groups = [{ id: 'g', name, count: 1, attack: 1, defence: 1, marks: ['b'] }];
    const plan = planOf({
      spells: [wall('a'), wall('b')],
      quests: [
        { id: 'p', name, groups },
        { id: 'q', name, groups, chosen: 'w' },
      ],
      variants: ['v', 'w'].map((id) => ({ id, name, quest: 'q', spells: ['b'] })),
    });
    const back = imported(await sheetsOf(plan));
    expect([back.problems, withoutIds(back.plan)]).toEqual([[], withoutIds(plan)]);
  });

  test('is refused with over two million cells on a sheet', async () => {
    const spells = Array.from({ length: 900 }, (_, index) =>
      owner(`s${index}`, { type: 'kill-on-cast', percent: 1, against: { marked: true } }),
    );
    const groups = Array.from({ length: 1000 }, (_, index) => ({
      id: `g${index}`,
      name: '',
      count: 1,
      attack: 1,
      defence: 1,
    }));
    const plan = planOf({
      spells,
      variants: [],
      quests: ['a', 'b', 'c'].map((id) => ({ id, name: id, groups })),
    });
    await expect(writePlanWorkbook(plan, null)).rejects.toThrow('too-many-cells');
  });

  test.each(['player', 'veteran', 'tangle', 'blanks-marks-copies', 'edges', 'exact-ties', 'other-readings'])(
    'of %s has the same results',
    async (name) => {
      const plan = loadCase(name);
      const back = imported(await sheetsOf(plan));
      expect(back.choices.filter(({ table }) => !table).map(({ reason }) => reason)).toEqual(['calculation']);
      expect(resultsOf(back.plan)).toEqual(resultsOf(plan));
    },
  );

  test('of an empty plan, and of a variant with a hundred spells', async () => {
    const spells = Array.from({ length: 100 }, (_, index) =>
      owner(`${index} ${'x'.repeat(490)}`, { type: 'hero-points', attack: 1 }),
    );
    for (const plan of [blankPlan('Empty'), planOf({ spells })])
      expect(withoutIds(imported(await sheetsOf(plan)).plan)).toEqual(withoutIds(plan));
  });

  test('is refused where it could not be imported again', async () => {
    const { quests, ...rest } = planOf({});
    const groups = Array.from({ length: 1000 }, (_, index) => ({ ...quests[0].groups[0], id: `g${index}` }));
    const many = Array.from({ length: 11 }, (_, index) => ({
      id: index ? `q${index}` : 'q',
      name: '',
      groups,
    }));
    await expect(writePlanWorkbook({ ...rest, quests: many }, null)).rejects.toThrow('table-too-large');
  });
});

describe('each table as CSV', () => {
  const csvOf = (table, plan, mark) =>
    sheetOf(writeCsv(tableRows(table, plan, { quest: plan.quests[1], variant: plan.variants[2] }), mark));
  const marks = fc.constantFrom(',', '.');
  const check = (assert) =>
    fc.assert(
      fc.property(awkwardPlans, languages, marks, (plan, language, mark) => {
        languageStore.setState(language, true);
        assert(plan, (table, options) => {
          const back = imported([csvOf(table, plan, mark)], options);
          expect([back.choices[0].table, back.problems]).toEqual([table, []]);
          return withoutIds(back.plan);
        });
      }),
      seeded(150),
    );

  test.each(OWNER_LISTS)('%s, with what the shown variant casts and wears', (list) =>
    check((plan, back) => {
      if (plan[list].length === 0) return;
      const [before, after] = [withoutIds(plan), back(list)];
      expect(after[list]).toEqual(before[list]);
      if (list === 'spells') expect(after.variants[0].spells).toEqual(before.variants[2].spells);
      if (list === 'items')
        expect(new Set(after.variants[0]?.items)).toEqual(new Set(before.variants[2].items));
    }),
  );

  test("a quest's monsters, the bestiary, the variants and the map", () =>
    check((plan, back) => {
      const before = withoutIds(plan);
      const spellsOnly = { ...blankPlan(''), spells: plan.spells };
      expect(back('groups', { into: spellsOnly }).quests[0].groups).toEqual(before.quests[1].groups);
      if (before.bestiary.length > 0)
        expect(back('bestiary', { into: spellsOnly }).bestiary).toEqual(before.bestiary);
      const unchosen = plan.quests.map(({ chosen: _chosen, baseline: _baseline, ...quest }) => quest);
      expect(
        back('variants', { into: { ...plan, quests: unchosen, variants: [] }, origin: { questId: 'q' } })
          .variants,
      ).toEqual(before.variants.filter(({ quest }) => quest === 1));
      const unnoted = unchosen.map(({ note: _note, ...quest }) => quest);
      expect(back('quests', { into: { ...plan, quests: unnoted } }).quests).toEqual(before.quests);
    }));

  test.each(['variants', 'spells', 'items'])('%s come back to their own quest', (table) => {
    const plan = loadCase('player');
    const quest = plan.quests.at(-1);
    const variant = plan.variants.find((each) => each.quest === quest.id);
    const into = {
      ...plan,
      variants: [],
      quests: plan.quests.map(({ chosen: _chosen, baseline: _baseline, ...rest }) => rest),
    };
    const back = imported([sheetOf(writeCsv(tableRows(table, plan, { quest, variant }), ','))], { into });
    expect(new Set(back.plan.variants.map((each) => each.quest))).toEqual(new Set([quest.id]));
  });

  test('also after Excel has saved it in Windows-1250, which has no arrow', () => {
    const plan = readPlanData(JSON.parse(fixture('cases/player.json').toString()));
    plan.items[0].effects.push({ type: 'flee', percent: 5 });
    const text = writeCsv(tableRows('items', plan), ',').replaceAll('↳', '?');
    expect(withoutIds(imported([sheetOf(text)]).plan).items).toEqual(withoutIds(plan).items);
  });
});
