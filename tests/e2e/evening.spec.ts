import { expect, expectNoSidewaysScroll, expectNoViolation, fixture, test } from './app.ts';
import { evenMap, onDesktopFirst } from './screens.ts';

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

async function planEvening(app, plan) {
  if (plan) await app.open(plan);
  await app.sheet('Map');
  await app.button('Plan the evening').click();
  return app.region('Evening');
}

/** By quest: the spells of its chosen variant. */
async function choices(app) {
  const { quests, variants } = await app.exported();
  return Object.fromEntries(
    quests.map(({ id, chosen }) => [id, variants.find((variant) => variant.id === chosen)?.spells.join()]),
  );
}

async function openFight(app, name) {
  await app.grid(MAP).getByRole('row').filter({ hasText: name }).getByText('Open').click();
  await expect(app.verdict).toHaveText('Sure win 100%');
}

onDesktopFirst((isPhone) => {
  test('an evening is planned, adopted as one step, fought, and planned again from what is left', async ({
    app,
    page,
  }) => {
    const evening = await planEvening(app, tightMap());
    await expect(evening.getByRole('status')).toContainText('Proved');
    await expect(evening).toContainText('3 quests of 3, reward 3, cost 11');
    await expect(evening).toContainText('1 more reward than going one by one (2 quests, reward 2, cost 6)');
    await expect(evening.getByRole('listitem')).toHaveText([
      /Wood.*Sure win chance 100%.*cost 5.*Charm/,
      /Cave.*Sure win chance 100%.*cost 5.*Charm/,
      /Marsh.*Sure win chance 100%.*cost 1.*Fury/,
    ]);
    await expect(evening).toContainText(/Scrolls left over1×\sCharm/);
    await expectNoViolation(page);
    await expectNoSidewaysScroll(page);

    await app.button('Choose these variants').click();
    await expect(evening).toContainText('These variants are chosen');
    const adopted = { Wood: 'Charm', Cave: 'Charm', Marsh: 'Fury' };
    expect(await choices(app)).toEqual(adopted);
    await app.press('Control+z');
    await expect(app.button('Choose these variants')).toBeVisible();
    expect((await app.exported()).variants).toHaveLength(3);
    expect(await choices(app)).toEqual({});
    await app.press('Control+y');
    expect(await choices(app)).toEqual(adopted);

    await openFight(app, 'Marsh');
    await app.button('I won').click();
    await app.sheet('Map');
    await expect(evening.getByRole('status')).toContainText('Out of date');
    await expect(app.button('Choose these variants')).toBeHidden();
    await openFight(app, 'Wood');
    await app.button('I lost').click();
    await page.getByRole('dialog').getByRole('textbox').first().fill('60');
    await app.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();

    await planEvening(app);
    await expect(evening).toContainText('2 quests of 2, reward 2, cost 5');
    await expect(evening.getByRole('listitem')).toHaveText([/Wood.*cost 0/, /Cave.*cost 5.*Charm/]);
    await expect(evening).toContainText(/Scrolls left over1×\sCharm/);
    await app.button('Choose these variants').click();
    expect(await choices(app)).toEqual({ Wood: '', Cave: 'Charm' });
  });

  test('a kept variant holds its scrolls, and so does a spell that is cast @slow', async ({ app }) => {
    const plan = tightMap();
    plan.quests[0].chosen = 'vWood';
    Object.assign(plan.variants[1], { spells: ['Charm'], alreadyCast: 1 });
    const evening = await planEvening(app, plan);
    await expect(evening).toContainText('3 quests of 3');
    await expect(evening.getByRole('listitem').nth(1)).toContainText('Charm (already cast)');
    await expect(evening.getByRole('checkbox')).toHaveCount(1);
    await evening.getByRole('checkbox', { name: 'Wood' }).check();
    await expect(evening).toContainText('Only short of scrolls: Marsh');
    await expect(evening.getByRole('listitem').first()).toContainText(/Wood kept.*Fury/);
    await app.button('Choose these variants').click();
    expect(await choices(app)).toEqual({ Wood: 'Fury', Cave: 'Charm' });
  });

  test('each quest that is left out has its reason @slow', async ({ app, page }) => {
    const plan = evenMap();
    const wolves = (count) => [{ ...plan.quests[0].groups[0], count }];
    plan.quests.push(
      { id: 'Peak', name: 'Peak', groups: wolves(9000) },
      { id: 'Fog', name: 'Fog', groups: wolves(null) },
      { id: 'Field', name: 'Field', groups: [] },
    );
    const evening = await planEvening(app, plan);
    await expect(evening).toContainText('2 quests of 6');
    if (isPhone) {
      await app.listed(MAP, 0, 'Wood').first().click();
      await page.getByRole('dialog').getByLabel('Reward').fill('0');
      await app.button('Done').click();
    } else {
      await app.expectCell(MAP, 0, 'Reward', '1');
      await app.enter(MAP, 0, 'Reward', '0');
    }
    await app.button('Plan again').click();
    await expect(evening.getByRole('definition')).toHaveText([
      'The reward is 0: Wood',
      'Out of reach, even with all the scrolls: Peak',
      'Figures are missing: Fog',
      'No monsters yet: Field',
      'none',
    ]);
  });

  test('a long search is cancelled, says how far off it can be, and its best so far is adopted @slow', async ({
    app,
    page,
  }) => {
    const evening = await planEvening(app, slowMap());
    await expect(evening).toContainText(/[1-9]\d* quests? of.*best so far/);
    await app.button('Cancel').click();
    await expect(evening.getByRole('progressbar')).toBeHidden();
    await expect(evening).toContainText(/Cancelled, so not proved. No evening has a/);
    await expectNoViolation(page);
    const planned = await evening.getByRole('listitem').count();
    await app.button('Choose these variants').click();
    expect(Object.values(await choices(app)).filter((spells) => spells !== undefined)).toHaveLength(planned);
  });
});

test('the advice keeps coming while the evening is searched, and an edit stops the search @slow', async ({
  app,
}) => {
  const evening = await planEvening(app, slowMap());
  await expect(evening.getByRole('progressbar')).toBeVisible();
  await app.sheet('Fight');
  await expect(app.page.locator('.safety:not(.stale) details')).toHaveCount(2);
  await app.sheet('Map');
  await expect(evening.getByRole('progressbar')).toBeVisible();
  await app.enter(MAP, 0, 'Reward', '7');
  await expect(evening.getByRole('status')).toContainText('Out of date');
  await expect(evening.getByRole('progressbar')).toBeHidden();
});

test('a sure win that rests on an unsure rule says so @slow', async ({ app }) => {
  const plan = tightMap();
  // The one animal is half of the strength, and few of the heads.
  plan.quests[0].groups = [
    { id: 'g', name: 'Bear', kinds: ['animal'], count: 1, attack: 50, defence: 50 },
    { id: 'h', name: 'Imp', count: 50, attack: 1, defence: 1 },
  ];
  const quests = (await planEvening(app, plan)).getByRole('listitem');
  await expect(quests.first()).toContainText(
    /Sure win chance 100%.*With the worst reading of the unsure rules: 5\d/,
  );
  await expect(quests.last()).not.toContainText('worst reading');
});
