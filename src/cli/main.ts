#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { TABLE_IDS } from '../core/plan.ts';
import { MAX_RESERVE } from '../core/safety.ts';
import { readNumber } from '../io/numbers.ts';
import { InputError } from '../io/problem.ts';
import { COLUMN_IDS, type Role } from '../io/tables/columns.ts';
import { TAKINGS } from '../io/tables/import/merge-sheets.ts';
import { LANGUAGES } from '../i18n/language.ts';
import { describeProblem } from '../i18n/problems.ts';
import { eveningCommand } from './evening-command.ts';
import { exportCommand } from './export-command.ts';
import { importCommand, type TableAnswer, type WordAnswer } from './import-command.ts';
import { UsageError } from './input.ts';
import { MONSTER_COLUMNS, monstersCommand } from './monsters-command.ts';
import { warn } from './output.ts';
import { cheapestCommand, evaluateCommand, orderCommand } from './plan-commands.ts';
import { DEFAULT_PORT, serve } from './serve.ts';
import type { RowAddress } from './table-options.ts';
import { upgradesCommand } from './upgrades-command.ts';

// A long search makes much garbage and keeps little. Left alone, V8 lets its heap grow to several times what is kept.
setFlagsFromString('--heap-growing-percent=20 --semi-space-growth-factor=1');
// Compiling the solver a second time, optimised, takes some 40 MB and gains little.
setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');

const BAD_INPUT = 2;
const ANY_NUMBER = { min: -Infinity, max: Infinity, isPercent: true };

function numberThat(isAllowed: (value: number) => boolean, wanted: string): (text: string) => number {
  return (text) => {
    try {
      const value = readNumber(text, ANY_NUMBER, { mark: '.', basis: 'language' });
      if (isAllowed(value)) return value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    throw new InvalidArgumentError(`It must be ${wanted}.`);
  };
}

function columnRoles(allowed: readonly Role[]): (text: string) => (Role | null)[] {
  return (text) =>
    text.split(',').map((word) => {
      const role = allowed.find((each) => each === word.trim());
      if (!role && word.trim() !== '-')
        throw new InvalidArgumentError(
          `Each must be one of ${allowed.join(', ')}, or - to leave a column out.`,
        );
      return role ?? null;
    });
}

/** What stands before the last `mark`, if there is one, is a sheet's name. */
function onSheet(text: string, mark: string): [sheet: string | undefined, rest: string] {
  const at = text.lastIndexOf(mark);
  return [at < 0 ? undefined : text.slice(0, at), text.slice(at + 1)];
}

const rowNumber = numberThat((value) => Number.isInteger(value) && value > 0, 'row numbers, such as 7,9');

function rowAddresses(text: string, earlier: RowAddress[] = []): RowAddress[] {
  const [sheet, rows] = onSheet(text, '!');
  return [...earlier, ...rows.split(',').map((row) => ({ sheet, row: rowNumber(row) }))];
}

function tableAnswers(text: string, earlier: TableAnswer[] = []): TableAnswer[] {
  const [sheet, word] = onSheet(text, '=');
  const table = TABLE_IDS.find((each) => each === word);
  if (!table && word !== '-')
    throw new InvalidArgumentError(`It must be one of ${TABLE_IDS.join(', ')}, or - to leave a sheet out.`);
  return [...earlier, { sheet, table: table ?? null }];
}

function wordAnswers(text: string, earlier: WordAnswer[] = []): WordAnswer[] {
  const [written, meaning] = onSheet(text, '=');
  if (!written?.trim() || !meaning.trim())
    throw new InvalidArgumentError('It must be WORD=MEANING, such as Q=quest.');
  const column = COLUMN_IDS.find((id) => written.startsWith(`${id}:`));
  return [
    ...earlier,
    { column, word: written.slice(column ? column.length + 1 : 0).trim(), meaning: meaning.trim() },
  ];
}

const program = new Command('quest-planner')
  .description('Plans quest fights in Niborea. With no command, serves the app.')
  .version(version)
  .exitOverride();

program
  .enablePositionalOptions()
  .option(
    '--port <n>',
    'the port on 127.0.0.1; 0 takes any free one',
    numberThat(
      (value) => Number.isInteger(value) && value >= 0 && value < 65536,
      'a whole number from 0 to 65535',
    ),
    DEFAULT_PORT,
  )
  .allowExcessArguments()
  .action(async ({ port }: { port: number }) => {
    if (program.args[0])
      throw new UsageError(
        `Unknown command “${program.args[0]}”. The commands are evaluate, order, cheapest, evening, upgrades, import, export and monsters.`,
      );
    await serve(port);
  });

const command = (name: string, description: string, file: string): Command =>
  program
    .command(name)
    .description(description)
    .allowExcessArguments(false)
    .argument('<file>', `${file}, or - for standard input`);
const planCommand = (name: string, description: string): Command =>
  command(name, description, 'a plan').option('--json', 'print JSON');
const searchCommand = (name: string, description: string): Command =>
  planCommand(name, description).option(
    '--seconds <n>',
    'the time limit',
    numberThat((value) => value > 0, 'a number above 0'),
    30,
  );

planCommand('evaluate', 'every variant, side by side').action(evaluateCommand);

searchCommand('order', "the best cast order of a variant's spells")
  .requiredOption('--variant <id>', "the variant's id")
  .action(orderCommand);

const chanceCommand = (name: string, description: string): Command =>
  searchCommand(name, description)
    .option(
      '--chance <percent>',
      "the win chance to reach (default: the plan's)",
      numberThat((value) => value > 0 && value <= 100, 'above 0 and at most 100'),
    )
    .option(
      '--all-readings',
      'the chance must hold however the unsure rules are read (default: as in the plan)',
    )
    .option('--no-all-readings', "go by the plan's own reading of the rules alone")
    .option(
      '--reserve <percent>',
      "the chance must hold with this much less attack and defence (default: the plan's)",
      numberThat((value) => value >= 0 && value <= MAX_RESERVE, `from 0 to ${MAX_RESERVE}`),
    );

chanceCommand('cheapest', 'the cheapest spells, order and items that reach a win chance')
  .requiredOption('--quest <id>', "the quest's id")
  .action(cheapestCommand);

chanceCommand('evening', 'all quests from one stock: the greatest reward at the lowest cost').action(
  eveningCommand,
);

chanceCommand(
  'upgrades',
  'what would help: each level, advisor, item and scroll, and the scrolls to get',
).action(upgradesCommand);

const tableCommand = (name: string, description: string, roles: readonly Role[]): Command =>
  command(name, description, 'a workbook (xlsx, xlsm, xls, ods) or a CSV or TSV table')
    .option('--sheet <name>', "the workbook's sheet")
    .addOption(
      new Option('--decimal <mark>', 'what 1,200 and 1.200 use as their decimal mark').choices([
        'comma',
        'dot',
      ]),
    )
    .option('--columns <roles>', `what each column holds: ${roles.join(', ')} or -`, columnRoles(roles))
    .option('--keep <rows>', 'rows to read, such as 7,9 or Sheet!7', rowAddresses)
    .option('--skip <rows>', 'rows to leave out', rowAddresses)
    .addOption(new Option('--json').hideHelp());

tableCommand('import', 'the plan that a workbook or a table gives, as JSON', COLUMN_IDS)
  .option('--table <table>', `what it holds: ${TABLE_IDS.join(', ')}; or SHEET=TABLE`, tableAnswers)
  .option('--word <answer>', 'what a word means, such as Q=quest or size:M=medium', wordAnswers)
  .option('--into <plan>', 'the plan file to import into; it is not changed, and the result is printed')
  .addOption(
    new Option('--take <what>', "with --into: the table's changes, all of it, or only figures").choices(
      TAKINGS,
    ),
  )
  .addOption(
    new Option('--prefer <side>', 'with --into: who is right wherever the page would ask').choices([
      'plan',
      'table',
    ]),
  )
  .option('--skip-bad', 'leave out the rows that cannot be read')
  .action(importCommand);

command('export', 'the plan as an Excel workbook', 'a plan')
  .requiredOption('--out <file>', 'the workbook to write, or - for standard output')
  .option('--variant <id>', 'the variant whose calculation it shows')
  .addOption(new Option('--language <code>', 'of its headers and words').choices(LANGUAGES).default('en'))
  .action(exportCommand);

tableCommand('monsters', 'monster groups from a table, as JSON', MONSTER_COLUMNS).action(monstersCommand);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit(0));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) warn(describeProblem(error.problem));
  else if (error instanceof UsageError) warn(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
