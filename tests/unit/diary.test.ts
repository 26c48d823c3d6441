import { describe, expect, test } from 'vitest';
import { isLogged } from '../../src/advice/game-log.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { upgrade } from '../../src/io/upgrade.ts';
import { applyEdit } from '../../src/state/apply.ts';
import { changeLine } from '../../src/state/edits/diary.ts';
import { loseFight, winFight } from '../../src/state/edits/fights.ts';
import { variantsOf } from '../../src/planner/variants.ts';
import { endingOf, group, loadCase, owner, planOf, problemFrom, rawCase } from './helpers.ts';

const DAY = '2026-01-02';
const edited = (plan, edit) => readPlanData(applyEdit(plan, edit).plan);

// Of 200 monsters, 20 die by a spell, and 9 of the other 180 flee.
const plan = planOf({
  groups: [group('g', 200, 1, 1)],
  spells: [
    owner('fear', { type: 'flee', percent: 5 }, { count: 3, cost: 2 }),
    owner('stones', { type: 'kill-before-fight', percent: 10 }, { cost: 0.5 }),
  ],
  items: [owner('ring', { type: 'hero-percent', attack: 5 })],
});
const [variant] = plan.variants;
const lose = (kills) => edited(plan, loseFight(variant, endingOf(variant, DAY), new Map([['g', kills]])));

test('a win spends the scrolls, takes the quest off the map, notes the gear and writes a line', () =>
  expect(edited(plan, winFight(variant, endingOf(variant, DAY)))).toMatchObject({
    quests: [],
    variants: [],
    spells: [{ count: 2 }, { count: 0 }],
    worn: ['ring'],
    diary: [{ name: 'Quest', date: DAY, outcome: 'won', spells: ['fear', 'stones'], cost: 2.5 }],
  }));

describe('a loss', () => {
  test('110 killed and 9 fled leave 81, and the scrolls are spent', () =>
    expect(lose(110)).toMatchObject({
      quests: [{ groups: [{ count: 81 }] }],
      spells: [{ count: 2 }, { count: 0 }],
      diary: [{ outcome: 'lost' }],
    }));

  test('the log counts, even where the spells should have killed more', () =>
    expect(lose(19).quests[0].groups[0].count).toBe(172));

  test('with all 191 killed the quest leaves the map', () =>
    expect(lose(191)).toMatchObject({ quests: [], variants: [] }));

  test.each([
    [-1, 'too-small'],
    [192, 'too-large'],
    [20.5, 'not-whole'],
  ])('%d kills are refused as %s', (kills, code) => expect(problemFrom(() => lose(kills)).code).toBe(code));
});

describe('a fight whose casting began in another variant', () => {
  const begun = { ...variant, id: 'begun', spells: ['stones'], alreadyCast: 1 };
  const fought = { ...variant, spells: ['fear'] };
  const elsewhere = { ...fought, id: 'elsewhere', quest: 'r', alreadyCast: 1 };
  const before = upgrade({
    ...plan,
    quests: [...plan.quests, { ...plan.quests[0], id: 'r' }],
    variants: [fought, begun, elsewhere],
  });
  const [shown] = variantsOf(before, 'q');

  test('spends the scrolls that were cast there too, and the diary has the order really cast', () =>
    expect(edited(before, winFight(shown, endingOf(shown, DAY)))).toMatchObject({
      spells: [{ count: 2 }, { count: 0 }],
      diary: [
        { spells: ['stones', 'fear'], cost: 2.5, plan: { variants: [{ spells: ['stones', 'fear'] }] } },
      ],
    }));

  test("leaves no cast on a lost quest, and keeps another quest's", () => {
    const { quests } = edited(before, loseFight(shown, endingOf(shown, DAY), new Map([['g', 110]])));
    expect(quests.map(({ cast }) => cast)).toEqual([undefined, ['fear']]);
  });
});

test('a log that is added later, or corrected, spends nothing', () => {
  const lost = lose(110);
  const sides = (figure) => ({
    hero: { attack: figure, defence: figure },
    quest: { attack: figure, defence: figure },
  });
  const log = (before, total) =>
    edited(before, changeLine(before.diary[0].id, { totals: sides(total), luck: sides(0) }));
  const corrected = log(log(lost, 100), 105);
  expect([lost, corrected].map((each) => isLogged(each.diary[0]))).toEqual([false, true]);
  expect(corrected).toEqual({ ...lost, diary: [{ ...lost.diary[0], totals: sides(105), luck: sides(0) }] });
});

test('a fight kept by an earlier release is a line too, before the new ones', () => {
  const player = loadCase('player');
  const { diary } = edited(player, winFight(player.variants[0], endingOf(player.variants[0], DAY)));
  expect(diary.map(({ id, date }) => [id, date])).toEqual([
    [rawCase('player').fights[0].id, undefined],
    [expect.any(String), DAY],
  ]);
});

test('a full diary gives up its oldest line without a log or a note, and says so', () => {
  const line = { name: '', date: DAY, outcome: 'won', spells: [], cost: 0 };
  const diary = Array.from({ length: 2000 }, (_, place) => ({
    ...line,
    id: `l${place}`,
    ...(place === 0 && { note: 'mine' }),
  }));
  const { plan: after, report } = applyEdit({ ...plan, diary }, winFight(variant, endingOf(variant, DAY)));
  expect([after.diary.length, after.diary[0].id, after.diary[1].id]).toEqual([2000, 'l0', 'l2']);
  expect(report.remarks).toContainEqual({ code: 'diary-full' });
});
