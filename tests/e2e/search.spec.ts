import { slowPlan } from '../browsers/plans.ts';
import { caseOf, expect, test } from './app.ts';

test('the losing dragon order is flagged, and the suggestion makes it a sure win', async ({ app }) => {
  const flag = app.variant('Dragon Slayer first').getByRole('button', { name: 'Better order +34.7%' });
  await expect(flag).toHaveAttribute('title', 'chance 100%');
  await flag.click();
  await expect(app.verdict).toHaveText('Likely loss 11.5%');
  await expect(app.region('Best order').getByRole('status')).toContainText('Proved');
  await expect(app.region('Best order').getByRole('listitem')).toHaveText([
    'Fire Wall before Dragon Slayer ×1.35',
  ]);
  await app.button('Use this order').click();
  await expect(app.verdict).toHaveText('Sure win 100%');
  await app.press('Control+z');
  await expect(app.verdict).toHaveText('Likely loss 11.5%');
});

test('the cheapest win follows the wishes, goes stale on an edit, and a point becomes a variant', async ({
  app,
}) => {
  await app.button('Cheapest win').click();
  const panel = app.region('Cheapest win');
  await expect(panel).toContainText('cost 4');
  await expect(panel.locator('.chip')).toHaveText(['2 buys 87.5%', '3 buys 99.8%', '4 buys a sure win']);
  await panel.locator('.point').first().click();
  await expect(app.verdict).toHaveText('Uncertain 87.5%');
  await panel.getByText('Always use, or never use').click();
  await panel.getByLabel('Strongman').selectOption('never use');
  await expect(panel).toContainText('it would take 2% more attack and defence.');
  await app.setHero('attack', '700');
  await expect(panel.getByRole('status')).toContainText('Out of date');
  await expect(app.button('Add as a variant')).toBeDisabled();
  await app.button('Search again').click();
  await expect(panel).toContainText('cost 2');
});

test('spells cast already keep their places, and are topped up', async ({ app }) => {
  const plan = caseOf('guide-fire-wall');
  plan.hero.attack = 700;
  plan.variants = [{ ...plan.variants[0], spells: ['slayer'] }];
  await app.open(plan);
  await app.menu('Menu: Zabíječ draků', 'Already cast');
  await app.button('Cheapest win').click();
  await app.button('Top up this variant').click();
  expect((await app.exported()).variants[0]).toMatchObject({
    alreadyCast: 1,
    spells: ['slayer', 'strong', 'escort', 'wall'],
  });
});

test('the sheet takes typing during a long search, which can be cancelled', async ({ app }) => {
  await app.open(slowPlan());
  await app.menu('Menu: Monsters', 'More columns');
  await app.button('Cheapest win').click();
  const panel = app.region('Cheapest win');
  await expect(panel).toContainText(/best so far.*cost \d+/);
  await app.enter('Monsters', 0, 'Count', '999');
  await app.expectCell('Monsters', 0, 'Killed', '999');
  await expect(panel.getByRole('progressbar')).toBeVisible();
  await app.button('Cancel').click();
  await expect(panel.getByRole('progressbar')).toBeHidden();
  await app.press('Control+z');
  await expect(panel.getByRole('status')).toContainText('Cancelled, so not proved.');
});

test('an answer that the plan has no room for is refused, not reported as saved', async ({ app }) => {
  const plan = caseOf('guide-fire-wall');
  plan.variants = Array.from({ length: 1000 }, (_, index) => ({ id: `v${index}`, name: '', quest: 'q' }));
  await app.open(plan);
  await app.button('Cheapest win').click();
  await app.button('Add as a variant').click();
  await expect(app.notice).toContainText('limit of 1,000');
});
