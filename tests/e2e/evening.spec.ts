import {
  appIn,
  caseOf,
  EXAMPLE_VERDICT,
  expect,
  expectNoSidewaysScroll,
  expectNoViolation,
  fixture,
  PHONE,
  test,
} from './app.ts';
import { castsOf, evenMap, onDesktopFirst, showQuest } from './screens.ts';

const MAP = 'Map of quests';

/** Fury wins any of the three, but Charm only Wood and Cave. One by one, Wood takes the Fury that Marsh needs. */
function tightMap() {
  const plan = evenMap();
  const against = { kinds: ['animal'] };
  plan.spells[1] = {
    id: 'Charm',
    name: 'Charm',
    cost: 5,
    count: 3,
    maxPerFight: 1,
    effects: [{ type: 'hero-percent', attack: 60, defence: 0, against }],
  };
  for (const quest of plan.quests.slice(0, 2)) quest.groups[0].kinds = against.kinds;
  return plan;
}

/** Forty quests that compete for one stock: too many to prove in the time. */
function slowMap() {
  const plan = JSON.parse(fixture('evening/evening-2.json').toString());
  plan.quests = [0, 1, 2, 3, 4].flatMap((copy) =>
    plan.quests.map((quest) => ({
      ...quest,
      id: `${quest.id}-${copy}`,
      groups: quest.groups.map((group) => ({ ...group, count: Math.ceil(group.count * (1 - copy / 20)) })),
    })),
  );
  for (const spell of plan.spells) spell.count *= 4;
  return plan;
}

function unchosenPlayer() {
  const plan = caseOf('player');
  for (const quest of plan.quests) delete quest.chosen;
  return plan;
}

const totals = (app) => app.page.locator('.evening .lead');
const rowOf = (app, name) =>
  app
    .grid(MAP)
    .getByRole('row')
    .filter({ has: app.page.getByText(name, { exact: true }) });
const toCast = (app) => app.region('In the game').locator('ol label');

/** By quest: the spells of its chosen variant. */
async function choices(app) {
  const { quests, variants } = await app.exported();
  return Object.fromEntries(
    quests.map(({ id, chosen }) => [id, variants.find((variant) => variant.id === chosen)?.spells.join()]),
  );
}

/** From the next load on, `window.searches` counts the evening's searches, and they fail while `window.isBroken`. */
const watchSearches = (page, isBroken = false) =>
  page.addInitScript((broken) => {
    Object.assign(window, { searches: 0, isBroken: broken });
    const { value: post } = Object.getOwnPropertyDescriptor(Worker.prototype, 'postMessage');
    Worker.prototype.postMessage = function (message) {
      const isEvening = message.name === 'recommend';
      if (isEvening) window.searches++;
      post.call(this, isEvening && window.isBroken ? { ...message, request: null } : message);
    };
  }, isBroken);

test('with no click and no solver every quest has a plan, and Fight, Map and Spells agree', async ({
  app,
  context,
}) => {
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url()));
  const plan = unchosenPlayer();
  await app.open(plan);
  await app.sheet('Map');
  await expect(totals(app)).toHaveText(
    /^Tonight: 5 of 5 quests, reward 5, cost [\d,]+\. Nothing is better\.$/,
  );
  const orders = [];
  for (const row of plan.quests.keys()) {
    await app.expectCell(MAP, row, 'Verdict', /^Sure win/);
    orders.push((await (await app.cell(MAP, row, 'Cast')).textContent()).split(' → '));
  }
  await app.sheet('Fight');
  for (const [row, { name }] of plan.quests.entries()) {
    await showQuest(app, name);
    await expect(toCast(app)).toHaveText(orders[row].map((spell, place) => `${place + 1} ${spell}`));
    await expect(app.verdict).toHaveText(
      name === 'Dračí sluj' ? 'Sure win, if Ohnivá zeď kills Koštěj, Bronzový bojovník' : 'Sure win 100%',
    );
  }
  await app.sheet('Spells');
  const needed = plan.spells.map(({ name }) => orders.flat().filter((spell) => spell === name).length);
  const column = await (await app.cell('Spells', 0, 'Tonight')).getAttribute('data-column');
  await expect(app.column('Spells', column)).toHaveText(needed.map((count) => String(count || '–')));
  expect(fetched.filter((url) => url.includes('.wasm'))).toEqual([]);
});

test('an edit on Fight searches only for what is on screen, and once for all orders of the same spells', async ({
  app,
  page,
}) => {
  await app.open(caseOf('player'));
  await expect(app.button('Take the safe win')).toBeVisible();
  await expect(app.answer).toContainText('2.9% more');
  await page.evaluate(() => {
    window.jobs = [];
    const { value: post } = Object.getOwnPropertyDescriptor(Worker.prototype, 'postMessage');
    Worker.prototype.postMessage = function (message) {
      const { name, request } = message;
      const hero = (request.fight ?? request.question).hero;
      if (hero.attack === 690)
        window.jobs.push(name === 'cheapestWins' ? `${name} of ${request.question.quests.length}` : name);
      post.call(this, message);
    };
  });
  await app.setHero('attack', '690');
  await expect
    .poll(() => page.evaluate(() => window.jobs.toSorted()))
    .toEqual(['betterOrder', 'cheapestWins of 1', 'gear', 'recommend', 'safety']);
  for (const [name, count] of Object.entries({
    Základ: 0,
    'Základ 2': 1,
    'Základ 3': 1,
    'Základ 4': 0,
    'Základ 5': 1,
  }))
    await expect(app.variant(name).getByRole('button', { name: /^Better order/ })).toHaveCount(count);
  await app.sheet('Map');
  await expect(app.grid(MAP).getByText(/^You also win for sure for/)).toHaveCount(3);
});

test('a new player imports his workbook, types names and counts, and reads what to cast and wear', async ({
  app,
}) => {
  await app.choose(app.button('Import'), 'player.xlsx', fixture('tables/player.xlsx'));
  await app.button('Import 87 rows').click();
  await app.setHero('attack', '680');
  await app.setHero('defence', '640');
  await app.button('Add a quest').click();
  await app.type('Gorge\n');
  await app.expectFocusOn('Monsters', 0, 'Monster');
  await app.type('Vlk\t480\nMedvěd\t50\n');
  await app.expectCell('Monsters', 1, 'Count', '50');
  await expect(app.answer.locator('.plan-mark')).toHaveText('Recommended');
  await expect(app.verdict).toHaveText('Sure win 100%');
  await expect(toCast(app).first()).toBeVisible();
  await expect(app.region('In the game').getByRole('term')).toHaveText(['Cast', 'Wear']);
  await expect(app.region('In the game').getByRole('definition').last()).toHaveText(/.+, .+/);
  expect((await app.exported()).variants).toEqual([]);
});

test('a reload and a second tab show the same recommendation, which is no part of the plan @slow', async ({
  app,
  page,
  context,
  site,
}) => {
  await app.open({ ...unchosenPlayer(), variants: [] });
  await expect(app.verdict).toHaveText('Sure win, if Ohnivá zeď kills Koštěj, Bronzový bojovník');
  await expect(app.answer.locator('.plan-mark')).toHaveText('Recommended');
  const seen = await app.region('In the game').textContent();
  const second = await context.newPage();
  for (const tab of [page, second]) {
    await watchSearches(tab);
    await (tab === page ? page.reload() : tab.goto(site.url));
    await expect(appIn(tab).region('In the game')).toHaveText(seen);
    await expect(appIn(tab).answer.locator('.plan-mark')).toHaveText('Recommended');
    expect((await appIn(tab).exported()).variants).toEqual([]);
    expect(await tab.evaluate(() => window.searches)).toBe(0);
  }
  const stored = await page.evaluate(() => Object.values(localStorage));
  const records = stored.filter(
    (text) => text.includes('quest-planner-record') && text.includes('Vlčí roklina'),
  );
  expect(records.map((text) => JSON.parse(text).plan.variants)).toEqual([[]]);
});

onDesktopFirst(() => {
  test('a quest that is left out says why, and can be fought first', async ({ app, page }) => {
    const plan = { ...evenMap(), variants: [] };
    plan.quests[0].reward = 3;
    plan.quests[1].reward = 2;
    await app.open(plan);
    await app.sheet('Map');
    await expect(totals(app)).toContainText('Tonight: 2 of 3 quests, reward 5, cost 6.');
    await expect(rowOf(app, 'Marsh')).toContainText(/Not tonight.*Needs Fury, which (Wood|Cave) uses\./);
    await expectNoViolation(page);
    await expectNoSidewaysScroll(page);
    await rowOf(app, 'Marsh').getByText('Fight this first').click();
    await expect(totals(app)).toContainText('Tonight: 2 of 3 quests, reward 4, cost 6.');
    await expect(rowOf(app, 'Marsh')).toContainText(/Sure win.*Fury/);
    await expect(rowOf(app, 'Cave')).toContainText('Not tonight');
    expect(await choices(app)).toEqual({ Marsh: 'Fury' });
  });
});

test('a failed search of the evening says so, and can be made again @slow', async ({ app, page }) => {
  await watchSearches(page, true);
  await page.reload();
  // A winning variant of the player's own would stay on the Map.
  await app.open({ ...tightMap(), variants: [] });
  await app.sheet('Map');
  await expect(page.locator('.evening')).toContainText('The search failed.');
  await app.expectCell(MAP, 0, 'Verdict', 'Not worked out');
  await page.evaluate(() => (window.isBroken = false));
  await app.button('Search again').click();
  await expect(totals(app)).toHaveText('Tonight: 3 of 3 quests, reward 3, cost 11. Nothing is better.');
  await expect(app.button('Search again')).toHaveCount(0);
});

test('a long search lets the advice through, ends by itself, and can be told to go on @slow', async ({
  app,
  page,
}) => {
  await app.open(slowMap());
  await expect(page.locator('.safety > :not(.stale) details')).toHaveCount(1);
  await app.sheet('Map');
  await expect(totals(app)).toContainText(/Tonight: [1-9]\d* of 40 quests.*Improving…/);
  await app.button('Search further').click();
  await expect(page.locator('.evening').getByRole('progressbar')).toBeVisible();
  await app.button('Cancel').click();
  await expect(page.locator('.evening')).toContainText('Not proved');
});

test('a sure win that rests on an unsure rule counts only if asked for, and says so @slow', async ({
  app,
}) => {
  const plan = tightMap();
  // The one animal is half of the strength, and few of the heads.
  plan.quests[0].groups = [
    { id: 'g', name: 'Bear', kinds: ['animal'], count: 1, attack: 50, defence: 50 },
    { id: 'h', name: 'Imp', count: 50, attack: 1, defence: 1 },
  ];
  await app.open(plan);
  await app.sheet('Map');
  await expect(totals(app)).toContainText('2 of 3 quests');
  await app.button('What would less safety give?').click();
  await app.button('one reading of the rules: reward 3, cost 11').click();
  for (const row of [0, 2]) await app.expectCell(MAP, row, 'Verdict', 'Sure win');
  await app.sheet('Fight');
  await expect(app.answer.locator('.doubt summary')).toHaveText(/the chance is 5\d(\.\d)?% to 100%/);
});

test('the rows of the Map are cards at 700 px @slow', async ({ app, page }) => {
  await page.setViewportSize({ width: 700, height: 900 });
  await app.open(unchosenPlayer());
  await app.sheet('Map');
  await expect(totals(app)).toContainText('Nothing is better.');
  await expect(app.grid(MAP).getByRole('columnheader')).toHaveCount(0);
  const card = rowOf(app, 'Dračí sluj');
  await expect(card).toContainText(/Sure win.*Cast.*→.*Wear.*Cost/);
  await card.scrollIntoViewIfNeeded();
  for (const cell of await card.getByRole('gridcell').all()) await expect(cell).toBeInViewport({ ratio: 1 });
  await expectNoSidewaysScroll(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('+ and − change the count of a scroll @slow', async ({ app }) => {
    await app.open(evenMap());
    await app.sheet('Spells');
    await app.button('Fury: one more').tap();
    await app.button('Rage: one less').tap();
    await expect(app.button('Rage: one less')).toBeDisabled();
    await expect(app.listed('Spells', 0, 'Tonight')).toHaveText(/^Tonight\s*2$/);
    expect((await app.exported()).spells.map(({ count }) => count)).toEqual([2, 0]);
  });
});

test('“+ Spell” lists the known spells before anything is typed @slow', async ({ app, page }) => {
  await app.open({ ...evenMap(), spells: [], variants: [] });
  await app.button('Add a spell').click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await expect(app.button(/^Fire Wall.*known, add to yours/)).toBeVisible();
});

test('an ability with blank figures is left out in one click @slow', async ({ app }) => {
  await app.heroPart('Abilities');
  await app.enter('Abilities', 2, 'Ability', 'Luck');
  await app.sheet('Fight');
  await expect(app.answer).toContainText('Luck: attack');
  await app.button('Leave it out').click();
  await expect(app.notice.last()).toContainText('Luck is left out: its level is now 0.');
  await expect(app.verdict).toHaveText(EXAMPLE_VERDICT);
});

test('insisting on a spell that cannot be cast says why @slow', async ({ app }) => {
  const plan = evenMap();
  plan.quests[1].chosen = 'vCave';
  await app.open(plan);
  await app.button('Cheapest win').click();
  const panel = app.region('Cheapest win');
  await panel.getByText('Spells to use in any case').click();
  await panel.getByRole('button', { name: 'Fury', exact: true }).click();
  await expect(panel).toContainText('Fury cannot be cast: no scroll is free (1 reserved for Cave).');
});

test('a link and a workbook do not carry Recommended, which is worked out again @slow', async ({
  app,
  page,
  browser,
}) => {
  const plan = evenMap();
  await app.open({ ...plan, quests: [plan.quests[0]], variants: [] });
  await expect(toCast(app)).toHaveText(['1 Fury']);
  const workbook = await app.downloadBytes(() => app.menu('Export', 'Excel workbook'));
  await app.button('Share').click();
  const field = page.getByRole('textbox', { name: 'Link' });
  await expect(field).toHaveValue(/#/);
  const link = await field.inputValue();
  await app.press('Escape');
  expect((await app.exported()).variants).toEqual([]);

  const other = appIn(await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' }));
  await other.page.goto(link);
  await expect(toCast(other)).toHaveText(['1 Fury']);
  expect((await other.exported()).variants).toEqual([]);
  await other.page.close();

  await app.choose(app.button('Import'), 'even.xlsx', workbook);
  await page.getByLabel('Import into').selectOption('a new plan');
  await app.button(/^Import \d+ rows/).click();
  await expect(castsOf(app.variant('Recommended'))).toHaveText(['Fury']);
  expect((await app.exported()).variants).toEqual([]);
});
