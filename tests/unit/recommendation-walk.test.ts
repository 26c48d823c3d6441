// Random edits, pins, ticks, wins, losses, deletions and undos, with searches that end late or never.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finishSearch, mapRows, offersOf, open, settle } from './recommending.ts';
import { fightOf } from '../../src/core/fight.ts';
import { timesIn } from '../../src/core/plan.ts';
import { safetyOf } from '../../src/core/safety.ts';
import { prospectOf } from '../../src/core/victims.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { problemOf } from '../../src/io/problem.ts';
import { totalsIn } from '../../src/planner/recommendation.ts';
import { loseFight, winFight } from '../../src/state/edits/fights.ts';
import { changeGroup } from '../../src/state/edits/groups.ts';
import { addCast, markCast, removeCast, setWorn } from '../../src/state/edits/loadout.ts';
import { changeOwner } from '../../src/state/edits/owners.ts';
import { setHeroFigure, setSafety } from '../../src/state/edits/plan.ts';
import { changeQuest, duplicateQuest } from '../../src/state/edits/quests.ts';
import { removeRows } from '../../src/state/edits/rows.ts';
import { addVariant, chooseVariant, clearChoice } from '../../src/state/edits/variants.ts';
import { eveningTotals } from '../../src/planner/evening-totals.ts';
import { standingOf } from '../../src/planner/standing.ts';
import { current, library, show } from '../../src/ui/app-state.ts';
import { recommender } from '../../src/ui/recommendation/recommender.ts';
import { priced } from '../../src/ui/recommendation/use-offers.ts';
import { tonightColumn } from '../../src/ui/spells/tonight-column.ts';
import { resultOf as evaluate } from '../../src/planner/result.ts';
import { graded, gradeText } from '../../src/ui/wording/standing-text.ts';
import { seeded } from './arbitraries.ts';
import { bestEveningOf } from './asking.ts';
import { stockOf } from '../../src/planner/stock.ts';
import { endingOf, group, owner, planOf } from './helpers.ts';
import { plan } from './sheets.ts';

const DAY = '2026-01-02';
const boost = (id, attack, more) => owner(id, { type: 'hero-percent', attack, defence: 0 }, more);
const pick = (list, at) => list[at % list.length];

const START = planOf({
  spells: [
    boost('x', 30, { cost: 2, count: 3, maxPerFight: 2, stage: 'neutral' }),
    boost('y', 45, { cost: 3, count: 2 }),
    owner('z', { type: 'hero-points', attack: 25, defence: 0 }, { cost: 1, count: 2 }),
    owner('k', { type: 'kill-on-cast', percent: 12 }, { cost: 2 }),
  ],
  items: [boost('sword', 10, { slot: 'hand' }), boost('axe', 12, { slot: 'hand' }), boost('ring', 3)],
  quests: [100, 110, 120, 135].map((count, place) => ({
    id: `q${place}`,
    name: `q${place}`,
    reward: 1 + (place % 2),
    groups: [group('g', count, 1, 1)],
  })),
  variants: [{ id: 'v', name: '', quest: 'q0', spells: ['y', 'z'] }],
});

/** Each gives an edit, from the screen and a random number. */
const MOVES = {
  hero: (_, at) => setHeroFigure('attack', 70 + (at % 70)),
  count: ({ quest }, at) =>
    changeGroup({ quest: quest.id, id: 'g' }, { count: at % 9 ? 80 + (at % 60) : null }),
  reward: ({ quest }, at) => changeQuest(quest.id, { reward: at % 4 }),
  stock: (_, at) => changeOwner('spells', pick(plan().spells, at).id, { count: at % 5 }),
  keep: (_, at) => changeOwner('spells', pick(plan().spells, at).id, { keep: at % 2 || undefined }),
  limit: (_, at) => changeOwner('spells', pick(plan().spells, at).id, { maxPerFight: at % 3 }),
  chance: (_, at) => setSafety({ chance: pick([100, 100, 60], at) }),
  safety: (_, at) => setSafety({ allReadings: at % 2 === 0, reserve: pick([0, 2, 10], at) }),
  copy: ({ variant }) => addVariant(variant),
  add: ({ variant }, at) => addCast(variant, pick(plan().spells, at).id),
  drop: ({ variant }, at) => removeCast(variant, at % 3),
  wear: ({ variant }, at) => setWorn(variant, pick(plan().items, at).id, at % 2 === 0),
  pin: ({ variant }) => chooseVariant(variant),
  unpin: ({ quest }) => clearChoice(quest.id),
  tick({ evening, quest }, at) {
    const { variant } = evening.planOf(quest);
    return markCast(variant, at % (variant.spells.length + 1));
  },
  win: ({ variant }) => winFight(variant, endingOf(variant, DAY)),
  lose({ variant }) {
    const fates = standingOf(plan(), variant).answer?.groups;
    return (
      fates &&
      loseFight(variant, endingOf(variant, DAY), new Map(fates.map(({ id, killed }) => [id, killed])))
    );
  },
  duplicate: ({ quest }) => duplicateQuest(quest.id, true),
  deleteQuest: ({ quest }) => removeRows('quests', [quest.id]),
  deleteThing(_, at) {
    const list = pick(['spells', 'items', 'variants'], at);
    return plan()[list].length > 1 && removeRows(list, [pick(plan()[list], at).id]);
  },
};
const STEPS = [...Object.keys(MOVES), 'tick', 'unpin', 'offered', 'undo', 'undo', 'redo'];
const REFUSALS = ['not-free', 'not-owned', 'cast-too-often', 'already-cast'];

/** Reads Fight for each quest in turn, and checks the Map, Spells and the stock against it. */
function expectAgreement() {
  const { view } = library.store.getState();
  const [rows, held, recommended] = [mapRows(), [], []];
  let cost = 0;
  for (const [place, { id, cast = [], chosen, reward }] of plan().quests.entries()) {
    show({ questId: id });
    const [{ variant }, row] = [current(), rows[place]];
    const { answer, grade } = standingOf(plan(), variant);
    expect([variant.spells.slice(0, cast.length), chosen ?? variant.id]).toEqual([cast, variant.id]);
    const { status } = current().evening.planOf(plan().quests[place]);
    const isTonight = ['chosen', 'recommended'].includes(status) && (reward !== 0 || cast.length > 0);
    const taken = isTonight ? variant.spells : cast;
    held.push(...(chosen ? taken : cast));
    if (!chosen) recommended.push(...taken.slice(cast.length));
    cost += taken.reduce((sum, spell) => sum + plan().spells.find((each) => each.id === spell).cost, 0);
    // A scroll that it lacks is not spent, and no other quest's is counted twice.
    for (const { spell, missing } of isTonight ? stockOf(plan()).shortagesFor(variant) : [])
      cost -= spell.cost * missing;
    if (!answer || row.verdict.startsWith('Not tonight')) continue;
    const real = evaluate(plan(), variant);
    const prospect = prospectOf(fightOf(plan(), variant), safetyOf(plan()));
    expect([graded(prospect).grade, ...(chosen ? ['missing-scrolls'] : [])]).toContain(grade);
    expect(gradeText({ ...prospect, grade })).toContain(row.verdict.split(' | ')[0]);
    expect([row.cast.split(' | ')[0].replaceAll(' ✓', ''), row.cost]).toEqual([
      variant.spells.join(' → ') || 'no spells',
      String(real.cost),
    ]);
  }
  library.show(view);
  const { evening } = current();
  expect(eveningTotals(evening).cost).toBe(cost);
  for (const spell of plan().spells) {
    const [reserved, planned] = [timesIn(held, spell.id), timesIn(recommended, spell.id)];
    expect(planned).toBeLessThanOrEqual(Math.max(0, spell.count - reserved));
    expect(tonightColumn(evening).view({ owner: spell }).value).toBe(reserved + planned);
  }
}

/** With nothing chosen, a search that has ended shows as good an evening as one searched afresh. */
async function expectBest() {
  if (plan().quests.some(({ chosen }) => chosen)) return;
  const { reward, cost } = await bestEveningOf(plan(), { safety: safetyOf(plan()) });
  expect(totalsIn(current().evening.recommendation)).toEqual({ reward, cost });
}

function expectSpent({ plan: before, quest }, spent) {
  for (const [place, { id, count }] of before.spells.entries()) {
    expect(timesIn(spent.slice(quest.cast?.length), id)).toBeLessThanOrEqual(count);
    expect(plan().spells[place].count).toBe(Math.max(0, count - timesIn(spent, id)));
  }
}

function take(step, at) {
  const shown = current();
  const { planId, evening, quest, variant } = shown;
  if (step === 'undo' || step === 'redo') return library[step]();
  if (step === 'offered')
    return (
      quest &&
      offersOf(quest)
        .slice(0, 1)
        .forEach(({ change }) => priced(evening, change).take(''))
    );
  const edit = quest && MOVES[step](shown, at);
  try {
    if (edit) library.edit(planId, edit);
  } catch (error) {
    return expect(REFUSALS).toContain(problemOf(error).code);
  }
  const spent = edit && { win: variant.spells, lose: variant.spells, deleteQuest: quest.cast ?? [] }[step];
  return spent && expectSpent(shown, spent);
}

test('recommendations and spending stay within the stock, and Fight, the Map and Spells agree', async () => {
  const dice = fc.noBias(fc.nat(9999));
  const steps = fc.array(fc.tuple(dice, dice, dice, dice), { minLength: 20, maxLength: 20 });
  const walk = async (all) => {
    await open(START);
    for (const [step, at, where, patience] of all) {
      const quest = pick(plan().quests, where);
      if (quest && where % 3 > 0)
        show({ questId: quest.id, variantId: pick(current().evening.columnsOf(quest), at).id });
      take(pick(STEPS, step), at);
      expect(readPlanData(JSON.parse(JSON.stringify(plan())))).toEqual(plan());
      expectAgreement();
      // The search of an earlier plan ends, or this plan's starts, or it starts and ends.
      if (patience % 4 === 0) await finishSearch(expectAgreement);
      else if (patience % 4 === 1) recommender.update();
      else await settle(expectAgreement).then(expectBest);
      expectAgreement();
    }
  };
  await fc.assert(fc.asyncProperty(steps, walk), { ...seeded(40), endOnFailure: true });
});
