// A player who presses whatever is on screen, on a slow processor, without waiting for the searches.
// `SEED=7` takes another walk. The seed fixes the choices, but not what the searches have found by then.
import fc from 'fast-check';
import { seeded } from '../unit/arbitraries.ts';
import { expect, fixture, test } from './app.ts';

/** A plan of ordinary size, and a late-game stock whose searches report many answers before the last. */
const PLANS = ['cases/player', 'late/late-3'];
const WALK_MS = 12_000;
const SLOWDOWN = 3;
const MOST_STEPS = 1000;
const FEWEST_STEPS = 20;

// The role is drawn before the control, or a table's many cells would crowd out the one field.
const ROLES = ['button', 'button', 'checkbox', 'textbox', 'combobox', 'gridcell', 'link'];
const TEXTS = ['', '0', '1', '5', '30', '50', '80', '95', '100', '101', '2500', '-3', 'Vlk', '3x Troll'];
const KEYS = ['Escape', 'Control+z', 'Control+y', 'Delete', 'Control+Delete', 'Enter'];

const share = fc.noBias(fc.nat(999)).map((number) => number / 1000);
const dice = fc.record({ area: share, role: share, control: share, text: share });
const pick = (list, at) => list[Math.floor(at * list.length)];

/** Runs in the page. An open menu or dialog comes first, and then the searches. Null leaves the menu or the dialog. */
function areaFor(at) {
  const find = (areas) => areas.find((area) => document.querySelector(area));
  const overlay = find(['[role=menu]', 'dialog[open]']);
  if (overlay) return at < 0.7 ? overlay : null;
  const search = at < 0.55 && find(['.panel', '.searches']);
  return search || (at < 0.9 ? 'main' : '.top-bar');
}

/** Runs in the page. Scrolls to one of the controls, and says where and what that control is. */
function aimAt(controls, at) {
  const usable = controls.filter((control) => !control.matches(':disabled, .page-links a'));
  const control = usable[Math.floor(at * usable.length)];
  if (!control) return null;
  control.scrollIntoView({ block: 'center' });
  const isList = control.matches('select');
  if (isList) control.focus();
  const { x, y, width, height } = control.getBoundingClientRect();
  const name = (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).trim().slice(0, 40);
  return { x: x + width / 2, y: y + height / 2, name, isList };
}

/** Where the area has no control of the drawn role, a fold is opened, or else a button is pressed. */
async function targetIn(area, role, roll) {
  const kinds = [
    [role, area.getByRole(role)],
    ['fold', area.locator('details:not([open]) > summary')],
    ['button', area.getByRole('button')],
  ];
  for (const [kind, controls] of kinds) {
    const target = await controls.evaluateAll(aimAt, roll.control);
    if (target) return { ...target, kind };
  }
  return null;
}

/** Says what was done. */
async function step(page, roll) {
  const area = await page.evaluate(areaFor, roll.area);
  const role = area === '[role=menu]' ? 'menuitem' : pick([...ROLES, null], roll.role);
  const target = area && role && (await targetIn(page.locator(area), role, roll));
  if (!target) {
    const key = area ? pick(KEYS, roll.text) : 'Escape';
    await page.keyboard.press(key);
    return `key ${key}`;
  }
  const { x, y, kind, name, isList } = target;
  if (isList) await page.keyboard.press(pick(['Home', 'ArrowDown', 'End'], roll.text));
  else await page.mouse.click(x, y);
  if (kind !== 'textbox' && kind !== 'gridcell') return `${kind} ${name}`;
  const text = pick(TEXTS, roll.text);
  await (text ? page.keyboard.type(text) : page.keyboard.press('Backspace'));
  await page.keyboard.press('Enter');
  return `${kind} ${name}: "${text}"`;
}

for (const [place, plan] of PLANS.entries())
  test(`a random walk through ${plan} throws nothing and trips no boundary`, async ({
    app,
    page,
    context,
  }) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    // React logs the cause of each fault that a boundary catches.
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    // Listening keeps the system's file dialog shut.
    page.on('filechooser', () => {});
    await app.open(JSON.parse(fixture(`${plan}.json`).toString()));
    // A boundary may recover before the next step, so the page itself keeps watch.
    await page.evaluate(() =>
      new MutationObserver(
        () => document.querySelector('[data-crashed]') && console.error('A boundary has tripped'),
      ).observe(document.body, { childList: true, subtree: true }),
    );
    const session = await context.newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

    await app.button('Cheapest win').click();

    const { seed } = seeded(1);
    const trail = [];
    const end = Date.now() + WALK_MS;
    for (const roll of fc.sample(dice, { seed: seed * PLANS.length + place, numRuns: MOST_STEPS })) {
      if (faults.length > 0 || (Date.now() > end && trail.length >= FEWEST_STEPS)) break;
      trail.push(await step(page, roll));
    }
    await expect.soft(page.locator('[data-crashed]')).toHaveCount(0);
    expect(faults, `SEED=${seed}, after:\n${trail.join('\n')}`).toEqual([]);
  });
