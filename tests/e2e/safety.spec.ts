import { caseOf, EXAMPLE_VERDICT, expect, expectNoViolation, test } from './app.ts';
import { castsOf, evenMap, openSafety } from './screens.ts';

const castFireWall = (app) => app.region('In the game').getByRole('checkbox', { name: 'Fire Wall' }).check();
const whoDied = ({ page }) => page.getByRole('form', { name: 'Fire Wall: who died?' });

test('an offer of less safety gives the cost that it states', async ({ app, page }) => {
  const safety = await openSafety(app);
  await expect(app.answer).toContainText('Cost 4.');
  await safety.getByRole('button', { name: 'no reserve: cost 3' }).click();
  await expect(safety.getByRole('textbox', { name: 'Reserve' })).toHaveValue('0');
  await expect(app.answer).toContainText('Cost 3.');
  await expect(castsOf(app.variant('Recommended'))).toHaveText(['Fire Wall', 'Escort', 'Dragon Slayer']);
  await app.sheet('Map');
  await expect(page.locator('.evening .lead')).toContainText('Cost 3. Nothing is better.');
});

test('who died is asked, outlives a reload, and can be corrected', async ({ app, page }) => {
  const [game, bronze] = [app.region('In the game'), whoDied(app).getByLabel('Bronze Warrior')];
  await castFireWall(app);
  await expect(bronze).toHaveValue('92');
  await bronze.fill('93');
  await expect(app.button('That’s right')).toBeDisabled();
  await bronze.fill('80');
  await app.button('That’s right').click();
  await expect(app.verdict).toHaveText('Almost sure 95%');

  await page.reload();
  await expect(game).toContainText('Fire Wall killed 80× Bronze Warrior, 71× Little Eyes.');
  await expect(app.verdict).toHaveText('Almost sure 95%');
  await app.button('Correct').click();
  await expect(bronze).toHaveValue('80');
  await bronze.fill('92');
  await app.button('That’s right').click();
  await expect(game).toContainText('Fire Wall killed 92× Bronze Warrior, 71× Little Eyes.');
  await expect(app.verdict).toHaveText('Sure win 100%');
});

test('axe finds no violation with the safety and the question of who died open', async ({ app, page }) => {
  await castFireWall(app);
  await expect(whoDied(app)).toBeVisible();
  await expect(await openSafety(app)).toContainText('Less safety was not found to gain anything tonight.');
  await expect(page.locator('.stale')).toHaveCount(0);
  await expectNoViolation(page);
});

test('a worse log warns until the reserve covers it', async ({ app, page }) => {
  const warning = page.getByText('The log of Tábor banditů was worse than predicted: hero attack −10%.');
  await app.open(caseOf('player'));
  await expect(warning).toBeVisible();
  await app.sheet('Map');
  await expect(warning).toBeVisible();
  await page.locator('main').getByText('What to do').first().click();
  await app.button('Take 10% as the reserve').click();
  await expect(page.getByRole('textbox', { name: 'Reserve' })).toHaveValue('10');
  await expect(warning).toBeHidden();
});

test("a diary line's name opens its steps, which can be closed", async ({ app, page }) => {
  await app.open(caseOf('player'));
  await app.sheet('Map');
  await app.region('Diary').getByRole('button', { name: 'Tábor banditů', exact: true }).click();
  const steps = page.getByRole('dialog', { name: 'Tábor banditů' });
  await expect(steps.getByRole('row', { name: 'Silák' }).getByRole('cell')).toHaveText(['650', '580']);
  await steps.getByRole('button', { name: 'Close' }).click();
  await expect(steps).toBeHidden();
});

test('typing over the example offers a clean plan, and the example is then as it was', async ({
  app,
  page,
}) => {
  const offer = page.getByText('The example’s scrolls, abilities and monsters still count.');
  await expect(app.verdict).toHaveText(EXAMPLE_VERDICT);
  await expect(offer).toBeHidden();
  await app.setHero('attack', '123');
  await expect(offer).toBeVisible();
  await app.button('Start my own plan with what I typed').click();
  await expect(page.getByLabel('Hero defence', { exact: true })).toBeFocused();
  await expect(offer).toBeHidden();
  expect(await app.exported()).toMatchObject({
    hero: { attack: 123, defence: null },
    quests: [{ groups: [] }],
    spells: [],
    abilities: [],
  });
  await app.menu(/^Plan:/, "Dragon's Lair");
  await expect(page.getByLabel('Hero attack', { exact: true })).toHaveValue('580');
  await expect(app.verdict).toHaveText(EXAMPLE_VERDICT);
});

test('a beginner says which scrolls he has, and is told what to cast', async ({ app, page }) => {
  const plan = evenMap();
  await app.open({ ...plan, quests: [plan.quests[0]], spells: [], variants: [] });
  await app.button('Enter my scrolls').click();
  const dialog = page.getByRole('dialog', { name: 'Which scrolls do you have?' });
  await dialog.getByLabel('Amnesty').fill('2');
  await dialog.getByLabel('Escort').fill('1');
  await app.button('Save').click();
  await expect(app.verdict).toHaveText('Sure win 100%');
  await expect(app.region('In the game').getByRole('listitem')).toHaveText(['1 Amnesty20% rebels']);
  expect((await app.exported()).spells).toMatchObject([
    { name: 'Amnesty', count: 2 },
    { name: 'Escort', count: 1 },
  ]);
});

test('a spell that does nothing is named in its column', async ({ app }) => {
  const plan = evenMap();
  plan.spells[1].effects[0].against = { kinds: ['dragon'] };
  plan.variants.push({ id: 'idle', name: 'Both', quest: 'Wood', spells: ['Fury', 'Rage'] });
  await app.open(plan);
  await expect(app.variant('Both')).toContainText('Rage does nothing here: no dragons in this quest.');
  await expect(app.variant('Plain')).not.toContainText('does nothing');
});
