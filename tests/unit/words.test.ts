import { describe, expect, test, vi } from 'vitest';
import { formatChance, formatDay, formatFactor } from '../../src/i18n/format.ts';
import { languageFor } from '../../src/i18n/language.ts';
import { t } from '../../src/i18n/all-words.ts';

describe('words', () => {
  test('Slovak gets Czech', () =>
    expect([['sk-SK'], ['de', 'cs'], ['en-US', 'cs'], ['de']].map(languageFor)).toEqual([
      'cs',
      'cs',
      'en',
      'en',
    ]));

  test('no key is in two files, where one phrase would hide the other', () => {
    const files = import.meta.glob(['../../src/i18n/words/*.ts', '!**/{rules,table-calculation}.ts'], {
      eager: true,
    });
    const keys = Object.values(files).flatMap((file) => Object.values(file).flatMap(Object.keys));
    expect(keys).toContain('gear.limit');
    expect(keys.filter((key, place) => keys.indexOf(key) < place)).toEqual([]);
  });

  test('plurals', () => {
    expect([1, 3, 5].map((count) => t('table.add', { count }, 'cs'))).toEqual([
      'Přidat 1 skupinu',
      'Přidat 3 skupiny',
      'Přidat 5 skupin',
    ]);
    expect([1, 3].map((count) => t('table.add', { count }, 'en'))).toEqual(['Add 1 group', 'Add 3 groups']);
  });

  test("a player's text is never read as a placeholder", () =>
    expect(t('deleted', { name: '{name} $& a|b' })).toBe('Deleted: {name} $& a|b.'));

  test('factors that are equal but for their last bits read alike', () =>
    expect([1.265 - 1e-15, 1.265 + 1e-15].map((factor) => formatFactor(factor))).toEqual(['×1.27', '×1.27']));

  test('a chance never rounds to certain or to none', () => {
    expect(
      [0, 1, 1689, 14640, 14641].map((winningRolls) => formatChance({ winningRolls, rolls: 14641 })),
    ).toEqual(['0%', '< 0.1%', '11.5%', '> 99.9%', '100%']);
  });
});

test("a backup's day is the player's, not UTC's", () => {
  vi.stubEnv('TZ', 'Europe/Prague');
  expect(formatDay(new Date('2026-03-04T23:30:00Z'))).toBe('2026-03-05');
  vi.unstubAllEnvs();
});
