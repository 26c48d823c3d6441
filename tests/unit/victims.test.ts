// Whom Fire Wall kills is a guess until the player has said who died.
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { mapRows, open, settle } from './recommending.ts';
import { samplePlan } from '../../src/catalog/sample.ts';
import { fightOf } from '../../src/core/fight.ts';
import { compareSafeOdds, DEFAULT_SAFETY, safeOddsOf } from '../../src/core/safety.ts';
import { guessesIn, isReported, showsVictims, victimsOf } from '../../src/core/victims.ts';
import { evaluate } from '../../src/index.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { InputError } from '../../src/io/problem.ts';
import { writePlanWorkbook } from '../../src/io/tables/export/plan-workbook.ts';
import { readTableFile } from '../../src/io/tables/table-file.ts';
import { standingOf } from '../../src/planner/standing.ts';
import { loseFight } from '../../src/state/edits/fights.ts';
import { reportKills } from '../../src/state/edits/groups.ts';
import { markCast } from '../../src/state/edits/loadout.ts';
import { setHeroFigure } from '../../src/state/edits/plan.ts';
import { current } from '../../src/ui/app-state.ts';
import { editOrThrow } from '../../src/ui/editing.ts';
import { gradeText, otherwiseText } from '../../src/ui/wording/standing-text.ts';
import { seeded, smallPlans } from './arbitraries.ts';
import { cheapest } from './asking.ts';
import { endingOf, loadCase, problemFrom } from './helpers.ts';
import { imported } from './importing.ts';
import { plan, variant } from './sheets.ts';

const edit = (change) => editOrThrow(current().planId, change);
const standing = () => standingOf(plan(), variant());
const asked = () =>
  victimsOf(plan(), plan().quests[0], 'wall').map(({ killed, most }) => `${killed} of ${most}`);
const report = (...counts) =>
  edit(
    reportKills('q', 'wall', new Map(plan().quests[0].groups.map(({ id }, place) => [id, counts[place]]))),
  );

describe('in the example, with a spare scroll', () => {
  const spare = {
    id: 'spare',
    name: 'Spare',
    stage: 'other',
    cost: 9,
    count: 1,
    maxPerFight: 1,
    anointing: 0,
  };
  beforeEach(() => {
    const sample = samplePlan('en');
    return open({
      ...sample,
      spells: [...sample.spells, { ...spare, effects: [{ type: 'hero-percent', attack: 50, defence: 50 }] }],
    });
  });

  test('the win names its condition, and the result without it', () => {
    expect([gradeText(standing()), otherwiseText(standing())]).toEqual([
      'Sure win, if Fire Wall kills Bronze Warrior, Little Eyes',
      'If it kills nobody: sure loss, −40.7%.',
    ]);
    expect(mapRows()[0].verdict).toBe('Sure win, if Fire Wall kills Bronze Warrior, Little Eyes');
    expect(evaluate(plan(), 'wall-first').condition).toEqual({
      victims: [{ spell: 'wall', groups: ['bronze', 'eyes'] }],
      otherwise: 'sure-loss',
    });
  });

  test('a win that holds without the victims is a plain one', () => {
    edit(setHeroFigure('attack', 5000));
    expect(standingOf(plan(), plan().variants[0]).grade).toBe('sure-win');
  });

  test('confirming the ticks makes the win sure, and leaves the list as it is', async () => {
    edit(markCast(variant(), 1));
    expect([standing().grade, asked()]).toEqual(['sure-if', ['0 of 81', '0 of 68', '92 of 92', '71 of 71']]);
    report(0, 0, 92, 71);
    await settle();
    expect([standing().grade, plan().quests[0].chosen]).toEqual(['sure-win', 'wall-first']);
  });

  test('half of a group is stored as fact, the rest is planned again, and a correction does so once more', async () => {
    edit(markCast(variant(), 1));
    report(0, 0, 46, 71);
    await settle();
    expect([standing().grade, standing().answer.groups[2], asked()[2]]).toEqual([
      'sure-win',
      expect.objectContaining({ killed: 46, left: 46 }),
      '46 of 92',
    ]);
    expect(variant().spells).toContain('spare');
    expect(readPlanData(JSON.parse(JSON.stringify(plan()))).quests).toEqual(plan().quests);
    report(81, 0, 0, 0);
    await settle();
    expect([variant().spells, plan().quests[0].groups.map(({ marks }) => marks)]).toEqual([
      ['wall'],
      [['wall'], undefined, undefined, undefined],
    ]);
  });

  test('the report comes back from the exported workbook, and outlasts one from before it', async () => {
    const sheetsOf = async () => readTableFile(await writePlanWorkbook(plan(), plan().variants[0]));
    const killsOf = ({ quests }) => quests[0].groups.map(({ killedBy }) => killedBy?.[0].count);
    edit(markCast(variant(), 1));
    const earlier = await sheetsOf();
    report(0, 0, 46, 71);
    expect(killsOf(imported(await sheetsOf()).plan)).toEqual([0, 0, 46, 71]);
    expect(killsOf(imported(earlier, { into: plan() }).plan)).toEqual([0, 0, 46, 71]);
  });

  test.each([
    ['an untick', () => markCast(variant(), 0)],
    [
      'a loss',
      () =>
        loseFight(
          variant(),
          endingOf(variant(), '2012-03-31'),
          new Map(standing().answer.groups.map(({ id, killed }) => [id, killed])),
        ),
    ],
  ])('after %s, a group that mostly survived the spell is no guessed victim', async (_, next) => {
    edit(markCast(variant(), 1));
    report(5, 34, 92, 71);
    await settle();
    edit(next());
    expect(
      plan()
        .quests[0].groups.slice(0, 2)
        .map(({ marks }) => marks),
    ).toEqual([undefined, undefined]);
  });

  test('the report goes with the cast, and none is taken before it or beyond the count', () => {
    expect(problemFrom(() => report(0, 0, 92, 71)).code).toBe('changed');
    edit(markCast(variant(), 1));
    expect(() => report(0, 0, 93, 71)).toThrow(InputError);
    report(0, 0, 92, 71);
    edit(markCast(variant(), 0));
    expect([standing().grade, isReported(plan().quests[0].groups, 'wall')]).toEqual(['sure-if', false]);
  });
});

test('the player’s dragons are recommended with Fire Wall first', async () => {
  const player = loadCase('player');
  await open({ ...player, quests: player.quests.map(({ chosen: _chosen, ...quest }) => quest) });
  expect(mapRows()[0].cast).toMatch(/^Ohnivá zeď → /);
});

test('no proposed order could have a spell with guessed victims first and be no worse', () => {
  const property = fc.property(smallPlans({ items: 1 }), (each) => {
    const { spells, items, odds } = cheapest(each, { safety: DEFAULT_SAFETY });
    const fight = fightOf(each, { quest: 'q', spells, items });
    const guessed = guessesIn(fight)
      .map(({ spell }) => spell)
      .filter(showsVictims);
    fc.pre(guessed.length === 1 && spells.length > 1);
    const first = [guessed[0], ...fight.spells.toSpliced(fight.spells.indexOf(guessed[0]), 1)];
    const isNoWorse = compareSafeOdds(safeOddsOf({ ...fight, spells: first }, DEFAULT_SAFETY), odds) >= 0;
    expect(spells[0] === guessed[0].id).toBe(isNoWorse);
  });
  fc.assert(property, { ...seeded(15), maxSkipsPerRun: 1000 });
});
