// The keyboard and mouse of the virtual screen. Their events pass through the system, as a player's do.
import { execFileSync } from 'node:child_process';
import { expect, onTestFinished } from 'vitest';

const xdotool = (...args) => execFileSync('xdotool', args.map(String), { encoding: 'utf8' });

export const pressKeys = (...keys) => xdotool('key', '--delay', 60, ...keys);

export function useLayout(layout) {
  // The virtual keyboard takes a layout only once it has sent a key.
  pressKeys('Shift_L');
  execFileSync('setxkbmap', [layout]);
  onTestFinished(() => void execFileSync('setxkbmap', ['us']));
}

/** Where the page's corner is on the screen, learnt from a move of the mouse over it. */
async function pageOrigin({ driver }) {
  await driver.evaluate(() => {
    window.pageOrigin = null;
    addEventListener('mousemove', (event) => {
      window.pageOrigin = [event.screenX - event.clientX, event.screenY - event.clientY];
    });
  });
  let moves = 0;
  const move = () => {
    xdotool('mousemove', 700 + moves++, 600);
    return driver.evaluate(() => window.pageOrigin);
  };
  await expect.poll(move).not.toBeNull();
  return move();
}

export async function clickOnScreen(app, selector) {
  const [left, top] = await pageOrigin(app);
  const [x, y] = await app.locate(selector);
  xdotool('mousemove', left + x, top + y, 'click', 1);
  const hasFocus = (within) => document.hasFocus() && document.activeElement.closest(within) !== null;
  await expect.poll(() => app.driver.evaluate(hasFocus, `${selector}, [role=grid]`)).toBe(true);
}

export async function visitAnotherTab({ driver }) {
  const state = () => driver.evaluate(() => [document.visibilityState, document.hasFocus()]);
  pressKeys('ctrl+t');
  await expect.poll(state).toEqual(['hidden', false]);
  pressKeys('ctrl+Prior');
  await expect.poll(state).toEqual(['visible', true]);
}
