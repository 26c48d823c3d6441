import { caseOf, expect, test } from './app.ts';
import { showVariant } from './screens.ts';

test('the map shows each quest, reserves scrolls and shows a shortage', async ({ app }) => {
  const [plan, map] = [caseOf('guide-fire-wall'), 'Map of quests'];
  plan.quests.push(
    { ...plan.quests[0], id: 'twin', name: 'Twin' },
    { id: 'easy', name: 'Easy', groups: [{ id: 'g', name: 'Rat', count: 5, attack: 1, defence: 1 }] },
  );
  plan.variants.push({ ...plan.variants[0], id: 'again', name: 'Again', quest: 'twin' });
  await app.open(plan);
  await app.sheet('Map');
  await app.expectCell(map, 2, 'Verdict', 'Sure win');
  await app.expectCell(map, 2, 'Cost', '0');
  await app.sheet('Fight');
  await app.variant('wall-first').getByRole('button', { name: 'Choose for this quest' }).click();
  await app.sheet('Map');
  await app.expectCell(map, 0, 'Cost', '4');
  await app.expectCell(map, 1, 'Verdict', /^Not tonight/);
  await app.click(map, 1, 'Verdict');
  await showVariant(app, 'Again');
  await expect(app.variant('Again')).toContainText('Silák: 1 missing (1 reserved for Dračí doupě).');
  await expect(app.answer).toContainText('Ohnivá zeď: 1 missing (1 reserved for Dračí doupě).');
  await app.variant('Again').getByRole('button', { name: 'Choose for this quest' }).click();
  await expect(app.notice.last()).toContainText(
    'This cannot be reserved, since these scrolls are not free: Silák',
  );
  expect((await app.exported()).quests[1].chosen).toBeUndefined();
  await app.notice.getByRole('button', { name: 'Close' }).click();
  await app.open({
    ...plan,
    quests: plan.quests.map((quest, place) => ({ ...quest, chosen: [plan.variants[0].id, 'again'][place] })),
  });
  await app.sheet('Map');
  await app.expectCell(map, 1, 'Verdict', /Missing scrolls.*Silák: 1 missing.*It earns no reward/);
  await app.sheet('Spells');
  await expect((await app.cell('Spells', 2, 'Tonight')).getByRole('img')).toHaveAccessibleName(
    /^1 more is claimed than you own/,
  );
});

test('each spell shows its worth, and the levels are ranked', async ({ app }) => {
  await app.sheet('Spells');
  await app.expectCell('Spells', 3, 'Gain', '+10%');
  await app.expectCell('Spells', 3, 'Chance', 'without: 97.7%');
  await app.sheet('Hero');
  const help = app.region('What would help');
  await expect(help.getByRole('row', { name: 'Defence, level 2' })).toContainText('+4.8%');
  await app.enter('Abilities', 1, 'Top level', '1');
  await help.scrollIntoViewIfNeeded();
  await expect(help.getByRole('row', { name: 'Defence, level 2' })).toHaveCount(0);
  await expect(help.getByRole('row', { name: 'Offence, level 3' })).toContainText('+4.5%');
});

test('at a level-up the offered abilities are ranked, and a click gives what it promised', async ({
  app,
  page,
}) => {
  const plan = caseOf('player');
  for (const quest of plan.quests) delete quest.chosen;
  await app.open(plan);
  await app.sheet('Hero');
  const help = app.region('What would help');
  await help.getByRole('button', { name: 'Level-up' }).click();
  for (const name of ['Mlat', 'Hůl', 'Okovaný kyj', 'Luck'])
    await help.getByRole('checkbox', { name, exact: true }).check();
  await expect(help.locator('tbody tr')).toHaveText(
    [/Okovaný kyj, level 2\+3.4%saves 700/, /Mlat.*no change/, /Hůl.*saves 50/, /Luck.*not known/],
    { timeout: 30_000 },
  );
  await help.getByRole('button', { name: 'Take: Okovaný kyj' }).click();
  await app.sheet('Map');
  await expect(page.locator('.evening')).toContainText('reward 5, cost 9,600. Nothing is better.');
  await app.sheet('Bestiary');
  await expect(await app.cell('Bestiary', 0, 'You beat')).toHaveText(/^\d+$/);
});

test('what is missing for a sure win is just enough @slow', async ({ app }) => {
  await app.variant('Dragon Slayer first').getByText('Margin').click();
  await app.answer.getByText('A sure win needs').click();
  await expect(app.answer.getByRole('row', { name: "The hero's defence" })).toContainText('794 (+194)');
  await app.setHero('defence', '793');
  await expect(app.verdict).toHaveText('Almost sure > 99.9%');
  await app.setHero('defence', '794');
  await expect(app.verdict).toHaveText('Sure win 100%');
});

test('the verdict says which reading changes it, and the cheapest win can hold under all @slow', async ({
  app,
  page,
}) => {
  await app.answer.getByText('Unsure rules do not change the result').click();
  await expect(app.answer.getByRole('table', { name: 'under each reading' }).getByRole('cell')).toHaveText(
    Array(8).fill('100%'),
  );
  await app.open({
    ...caseOf('guide-fire-wall'),
    hero: { attack: 1300, defence: 1300 },
    spells: [
      ...caseOf('guide-fire-wall').spells.filter(({ id }) => id === 'wall'),
      { id: 'x', name: 'Boost', cost: 0.5, effects: [{ type: 'hero-percent', attack: 50 }] },
    ],
    abilities: [
      {
        id: 'lore',
        name: 'Lore',
        effects: [{ type: 'hero-percent', attack: 50, against: { kinds: ['dragon'] } }],
      },
    ],
    variants: [],
  });
  await app.answer
    .getByText('At worst, with “one roll for each side + share by count”, the chance is 62.8%')
    .click();
  await app.button('Cheapest win').click();
  await expect(app.region('Cheapest win')).toContainText(/cost 0(?![.\d])/);
  await page.getByLabel('under all readings').check();
  await expect(app.region('Cheapest win')).toContainText('cost 0.5');
  await app.button('How a fight is worked out').click();
  await expect(page.getByRole('dialog')).toContainText(/Roxik.*probable/s);
});

test("a fight from the game's log is compared, kept, and its settings adopted @slow", async ({
  app,
  page,
}) => {
  await app.button('I won').click();
  await app.sheet('Map');
  await app.button("Add the log: Dragon's Lair").click();
  await expect(page.getByLabel('Hero attack: In the log')).toBeFocused();
  // The quest's totals are the guide's own unaveraged ones: 554 and 622.
  await app.type('728\t2\t624\t-1\t554\t0\t622\t0');
  await expect(page.getByRole('dialog').locator('.gap')).toHaveText([
    'agrees',
    'agrees',
    '+28.4 (+5.1%)',
    '−1.5 (−0.2%)',
  ]);
  await app.button('Save').click();
  await app.sheet('Hero');
  await app.setHero('attack', '900');
  await app.sheet('Map');
  await expect(app.region('Diary')).toContainText('fit best with “weakening per stat”: off by 0%');
  await app.button('Adopt these settings').click();
  const plan = await app.exported();
  expect([plan.rules, plan.diary[0].plan.hero.attack]).toEqual([{ targetedWeakening: 'per-stat' }, 560]);
});

test('the best gear is put on in one click, and the map chooses the recommended win', async ({ app }) => {
  const plan = caseOf('guide-fire-wall');
  const sword = (id, attack) => ({ id, name: id, slot: 'hand', effects: [{ type: 'hero-percent', attack }] });
  const bare = { id: 'bare', name: 'Bare', quest: 'q' };
  await app.open({ ...plan, items: [sword('Knife', 5), sword('Sword', 20)], variants: [bare] });
  await showVariant(app, 'Bare');
  await app.sheet('Hero');
  await expect(app.region('Items')).toContainText('wears nothing');
  await app.button('Wear the best').click();
  await expect(app.region('In the game').getByRole('definition').last()).toHaveText('Sword');
  await app.sheet('Map');
  await app.expectCell('Map of quests', 0, 'Cost', '2');
  await (await app.cell('Map of quests', 0, 'Chosen')).locator('.tick').click();
  const { variants, quests } = await app.exported();
  expect(variants).toMatchObject([
    { id: quests[0].chosen, quest: 'q', spells: ['wall', 'slayer'], items: ['Sword'] },
    { id: 'bare', items: ['Sword'] },
  ]);
});
