import { caseOf, EXAMPLE_VERDICT, expect, test } from './app.ts';
import { openSafety, showVariant } from './screens.ts';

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
  await app.expectCell(map, 1, 'Verdict', /Missing scrolls.*Silák: 1 missing.*It is not in tonight's total/);
  await app.sheet('Spells');
  await expect((await app.cell('Spells', 2, 'Tonight')).getByRole('img')).toHaveAccessibleName(
    /^1 more is claimed than you own/,
  );
});

test('each spell shows its worth, and the levels are ranked', async ({ app }) => {
  await app.sheet('Spells');
  await app.expectCell('Spells', 3, 'Gain', '+10%');
  await app.menu('Menu: Spells', 'More columns');
  await app.expectCell('Spells', 3, 'Chance', 'without: 95%');
  await app.heroPart('What would help');
  const help = app.region('What would help');
  await expect(help.getByRole('row', { name: 'Defence, level 2' })).toContainText('+4.8%');
  await app.heroPart('Abilities');
  await app.enter('Abilities', 1, 'Top level', '1');
  await app.heroPart('What would help');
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
  await app.heroPart('What would help');
  const help = app.region('What would help');
  await help.getByRole('button', { name: 'Level-up' }).click();
  for (const name of ['Mlat', 'Hůl', 'Okovaný kyj', 'Luck'])
    await help.getByRole('checkbox', { name, exact: true }).check();
  await app.button('What would it do tonight?').click();
  await expect(help.locator('tbody tr')).toHaveText(
    [/Okovaný kyj, level 2\+3.4%saves 550/, /Mlat.*saves 100/, /Hůl.*saves 50/, /Luck.*not known/],
    { timeout: 30_000 },
  );
  await help.getByRole('button', { name: 'Take: Okovaný kyj' }).click();
  await app.sheet('Map');
  await expect(page.locator('.evening')).toContainText('reward 5, cost 10,150. Nothing is better.');
  await app.sheet('Bestiary');
  await expect(await app.cell('Bestiary', 0, 'You beat')).toHaveText(/^\d+$/);
});

test('what is missing for a safe win is just enough @slow', async ({ app }) => {
  await app.variant('Dragon Slayer first').getByText('Margin').click();
  await app.answer.getByText('a safe win needs').click();
  await expect(app.answer.getByRole('row', { name: "The hero's defence" })).toContainText('800 (+200)');
  await app.setHero('defence', '799');
  await expect(app.variant('Dragon Slayer first')).toContainText('Less than the reserve');
  await app.setHero('defence', '800');
  await expect(app.variant('Dragon Slayer first')).not.toContainText('Less than the reserve');
  await expect(app.verdict).toHaveText(EXAMPLE_VERDICT);
});

test('the verdict says which reading changes it, and the cheapest win can hold under all @slow', async ({
  app,
  page,
}) => {
  await expect(app.answer).toContainText('Reserve 2.5%');
  await expect(app.answer).not.toContainText('unsure rules');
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
    allReadings: false,
    reserve: 0,
  });
  await app.answer.getByText('By the reading of the unsure rules, the chance is 62.8% to 100%').click();
  const readings = app.answer.getByRole('table', { name: 'under each reading' }).getByRole('row');
  await expect(readings).toHaveCount(8);
  await expect(readings.first()).toHaveText('one roll for each side + bonus by number of monsters62.8%');
  await app.button('How a fight is worked out').click();
  await expect(page.getByRole('dialog')).toContainText(/Roxik.*probable/s);
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await app.button('Cheapest win').click();
  await expect(app.region('Cheapest win')).toContainText(/cost 0(?![.\d])/);
  await (await openSafety(app)).getByLabel('under all readings').check();
  await app.button('Search again').click();
  await expect(app.region('Cheapest win')).toContainText('cost 0.5');
});

test("a fight from the game's log is compared, kept, and its settings adopted @slow", async ({
  app,
  page,
}) => {
  await app.button('I won').click();
  await app.sheet('Map');
  await app.button("Add loot and log: Dragon's Lair").click();
  await page.getByLabel('Hero attack: In the log').focus();
  // The quest's totals are the guide's own unaveraged ones: 554 and 622.
  await app.type('753\t2\t624\t-1\t554\t0\t622\t0');
  await expect(page.getByRole('dialog').locator('.gap')).toHaveText([
    'agrees',
    'agrees',
    '(log −4.9%)',
    '(log +0.2%)',
  ]);
  await app.button('Save').click();
  await app.sheet('Hero');
  await app.setHero('attack', '900');
  await app.sheet('Map');
  await expect(app.region('Diary')).toContainText('fit best with “weakening per stat”: off by 0%');
  await app.button('Adopt these settings').click();
  const plan = await app.exported();
  expect([plan.rules, plan.diary[0].plan.hero.attack]).toEqual([{ targetedWeakening: 'per-stat' }, 580]);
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
