import { slowPlan } from '../browsers/plans.ts';
import { caseOf, EXAMPLE_CONDITION, EXAMPLE_VERDICT, expect, test } from './app.ts';
import { pinVariant } from './screens.ts';

test('the losing dragon order is flagged, and the suggestion makes it a sure win', async ({ app }) => {
  const flag = app.variant('Dragon Slayer first').getByRole('button', { name: 'Better order +34.7%' });
  await expect(flag).toHaveAttribute('title', 'chance 100%');
  await flag.click();
  await expect(app.verdict).toHaveText('Likely loss 24.6%');
  await expect(app.region('Best order').getByRole('status')).toContainText('Proved');
  await expect(app.region('Best order').getByRole('listitem')).toHaveText([
    'Fire Wall before Dragon Slayer ×1.35',
  ]);
  await app.button('Use this order').click();
  await expect(app.verdict).toHaveText(EXAMPLE_VERDICT);
  await app.press('Control+z');
  await expect(app.verdict).toHaveText('Likely loss 24.6%');
});

test('the cheapest win leaves a kept scroll alone, goes stale on an edit, and a point becomes a variant', async ({
  app,
}) => {
  await app.button('Cheapest win').click();
  const panel = app.region('Cheapest win');
  await expect(panel).toContainText('cost 4');
  await expect(panel.locator('figure .chip')).toHaveText([
    `2 buys 87.6%, ${EXAMPLE_CONDITION}`,
    `3 buys a sure win, without the reserve, ${EXAMPLE_CONDITION}`,
    `4 buys a sure win, ${EXAMPLE_CONDITION}`,
  ]);
  await panel.locator('.point').first().click();
  await expect(app.verdict).toHaveText(`Uncertain 87.6% ${EXAMPLE_CONDITION}`);
  await app.menu(app.variant('Fire Wall first').getByRole('button', { name: 'Menu: Strongman' }), 'Keep one');
  await app.button('Search again').click();
  await expect(panel).toContainText('it would take 2% more attack and defence.');
  await app.setHero('attack', '700');
  await expect(panel.getByRole('status')).toContainText('Out of date');
  await expect(app.button('Add as a variant')).toBeDisabled();
  await app.button('Search again').click();
  await expect(panel).toContainText('cost 2');
});

test('spells cast already keep their places in the cheapest win', async ({ app }) => {
  const plan = caseOf('guide-fire-wall');
  plan.hero.attack = 700;
  plan.variants = [{ ...plan.variants[0], spells: ['slayer'] }];
  await app.open(plan);
  await pinVariant(app, 'wall-first');
  await app.region('In the game').getByRole('checkbox', { name: 'Zabíječ draků' }).check();
  await app.button('Cheapest win').click();
  await app.region('Cheapest win').getByRole('button', { name: 'Choose for this quest' }).click();
  const { quests, variants } = await app.exported();
  expect(quests[0].cast).toEqual(['slayer']);
  expect(variants.find(({ id }) => id === quests[0].chosen).spells).toEqual([
    'slayer',
    'wall',
    'strong',
    'escort',
  ]);
});

test('the sheet takes typing during a long search, which stops once its question has changed @slow', async ({
  app,
}) => {
  await app.open(slowPlan());
  await app.menu('Menu: Monsters', 'More columns');
  await app.button('Cheapest win').click();
  const panel = app.region('Cheapest win');
  await expect(panel).toContainText(/best so far.*cost \d+/);
  await app.enter('Monsters', 0, 'Count', '999');
  await app.expectCell('Monsters', 0, 'Killed', '999');
  await expect(panel.getByRole('status')).toContainText('Out of date');
  await expect(panel.getByRole('progressbar')).toBeHidden();
  await expect(app.page.locator('.safety > :not(.stale) details')).toHaveCount(1);
  await app.press('Control+z');
  await expect(panel.getByRole('status')).toContainText('Cancelled, so not proved.');
});

/** A search for the cheapest win then gives its real answer, changed as given, as its progress, and never ends. */
function stallCheapest(page, change) {
  return page.evaluate((changed) => {
    const { value: post } = Object.getOwnPropertyDescriptor(Worker.prototype, 'postMessage');
    Worker.prototype.postMessage = function (message) {
      if (message.name === 'cheapest') {
        Worker.prototype.postMessage = post;
        window.sent = message.request;
        const { onmessage } = this;
        this.onmessage = ({ data }) =>
          data.isFinal && onmessage({ data: { isFinal: false, answer: { ...data.answer, ...changed } } });
      }
      post.call(this, message);
    };
  }, change);
}

test('an unproved answer says how far off it can be, and draws the chart so far', async ({ app, page }) => {
  await stallCheapest(page, { proved: false, isLadderProved: false, leastCost: 3 });
  await app.button('Cheapest win').click();
  const panel = app.region('Cheapest win');
  const told = /Nothing under 3 wins for sure.*2 buys 87.6%.*The chart is not complete/;
  await expect(panel).toContainText(told);
  await app.button('Cancel').click();
  await expect(panel.getByRole('status')).toContainText('Cancelled, so not proved.');
  await expect(panel).toContainText(told);
  await expect(panel.locator('.point')).toHaveCount(3);
});

test("a search starts from the quest's variants, and stays fresh when its answer joins them @slow", async ({
  app,
  page,
}) => {
  await stallCheapest(page, {});
  await app.button('Cheapest win').click();
  const panel = app.region('Cheapest win');
  await panel.locator('.point').first().click();
  await expect(app.verdict).toHaveText(`Uncertain 87.6% ${EXAMPLE_CONDITION}`);
  await expect(panel.getByRole('status')).toContainText('Proved');
  await expect(panel.getByRole('progressbar')).toBeVisible();
  const { variants } = await app.exported();
  expect(await page.evaluate(() => window.sent.known)).toEqual(
    variants.slice(0, 2).map(({ spells, items }) => ({ spells, items })),
  );
});

test('an answer that was cut short is not offered in place of a better chosen variant @slow', async ({
  app,
  page,
}) => {
  const plan = caseOf('guide-fire-wall');
  // Enough for the reserve.
  plan.hero.attack = 580;
  plan.quests[0].chosen = plan.variants[0].id;
  await app.open(plan);
  await stallCheapest(page, { proved: false, cost: 9 });
  await app.button('Cheapest win').click();
  const panel = app.region('Cheapest win');
  await expect(panel).toContainText('is better than this, so it stays');
  await expect(panel.locator('footer button')).toHaveText(['Add as a variant']);
});

test('a worker that dies without a word is reported and replaced', async ({ app, page }) => {
  await page.clock.install();
  await page.reload();
  await page.evaluate(() => {
    const { value: post } = Object.getOwnPropertyDescriptor(Worker.prototype, 'postMessage');
    Worker.prototype.postMessage = function (message) {
      if (message.name !== 'cheapest') return post.call(this, message);
      Worker.prototype.postMessage = post;
      return this.terminate();
    };
  });
  await app.button('Cheapest win').click();
  const panel = app.region('Cheapest win');
  await expect(panel.getByRole('progressbar')).toBeVisible();
  await page.clock.runFor(36_000);
  await expect(panel.getByRole('status')).toContainText('The search failed.');
  await panel.getByRole('button', { name: 'Search again' }).click();
  await expect(panel).toContainText(/Proved.*cost 4/);
});

test('advice that fails is reported @slow', async ({ app, page }) => {
  await page.addInitScript(() => {
    const { value: post } = Object.getOwnPropertyDescriptor(Worker.prototype, 'postMessage');
    Worker.prototype.postMessage = function (message) {
      post.call(this, message.name === 'safety' ? { ...message, request: null } : message);
    };
  });
  await page.reload();
  await expect(app.notice).toContainText('Some advice could not be worked out.');
});

test('an answer that the plan has no room for is refused, not reported as saved @slow', async ({ app }) => {
  const plan = caseOf('guide-fire-wall');
  plan.variants = Array.from({ length: 1000 }, (_, index) => ({ id: `v${index}`, name: '', quest: 'q' }));
  await app.open(plan);
  await app.button('Cheapest win').click();
  await app.button('Add as a variant').click();
  await expect(app.notice).toContainText('limit of 1,000');
});
