// The page, the command and the package give the same answers.
import fc from 'fast-check';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { open } from './recommending.ts';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eveningCommand } from '../../src/cli/evening-command.ts';
import { cheapestCommand, evaluateCommand, orderCommand } from '../../src/cli/plan-commands.ts';
import { upgradesCommand } from '../../src/cli/upgrades-command.ts';
import { reachesChance } from '../../src/core/judgement.ts';
import { findRow } from '../../src/core/plan.ts';
import { evaluate, readPlan } from '../../src/index.ts';
import { JOBS } from '../../src/jobs/jobs.ts';
import { eveningTotals, isWon } from '../../src/planner/evening-totals.ts';
import { isEnough, standingOf } from '../../src/planner/standing.ts';
import { variantsOf } from '../../src/planner/variants.ts';
import { shownOrderRequest, wishedRequest } from '../../src/ui/answer/searches/searches.ts';
import { current, show } from '../../src/ui/app-state.ts';
import { seeded } from './arbitraries.ts';
import { group, owner, planOf } from './helpers.ts';
import { scarcePlans } from './scarce-plans.ts';

const folder = mkdtempSync(join(tmpdir(), 'quest-planner-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs a command in this process, and gives its JSON and its warnings. */
async function run(command, plan, options = {}) {
  const file = join(folder, 'plan.json');
  writeFileSync(file, JSON.stringify(plan));
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  try {
    await command(file, { json: true, seconds: 60, ...options });
    const [printed, warnings] = spies.map(({ mock }) => mock.calls.map(([text]) => text).join(''));
    return { ...JSON.parse(printed), warnings };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** The command gives a win's condition under a key of its own. */
const gradeOn = (plan, variant) => standingOf(plan, variant).grade.replace('sure-if', 'sure-win');

async function expectSameQuest(plan, quest) {
  show({ questId: quest.id, variantId: `own ${quest.id}` });
  const shown = current();
  const { cost, reached, odds } = JOBS.cheapest(wishedRequest(shown));
  const found = await run(cheapestCommand, plan, { quest: quest.id });
  expect(found).toMatchObject({ cost, reached, proved: true });
  expect(found.spells.slice(0, quest.cast?.length ?? 0)).toEqual(quest.cast ?? []);
  const saved = { id: 'found', name: '', quest: quest.id, spells: found.spells, items: found.items };
  expect([standingOf(shown.plan, saved).obstacle, gradeOn(shown.plan, saved)]).toEqual([
    null,
    found.result.standing,
  ]);
  expect(isEnough(shown.plan, saved)).toBe(reachesChance(odds.withReserve, plan.chance));

  const { spells } = JOBS.order(shownOrderRequest(shown));
  expect(await run(orderCommand, plan, { variant: shown.variant.id })).toMatchObject({ spells });
}

test('on random plans with casts, pins and scarce scrolls', async () => {
  const property = fc.asyncProperty(scarcePlans, async (plan) => {
    await open(plan);
    const { evening } = current();
    const grades = plan.quests.map(({ id }) => gradeOn(evening.plan, variantsOf(evening.plan, id)[0]));
    expect((await run(evaluateCommand, plan)).variants.map(({ standing }) => standing)).toEqual(grades);
    expect(plan.variants.map(({ id }) => evaluate(plan, id).standing)).toEqual(grades);
    expect(plan.variants.map((variant) => evaluate(plan, variant).standing)).toEqual(grades);

    const { reward, cost } = eveningTotals(evening);
    const planned = await run(eveningCommand, plan);
    expect(planned).toMatchObject({ reward, cost, proved: true });
    for (const quest of evening.plan.quests.filter(({ chosen }) => chosen))
      expect(findRow(planned.quests, quest.id)?.spells).toEqual(
        isWon(evening, quest) ? evening.planOf(quest).variant.spells : undefined,
      );
    expect((await run(upgradesCommand, plan)).now).toEqual({ reward, cost, proved: true });

    for (const quest of plan.quests) await expectSameQuest(plan, quest);
  });
  await fc.assert(property, seeded(100));
}, 300_000);

describe('with the one Bless cast on quest A', () => {
  const quest = (id, more) => ({ id, name: id, groups: [group('g', 100, 1, 1)], ...more });
  const plan = planOf({
    spells: [owner('bless', { type: 'hero-percent', attack: 50 }, { name: 'Bless' })],
    quests: [quest('A', { cast: ['bless'] }), quest('B'), quest('C', { groups: [] })],
    variants: [
      { id: 'a', name: 'a', quest: 'A' },
      { id: 'b', name: 'b', quest: 'B', spells: ['bless'] },
      { id: 'c', name: 'c', quest: 'C' },
    ],
  });

  test('evaluate carries A on, and warns that B lacks the scroll', async () => {
    const { variants, warnings } = await run(evaluateCommand, plan);
    expect(variants.map(({ verdict, standing }) => [verdict, standing])).toEqual([
      ['sure-win', 'sure-win'],
      ['sure-win', 'missing-scrolls'],
      ['sure-win', 'incomplete'],
    ]);
    expect(warnings).toContain('Warning, b: Bless needs 1, own 1, 1 cast on A.');
  });

  test('no search casts it again', async () => {
    expect(await run(cheapestCommand, plan, { quest: 'B' })).toMatchObject({ reached: false, spells: [] });
    expect(await run(eveningCommand, plan)).toMatchObject({
      reward: 1,
      cost: 1,
      quests: [{ id: 'A', spells: ['bless'] }],
      unfought: ['B', 'C'],
    });
  });

  test('the plan’s chance counts, unless a flag overrides it', async () => {
    const relaxed = { ...plan, chance: 20 };
    expect((await run(eveningCommand, relaxed)).reward).toBe(2);
    expect((await run(eveningCommand, relaxed, { chance: 100 })).reward).toBe(1);
  });

  test('the package judges a variant of the caller’s beside what is reserved, and changes no argument', () => {
    const reserved = readPlan({ ...plan, quests: [quest('A'), quest('B', { chosen: 'b' }), quest('C')] });
    const before = structuredClone(reserved);
    const standings = ['A', 'B'].map(
      (id) => evaluate(reserved, { id: 'x', name: '', quest: id, spells: ['bless'] }).standing,
    );
    expect([standings, reserved]).toEqual([['missing-scrolls', 'sure-win'], before]);
  });
});
