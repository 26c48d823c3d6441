import { describe, expect, test } from 'vitest';
import { isDoubleTap, mayRepeat } from '../../src/ui/inputs/one-press.ts';

const keyOf = (name) => ({
  key: name.replace('Ctrl+', ''),
  ctrlKey: name.startsWith('Ctrl+'),
  metaKey: false,
});

describe('a held key', () => {
  test.each([
    ['Enter', 'control', 'control'],
    ['Enter', 'text', 'text'],
    ['Enter', 'text', 'control'],
    ['Enter', 'control', 'cell'],
    ['Enter', 'control', 'lines'],
    [' ', 'control', 'control'],
    [' ', 'control', 'text'],
    [' ', 'cell', 'cell'],
    [' ', 'cell', 'text'],
    ['x', 'cell', 'cell'],
    ['Ctrl+Delete', 'cell', 'cell'],
    ['Escape', 'text', 'cell'],
  ])('"%s" that went down on %s does not act again on %s', (key, first, now) =>
    expect(mayRepeat(keyOf(key), first, now)).toBe(false),
  );

  test.each([
    ['ArrowDown', 'cell', 'cell'],
    ['ArrowDown', 'text', 'control'],
    ['Tab', 'control', 'text'],
    ['Enter', 'cell', 'cell'],
    ['Enter', 'lines', 'lines'],
    ['Backspace', 'text', 'text'],
    ['Ctrl+Delete', 'text', 'text'],
    ['Ctrl+z', 'cell', 'cell'],
    ['Ctrl+y', 'control', 'page'],
    ['0', 'cell', 'text'],
    [' ', 'text', 'text'],
    [' ', 'page', 'page'],
  ])('"%s" that went down on %s repeats on %s', (key, first, now) =>
    expect(mayRepeat(keyOf(key), first, now)).toBe(true),
  );

  test('Cmd counts as Ctrl', () =>
    expect(mayRepeat({ key: 'Delete', ctrlKey: false, metaKey: true }, 'cell', 'cell')).toBe(false));
});

test('a double tap is both quick and in one place', () => {
  const tap = (timeStamp, clientY) => ({ timeStamp, clientX: 100, clientY });
  const first = tap(1000, 100);
  expect([tap(1200, 108), tap(1600, 100), tap(1200, 144)].map((next) => isDoubleTap(first, next))).toEqual([
    true,
    false,
    false,
  ]);
});
