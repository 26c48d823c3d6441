import { seededRandom, waysFrom } from '../tavern-helpers.ts';
import { expect, expectNoSidewaysScroll, expectNoViolation, PHONE, test } from './app.ts';

async function enter(page, game) {
  await page.addInitScript(`Math.random = (${seededRandom.toString()})(7)`);
  await page.getByRole('link', { name: 'tavern' }).click();
  await page.getByRole('link', { name: game }).click();
  // A game appears a moment after its link is clicked, and bare mouse moves and keys wait for nothing.
  await expect(page.getByRole('heading', { level: 1 })).toContainText(game);
}

test('the planner loads nothing of the tavern', async ({ app, page }) => {
  await expect(app.verdict).toBeVisible();
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(loaded.filter((name) => name.includes('tavern'))).toEqual([]);
});

for (const mode of ['Against the computer', 'Two players']) {
  test(`the arena is played to its end: ${mode} @slow`, async ({ app, page }) => {
    await enter(page, 'Arena');
    await app.button(mode).click();
    await app.button('Fight').click();
    await app.button(/Charge/).click();
    await expect(page.getByRole('log')).toContainText(/Sir Rustbucket .*Charge/);
    await expect(async () => {
      await app.press('2', '1');
      await expect(page.getByRole('heading', { level: 2 })).toContainText('wins!', { timeout: 50 });
    }).toPass({ intervals: [100] });
    await expect(page.getByText(/Health 0 \//)).toHaveCount(1);
    await expectNoViolation(page);
  });
}

test('the labyrinth is walked, and a bad or huge map gets a clear message @slow', async ({ app, page }) => {
  await enter(page, 'Labyrinth');
  const open = (text) => app.choose(app.button('Open a map'), 'map.txt', text);
  expect(await page.locator('.maze').boundingBox()).toMatchObject({ width: 500, height: 500 });
  await open('+..\n..\n');
  await expect(page.getByRole('alert')).toContainText('Line 2 has length 2');
  await open('.'.repeat(3e6));
  await expect(page.getByRole('alert')).toContainText('at most 500 × 500');
  await open(['+..a1a'.padEnd(500, '.'), ...Array.from({ length: 499 }, () => 'b'.repeat(500))].join('\r\n'));
  await expect(page.getByText('Column 1 of 500, row 1 of 500')).toBeVisible();
  await app.press('ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await expect(page.getByText('Column 3 of 500, row 1 of 500')).toBeVisible();
  await expect(page.locator('.maze > g').nth(12)).toHaveAttribute('data-tile', '+');
  await expect(page.getByRole('status')).toContainText('met every kind');
});

/** Draws one stroke, and gives the way to count the inked pixels. */
async function drawTurtle(page) {
  await enter(page, 'Turtle');
  await page.mouse.move(680, 400);
  await page.mouse.down();
  await page.mouse.move(780, 380, { steps: 5 });
  await page.mouse.up();
  return () =>
    page.locator('canvas').evaluate(
      (canvas) =>
        canvas
          .getContext('2d')
          .getImageData(0, 0, canvas.width, canvas.height)
          .data.filter((value, index) => index % 4 === 0 && value < 128).length,
    );
}

test("Enter and Space keep their meaning in the turtle's angle field @slow", async ({ app, page }) => {
  const ink = await drawTurtle(page);
  const one = await ink();
  await page.getByLabel('Angle').fill('90');
  await app.press('Enter');
  expect(await ink()).toBeGreaterThan(1.5 * one);
  await app.press('Space');
  expect(await ink()).toBe(0);
  await expect(page.getByLabel('Angle')).toHaveValue('90');
});

test('a turtle draws again, turned, and the picture is cleared and saved @slow', async ({ app, page }) => {
  const ink = await drawTurtle(page);
  const one = await ink();
  await app.press('Enter', 'Enter', 'Enter');
  expect(await ink()).toBeGreaterThan(3 * one);
  await app.press('Space');
  expect(await ink()).toBe(0);
  await app.button('Turn and draw').click();
  expect(await ink()).toBeGreaterThan(one / 2);
  expect(await app.download(() => app.button('Save as PNG').click())).toMatch(/^.PNG/);
  await app.button('Start over').click();
  await expect(app.button('Turn and draw')).toBeDisabled();
});

async function hunt(app, ending, move) {
  await enter(app.page, 'Zoo');
  for (const name of [ending, /Level 2/, 'Play', 'Into the forest']) await app.button(name).click();
  const tilesOf = (thing) =>
    app.page
      .locator(`[data-thing=${thing}]`)
      .evaluateAll((nodes) => nodes.map(({ dataset }) => Number(dataset.tile)));
  const trees = await tilesOf('tree');
  for (let animals = await tilesOf('animal'); animals.length > 0; animals = await tilesOf('animal')) {
    const ways = waysFrom((await tilesOf('hunter'))[0], trees);
    await move(
      [...ways].find(([tile]) => animals.includes(tile))[1].replace(/^./, (letter) => letter.toUpperCase()),
    );
  }
  await expect(app.page.getByText(/All six caught in \d+ steps/)).toBeVisible();
  await app.button('Back to the zoo').click();
}

test('the zoo is played by keys to its unusual ending @slow', async ({ app, page }) => {
  await hunt(app, 'Unusual', (direction) => app.press(`Arrow${direction}`));
  await expect(page.getByText('the monkey was made director')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the zoo is played by touch to its ordinary ending @slow', async ({ app, page }) => {
    await hunt(app, 'Ordinary', (direction) => app.button(direction).tap());
    await expect(page.getByText('The keeper counts the animals')).toBeVisible();
    await expectNoSidewaysScroll(page);
  });
});
