import { caseOf, expect, test } from './app.ts';
import { evenMap, onDesktopFirst, showVariant } from './screens.ts';

const owned = async (app) => (await app.exported()).spells.map(({ count }) => count);
const undo = (app) => app.page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();

onDesktopFirst(() => {
  test('I won settles the quest’s plan, whichever column is shown, in one step that can be undone', async ({
    app,
    page,
  }) => {
    const plan = evenMap();
    plan.quests[0].chosen = 'vWood';
    plan.variants.push({ id: 'other', name: 'Dear', quest: 'Wood', spells: ['Rage'] });
    await page.clock.setFixedTime(new Date('2026-03-04T12:00:00Z'));
    await app.open(plan);
    await showVariant(app, 'Dear');
    await app.button('I won').click();
    expect(await owned(app)).toEqual([0, 1]);
    await app.sheet('Map');
    await expect(app.grid('Map of quests')).not.toContainText('Wood');
    await expect(app.region('Diary').getByRole('listitem')).toHaveText([/2026WoodwonFury \(cost 1\)/]);
    await undo(app);
    await expect(app.grid('Map of quests')).toContainText('Wood');
    await expect(app.region('Diary').getByRole('listitem')).toHaveCount(0);
    expect(await owned(app)).toEqual([1, 1]);
  });

  test('I lost leaves the rest, and recommends a win without the spent scroll', async ({ app, page }) => {
    const plan = evenMap();
    await app.open({
      ...plan,
      quests: [{ ...plan.quests[0], chosen: 'vWood' }],
      variants: [plan.variants[0]],
    });
    await app.button('I lost').click();
    await page.getByLabel('Wolf: Killed').fill('5');
    await app.button('Save').click();
    await expect(app.region('In the game').getByRole('listitem')).toHaveText(['1 Rage']);
    await expect(app.variant('Recommended')).toHaveAttribute('aria-current', 'true');
    await expect(app.variant('Plain')).toHaveCount(0);
    expect(await app.groups()).toEqual([['Wolf', 95, 1, 1]]);
    await undo(app);
    await expect(app.verdict).toHaveText('Sure win 100%');
    expect(await owned(app)).toEqual([1, 1]);
  });

  test('the killed and those left follow each other, and more than there were is refused', async ({
    app,
    page,
  }) => {
    await app.button('I lost').click();
    await expect(page.getByLabel('Green Dragon: Killed')).toBeFocused();
    await app.type('1\n\n\n72');
    await expect(page.getByLabel('Green Dragon: Left')).toHaveValue('80');
    await expect(page.getByRole('dialog').getByRole('status')).toContainText(/Little Eyes: .*71/);
    await expect(app.button('Save')).toBeDisabled();
    await page.getByLabel('Little Eyes: Left').fill('70');
    await expect(page.getByLabel('Little Eyes: Killed')).toHaveValue('1');
  });

  test('a log is added and corrected later, and takes no scrolls @slow', async ({ app, page }) => {
    const plan = evenMap();
    plan.spells[0].count = 3;
    await app.open(plan);
    await showVariant(app, 'Plain');
    await app.button('I won').click();
    await app.sheet('Map');
    await app.button('Add loot and log: Wood').click();
    for (const [place, total] of ['150', '100', '100', '100'].entries()) {
      await page
        .getByLabel(/: In the log$/)
        .nth(place)
        .fill(total);
      await page
        .getByRole('textbox', { name: /: Luck %$/ })
        .nth(place)
        .fill('0');
    }
    await expect(page.getByText('agrees')).toHaveCount(4);
    await app.button('Save').click();
    await app.button('Correct the log: Wood').click();
    await page
      .getByLabel(/: In the log$/)
      .first()
      .fill('153');
    await app.button('Save').click();
    const { diary, spells } = await app.exported();
    expect([diary[0].totals.hero.attack, spells[0].count]).toEqual([153, 2]);
  });

  test('a fight kept by an earlier release is in the diary, and gives the gear that was worn last @slow', async ({
    app,
  }) => {
    await app.open(caseOf('player'));
    await expect(app.region('In the game')).toContainText('Dračí kopí instead of Vítězný meč');
    await app.sheet('Map');
    await expect(app.region('Diary').getByRole('listitem')).toHaveText([/^earlierTábor banditů/]);
  });
});
