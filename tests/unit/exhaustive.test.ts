// A new effect type or plan field must not compile until it is handled everywhere.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { EFFECT_TYPES } from '../../src/core/effect-types.ts';
import { SETTINGS } from '../../src/core/rules.ts';

/** What the type checker says of the source with one file changed. */
function errorsWith(file, change) {
  const folder = mkdtempSync(join(tmpdir(), 'quest-planner-'));
  try {
    for (const name of ['src', 'tsconfig.json', 'package.json'])
      cpSync(name, join(folder, name), { recursive: true });
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    writeFileSync(join(folder, file), change(readFileSync(file, 'utf8')));
    const tsc = resolve('node_modules/typescript/bin/tsc');
    return spawnSync(process.execPath, [tsc, '--noErrorTruncation'], { cwd: folder, encoding: 'utf8' })
      .stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test('a new effect type needs its words, and a new action its steps, range and format', () => {
  const errors = errorsWith('src/core/effect-types.ts', (source) =>
    source
      .replace("action: 'kill' | 'scare'", "action: 'kill' | 'scare' | 'tame'")
      .replace(
        'const RULES = {',
        "$& tame: { action: 'tame', side: 'quest', phases: always('kills'), takesTarget: true, isForSpellsOnly: false },",
      ),
  );
  for (const place of [
    'core/effect-types.ts',
    'core/quest.ts',
    'io/limits.ts',
    'ui/wording/effect-text.ts',
    '"type.tame"',
  ])
    expect(errors).toContain(place);
});

test('a new optional field of any part of the plan needs the schema', () => {
  const parts = [
    'Target',
    'ChangeEffect',
    'RemovalEffect',
    'Group',
    'Quest',
    'Spell',
    'Item',
    'Ability',
    'Advisor',
    'Variant',
    'DiaryLine',
    'Plan',
  ];
  const errors = errorsWith(
    'src/core/plan.ts',
    (source) => source + parts.map((part) => `export interface ${part} { new${part}?: number }`).join('\n'),
  );
  const ofSchema = errors
    .split(/^(?=src)/m)
    .filter((error) => error.startsWith('src/io/schema.ts'))
    .join();
  expect(parts.filter((part) => !ofSchema.includes(`new${part}`))).toEqual([]);
});

test('a new fact of a monster needs its blank, its schema and its column, and no other file', () => {
  const errors = errorsWith(
    'src/core/plan.ts',
    (source) => `${source}export interface Monster { speed?: number }`,
  );
  expect([...new Set(errors.match(/^src\/[^(]+/gm))].sort()).toEqual([
    'src/core/plan.ts',
    'src/io/schema.ts',
    'src/io/tables/columns/monsters.ts',
  ]);
});

test('a new unsure rule needs its words and its mark, and nothing in the searches', () => {
  const errors = errorsWith('src/core/rules.ts', (source) =>
    source.replace(
      'export const READINGS = {',
      "$& rounding: { options: ['down', 'up'], affects: 'figures' },",
    ),
  );
  const files = new Set(errors.match(/^src\/[^(]+/gm));
  expect([...files]).toEqual(
    expect.arrayContaining(['src/io/tables/columns/plan.ts', 'src/ui/rules/SettingsDialog.tsx']),
  );
  expect([...files].filter((file) => /^src\/(core|search|planner)/.test(file))).toEqual([]);
});

test('no search names an unsure rule, so each follows the table of readings', () => {
  const setting = new RegExp(`(rules|each|reading)\\.(${SETTINGS.join('|')})\\b`);
  const files = readdirSync('src/search', { recursive: true }).filter((file) => file.endsWith('.ts'));
  expect(files.filter((file) => setting.test(readFileSync(join('src/search', file), 'utf8')))).toEqual([]);
});

test('no code outside the table branches on the name of a type', () => {
  const name = `'(${EFFECT_TYPES.join('|')})'`;
  const branch = new RegExp(`([!=]==|case) ${name}|With\\(.(hero-|-percent)`);
  const files = readdirSync('src', { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  expect(files.filter((file) => branch.test(readFileSync(join('src', file), 'utf8')))).toEqual([]);
});
