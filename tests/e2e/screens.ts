import { caseOf, PHONE, test } from './app.ts';

/** Declares the same tests for a desktop and for a phone. */
export function onBothScreens(declare, phoneTitle = 'phone') {
  for (const isPhone of [false, true])
    test.describe(isPhone ? phoneTitle : 'desktop', () => {
      if (isPhone) test.use(PHONE);
      declare(isPhone);
    });
}

/** The same, but the phone's turn is left to `npm run test:slow`. */
export const onDesktopFirst = (declare) => onBothScreens(declare, 'phone @slow');

const boost = (id, attack, cost) => ({
  id,
  name: id,
  cost,
  effects: [{ type: 'hero-percent', attack, defence: 0 }],
});

/** Three even fights, each won for sure by the one Fury, or by the dearer Rage. */
export function evenMap() {
  const { format, version } = caseOf('player');
  const names = ['Wood', 'Cave', 'Marsh'];
  return {
    format,
    version,
    name: 'Even',
    hero: { attack: 100, defence: 100 },
    spells: [boost('Fury', 50, 1), boost('Rage', 60, 5)],
    quests: names.map((name) => ({
      id: name,
      name,
      groups: [{ id: 'g', name: 'Wolf', count: 100, attack: 1, defence: 1 }],
    })),
    variants: names.map((quest) => ({ id: `v${quest}`, name: 'Plain', quest, spells: ['Fury'] })),
  };
}

export const castsOf = (variant) => variant.locator('.casts li:not(.dropped) .cell-text');
export const showVariant = (app, name) => app.variant(name).locator('.variant-figures').click();
/** A chosen variant stays on screen while the figures change. */
export const pinVariant = (app, name) =>
  app.variant(name).getByRole('button', { name: 'Choose for this quest' }).click();
/** The player's first variant, in place of Recommended. */
export const showOwnVariant = ({ page }) =>
  page.locator('.variant:has(input.title) .variant-figures').first().click();
/** Unfolds the plan's safety under the verdict, and gives its control. */
export async function openSafety(app) {
  await app.button('Change').click();
  return app.answer.getByRole('group', { name: 'Safety' });
}
/** An import into the untouched example would make a new plan. */
export const touchExample = (app) => app.setHero('attack', '600');
export const showQuest = async (app, name) => {
  await app.button(/^Quest: /).click();
  await app.page.getByRole('menu').getByText(name).click();
};
