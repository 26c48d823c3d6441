// Needs LibreOffice Calc, as `soffice` on the path.
import { resultOf as evaluate } from '../../src/planner/result.ts';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { EFFECT_TYPES } from '../../src/core/effect-types.ts';
import { DEFAULT_RULES, everyReading } from '../../src/core/rules.ts';
import { calculationSheet } from '../../src/io/tables/calculation-sheet.ts';
import { readWorkbook } from '../../src/io/tables/workbook.ts';
import { writeWorkbook } from '../../src/io/tables/workbook-writer.ts';
import { seeded, smallPlans } from '../unit/arbitraries.ts';
import { group, loadCase, owner, planOf } from '../unit/helpers.ts';

const folder = mkdtempSync(join(tmpdir(), 'quest-planner-office-'));
afterAll(() => rmSync(folder, { recursive: true }));

const SHEETS_IN_A_BOOK = 50;
const isFormula = (cell) => typeof cell === 'object' && 'formula' in cell;

/** The sheets as LibreOffice saves them. They reach it with no stored results, so it has to calculate. */
async function throughOffice(sheets) {
  const bare = sheets.map((sheet, index) => ({
    ...sheet,
    name: `S${index}`,
    rows: sheet.rows.map((row) =>
      row.map((cell) => (isFormula(cell) ? { ...cell, value: undefined } : cell)),
    ),
  }));
  const books = [];
  for (let start = 0; start < bare.length; start += SHEETS_IN_A_BOOK) {
    books.push(`${start}.xlsx`);
    writeFileSync(
      join(folder, books.at(-1)),
      await writeWorkbook(bare.slice(start, start + SHEETS_IN_A_BOOK)),
    );
  }
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'xlsx', '--outdir', 'out', ...books], {
    cwd: folder,
    stdio: 'pipe',
  });
  const saved = books.map((book) => readWorkbook(readFileSync(join(folder, 'out', book))));
  return (await Promise.all(saved)).flat();
}

/** Within what doubles lose over some hundred steps. */
const near = (value) =>
  typeof value === 'number' ? expect.closeTo(value, 11 - Math.log10(Math.max(1, Math.abs(value)))) : value;

async function expectRecalculated(plans) {
  const fights = plans
    .flatMap((plan) => plan.variants.map((variant) => ({ plan, variant, result: evaluate(plan, variant) })))
    .filter(({ result }) => result.verdict !== 'incomplete');
  const written = fights.map(({ plan, variant }, index) =>
    calculationSheet(plan, variant, index % 2 ? 'cs' : 'en'),
  );
  const saved = await throughOffice(written);
  expect(saved).toHaveLength(fights.length);
  for (const [position, { plan, variant, result }] of fights.entries()) {
    const { rows } = saved[position];
    const { hero, quest, ratio } = result;
    const which = `${position}: ${plan.name}, ${variant.id}`;
    expect(
      rows.slice(-7).map(({ cells }) => cells.slice(0, 2)),
      which,
    ).toEqual([
      ['U', near(hero.attack)],
      ['O', near(hero.defence)],
      ['U×O', near(hero.strength)],
      ['u', near(quest.attack)],
      ['o', near(quest.defence)],
      ['u×o', near(quest.strength)],
      [position % 2 ? 'Poměr' : 'Ratio', near(ratio ?? '–')],
    ]);
    // So does every step on the way, and every name is still the text that it was.
    for (const { index, cells } of rows) {
      const own = written[position].rows[index].map((cell) => near(isFormula(cell) ? cell.value : cell));
      expect(cells.slice(0, own.length), `${which}, row ${index + 1}`).toEqual(own);
    }
  }
  return fights.flatMap(({ result }) => [...result.steps.hero, ...result.steps.quest]);
}

test("the worked cases give the planner's figures", async () => {
  const cases = readdirSync(new URL('../fixtures/cases', import.meta.url))
    .filter((name) => !name.includes('.expected.'))
    .map((name) => loadCase(name.replace('.json', '')));
  const steps = await expectRecalculated(cases);
  expect(new Set(steps.map(({ type }) => type))).toEqual(new Set(EFFECT_TYPES));
});

test('seeded plans do, under every reading of the rules', async () => {
  const readings = everyReading(DEFAULT_RULES);
  const plans = fc
    .sample(smallPlans({ spells: 7 }), seeded(160))
    .map((plan, index) => ({ ...plan, rules: { ...plan.rules, ...readings[index % readings.length] } }));
  const steps = await expectRecalculated(plans);
  expect(new Set(steps.map(({ type }) => type))).toEqual(new Set(EFFECT_TYPES));
});

test('so do a quest with no monsters, points that cross zero, and names that look like formulas', async () => {
  const points = (id, figure) => owner(id, { type: 'hero-points', attack: figure, defence: 1 });
  const steps = await expectRecalculated([
    planOf({ groups: [] }),
    planOf({
      groups: ['=1+1', '007', '#N/A', ' 1.5 '].map((name, index) => group(`g${index}`, 1, 2, 3, { name })),
      items: [points('-x', -300), points('+x', 250)],
    }),
  ]);
  expect(steps.map(({ after }) => after.attack)).toEqual([0, 50]);
});
