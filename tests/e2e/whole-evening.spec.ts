// Three whole evenings with one scroll of each spell: by mouse, by keys alone and by touch.
import { caseOf, expect, expectNoViolation, PHONE, test } from './app.ts';

function scarcePlan() {
  const { fights: _fights, ...player } = caseOf('player');
  return {
    ...player,
    quests: player.quests.map(({ chosen: _chosen, ...quest }) => quest),
    spells: player.spells.map((spell) => ({ ...spell, count: 1 })),
  };
}

const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

/** Gives the number of presses that it took. */
async function tabTo(locator) {
  await expect(locator).toBeEnabled();
  for (let presses = 0; presses < 200; presses++) {
    if (await hasFocus(locator)) return presses;
    const { keyboard } = locator.page();
    // A grid keeps Tab for its cells until Escape is pressed.
    if (await locator.page().evaluate(() => document.activeElement.closest('[role=grid]') !== null))
      await keyboard.press('Escape');
    await keyboard.press('Tab');
  }
  throw new Error('Tab does not reach it');
}

const HANDS = {
  mouse: { press: (locator) => locator.click(), enter: (locator) => locator.click() },
  touch: { press: (locator) => locator.tap(), enter: (locator) => locator.tap() },
  keys: {
    enter: tabTo,
    async press(locator) {
      await tabTo(locator);
      await locator.page().keyboard.press('Space');
    },
  },
};

const casts = (app) => app.region('In the game').getByRole('checkbox');
const settled = (app) => expect(app.page.locator('[data-improving]')).toHaveCount(0, { timeout: 30_000 });

async function castNames(app) {
  await expect(app.verdict).toContainText('Sure win');
  await settled(app);
  const texts = await app.region('In the game').locator('ol label').allTextContents();
  return texts.map((text) => text.replace(/^\d+ /, ''));
}

/** Wins with every cast ticked, loses after one cast, and wins the rest with one press each. */
async function playEvening(app, { press, enter }, beforeEachFight = async () => {}) {
  const dialog = app.page.getByRole('dialog');
  const fill = async (locator, text) => {
    await enter(locator);
    await app.type(text);
  };
  await app.open(scarcePlan());
  const spent = await castNames(app);
  await beforeEachFight();
  await press(casts(app).first());
  await press(app.button('That’s right'));
  await expect(app.verdict).toHaveText('Sure win 100%');
  for (let place = 1; place < spent.length; place++) await press(casts(app).nth(place));
  await press(app.button('I won'));
  await expect(app.notice).toContainText('Won: Dračí sluj. Spent: 1× Ohnivá zeď');
  await press(app.button('Add loot and log'));
  await fill(dialog.getByLabel('Loot'), '2x Rez, 1x Kletba');
  await press(dialog.getByRole('button', { name: 'Save' }));

  const [first] = await castNames(app);
  spent.push(first);
  await press(casts(app).first());
  await press(app.button('I lost'));
  await expect(dialog).toContainText('You ticked only some');
  await expectNoViolation(app.page);
  await fill(dialog.getByLabel(/: Left$/).first(), '7');
  await press(dialog.getByRole('button', { name: 'Save' }));
  await expect(app.notice).toContainText(`Lost: Vlčí roklina. Spent: 1× ${first}.`);

  for (const name of ['Vlčí roklina', 'Tábor banditů', 'Hnízdo roje', 'Věž mágů']) {
    await expect(app.button(`Quest: ${name}`)).toBeVisible();
    spent.push(...(await castNames(app)));
    await beforeEachFight();
    await press(app.button('I won'));
    await expect(app.notice).toContainText(`Won: ${name}.`);
  }

  const { spells, quests, diary } = await app.exported();
  const loot = { Rez: 2, Kletba: 1 };
  const left = ({ name }) => 1 + (loot[name] ?? 0) - spent.filter((each) => each === name).length;
  expect([quests, diary.flatMap((line) => line.spells), diary[2].plan.quests[0].groups[0].count]).toEqual([
    [],
    spent,
    7,
  ]);
  expect(spells.map(({ count }) => count)).toEqual(spells.map(left));
}

test('by mouse', ({ app }) => playEvening(app, HANDS.mouse));

test('by keys alone @slow', ({ app }) => playEvening(app, HANDS.keys));

test.describe('on a phone', () => {
  test.use(PHONE);

  test('by touch, with each fight on one screen @slow', ({ app, page }) =>
    playEvening(app, HANDS.touch, async () => {
      const { y: bottom } = await page.locator('.verdict-bar').boundingBox();
      const { y, height } = await app.button('I lost').boundingBox();
      expect([await page.evaluate(() => scrollY), y + height < bottom]).toEqual([0, true]);
      await expect(app.verdict).toBeInViewport();
      // A second tap on the same spot within a moment would count as one double tap.
      await page.waitForTimeout(400);
    }));

  test('+/− and then digits replace a selected figure', async ({ app, page }) => {
    await app.open(caseOf('player'));
    await app.sheet('Spells');
    const row = caseOf('player').spells.findIndex(({ name }) => name === 'Zabíječ draků');
    await app.listed('Spells', row, /^Attack/).tap();
    const [sign, field] = [
      app.button(/Attack/).filter({ hasText: '+/−' }),
      page.getByRole('dialog').getByLabel('Attack', { exact: true }),
    ];
    for (const expected of ['20', '-20']) {
      await field.selectText();
      await sign.tap();
      await app.type('20');
      await expect(field).toHaveValue(expected);
    }
  });
});

test('another column is only looked at, and the columns are one Tab stop', async ({ app, page }) => {
  await app.open(scarcePlan());
  const planned = await castNames(app);
  await tabTo(app.variant('Recommended'));
  await app.press('ArrowRight', 'ArrowRight');
  await expect(app.answer).toContainText(/Sure loss.*This is not the plan, which is Recommended/);
  await app.press('Tab');
  expect(await page.evaluate(() => document.activeElement.closest('.board'))).toBeNull();
  await expect(casts(app)).toHaveCount(planned.length);
  await HANDS.keys.press(app.button('I won'));
  await app.press('Enter', 'Space');
  const { diary } = await app.exported();
  expect(diary.map(({ spells }) => spells)).toEqual([planned]);
});

test('a slow second click on the same spot does not win the next quest', async ({ app, page }) => {
  await app.open(scarcePlan());
  await castNames(app);
  await app.button('I won').click();
  await expect(page.locator('.press-shield')).toBeAttached();
  await page.mouse.down();
  await page.mouse.up();
  expect((await app.exported()).diary).toHaveLength(1);
});

test('Escape and × ask before they discard a filled form', async ({ app, page }) => {
  let asked = 0;
  page.on('dialog', (question) => void (asked++, question.dismiss()));
  await app.button('I lost').click();
  const loot = page.getByRole('dialog').getByLabel('Loot');
  await loot.fill('2x Escort');
  await app.press('Escape');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(loot).toHaveValue('2x Escort');
  expect(asked).toBe(2);
});
