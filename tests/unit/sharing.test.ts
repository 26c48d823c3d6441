import { describe, expect, test } from 'vitest';
import { readPlanData } from '../../src/io/plan-data.ts';
import { applyEdit } from '../../src/state/apply.ts';
import { setHeroFigure } from '../../src/state/edits/plan.ts';
import { addSharedVariant } from '../../src/state/edits/shared-fight.ts';
import { helpfulSpells, matchingQuest, ownPlans, sharedFight, shownBy } from '../../src/state/sharing.ts';
import { standingOf } from '../../src/planner/standing.ts';
import { variantsOf } from '../../src/planner/variants.ts';
import { group, loadCase, owner, planOf, resultOf } from './helpers.ts';
import { Browser } from './tabs.ts';

const boost = (attack, more) => ({ type: 'hero-percent', attack, ...more });
const spells = [
  owner('cast', boost(30)),
  owner('weak', boost(5)),
  owner('strong', boost(50)),
  owner('idle', boost(50, { against: { kinds: ['astral'] } })),
  owner('gone', boost(50), { count: 0 }),
];
const sender = planOf({ spells, variants: [{ id: 'v', name: 'Mine', quest: 'q', spells: ['cast'] }] });

test('a fight carries the free scrolls that could help, the strongest first', () => {
  const [variant] = sender.variants;
  expect(helpfulSpells(sender, variant)).toEqual(['strong', 'weak']);
  const sent = readPlanData(sharedFight(sender, variant, ['strong', 'weak']));
  expect(sent.spells.map(({ id }) => id)).toEqual(['cast', 'weak', 'strong']);
});

test('every variant of a real plan arrives with the grade and the ratio that its sender saw', () => {
  const player = loadCase('player');
  const seen = (plan, variant) => {
    const { grade, answer } = standingOf(plan, variant);
    return [grade, answer.ratio];
  };
  for (const variant of player.variants) {
    const sent = readPlanData(sharedFight(player, variant, helpfulSpells(player, variant)));
    expect(seen(sent, sent.variants[0])).toEqual(seen(player, variant));
  }
});

test('a fight arrives with what is cast on its quest, and opens on its variant', () => {
  const plan = { ...sender, quests: [{ ...sender.quests[0], cast: ['weak'] }] };
  const sent = readPlanData(JSON.parse(JSON.stringify(sharedFight(plan, variantsOf(plan, 'q')[0], []))));
  expect(sent).toMatchObject({ quests: [{ cast: ['weak'] }], variants: [{ spells: ['weak', 'cast'] }] });
  expect(shownBy(sent)).toEqual({ quest: 'q', variant: 'v' });
});

test('a quest matches by its figures, whatever its monsters are called', () => {
  const match = (count) =>
    matchingQuest(planOf({ groups: [group('vlci', count, 1, 1)] }), sender.quests[0])?.id;
  expect([match(100), match(101)]).toEqual(['q', undefined]);
});

test("an added variant casts the receiver's own scrolls, and one that he lacks is not free", () => {
  const receiver = planOf({ spells: [owner('own', boost(10), { name: 'CAST' })] });
  const added = (variant) =>
    readPlanData(applyEdit(receiver, addSharedVariant('q', sender, variant, [])).plan);
  const plan = added(sender.variants[0]);
  expect(plan.variants[1]).toMatchObject({ name: 'Mine', spells: ['own'] });
  expect(resultOf(plan, plan.variants[1].id).ratio).toBe(1.1);
  const lacking = added({ ...sender.variants[0], spells: ['strong'] });
  expect(standingOf(lacking, lacking.variants[1]).grade).toBe('missing-scrolls');
});

describe('a plan that came from a link', () => {
  const offered = ({ state }) => ownPlans(state).map(({ plan }) => plan.name);
  function setUp() {
    const browser = new Browser();
    const tab = browser.openTab();
    tab.library.add({ ...sender, name: 'Own' });
    tab.library.add({ ...sender, name: 'Sent' }, { fromLink: true });
    return { browser, tab };
  }

  test("is not offered as the player's own, in this tab or after a reload", () => {
    const { browser, tab } = setUp();
    expect([offered(tab), offered(browser.reload(tab))]).toEqual([["Dragon's Lair", 'Own'], ['Own']]);
  });

  test('is not offered after it is deleted and brought back', () => {
    const { browser, tab } = setUp();
    tab.library.remove(tab.planId);
    const next = browser.openTab();
    next.library.restore(next.state.deleted[0].entry.id);
    expect([next.state.entries.length, offered(browser.reload(next))]).toEqual([2, ['Own']]);
  });

  test('is offered in every tab once it is edited, until the edit is undone', () => {
    const { browser, tab } = setUp();
    const other = browser.openTab();
    tab.edit(setHeroFigure('attack', 1));
    other.library.sync();
    expect([offered(tab)[0], offered(other)]).toEqual(['Sent', ['Own', 'Sent']]);
    tab.library.undo();
    expect(offered(browser.reload(tab))).toEqual(['Own']);
  });
});
