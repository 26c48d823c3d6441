#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { readNumber } from '../io/numbers.ts';
import { InputError } from '../io/problem.ts';
import { type Role, ROLES } from '../io/tables/layout.ts';
import { describeProblem } from '../i18n/problems.ts';
import { UsageError } from './input.ts';
import { monstersCommand } from './monsters-command.ts';
import { warn } from './output.ts';
import { cheapestCommand, evaluateCommand, orderCommand } from './plan-commands.ts';
import { DEFAULT_PORT, serve } from './serve.ts';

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

function columnRoles(text: string): (Role | null)[] {
  return text.split(',').map((word) => {
    const role = ROLES.find((each) => each === word.trim());
    if (!role && word.trim() !== '-')
      throw new InvalidArgumentError(`Each must be one of ${ROLES.join(', ')}, or - to leave a column out.`);
    return role ?? null;
  });
}

const lineNumbers = (text: string): number[] =>
  text
    .split(',')
    .map(numberThat((value) => Number.isInteger(value) && value > 0, 'row numbers, such as 7,9'));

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
        `Unknown command “${program.args[0]}”. The commands are evaluate, order, cheapest and monsters.`,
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

searchCommand('cheapest', 'the cheapest spells, order and items that reach a win chance')
  .requiredOption('--quest <id>', "the quest's id")
  .option(
    '--chance <percent>',
    'the win chance to reach',
    numberThat((value) => value > 0 && value <= 100, 'above 0 and at most 100'),
    100,
  )
  .action(cheapestCommand);

command('monsters', 'monster groups from a table, as JSON', 'a CSV, TSV or xlsx table')
  .option('--sheet <name>', "the workbook's sheet")
  .addOption(
    new Option('--decimal <mark>', 'what 1,200 and 1.200 use as their decimal mark').choices([
      'comma',
      'dot',
    ]),
  )
  .option('--columns <roles>', `what each column holds: ${ROLES.join(', ')} or -`, columnRoles)
  .option('--keep <rows>', 'rows to read as monsters', lineNumbers)
  .option('--skip <rows>', 'rows to leave out', lineNumbers)
  .addOption(new Option('--json').hideHelp())
  .action(monstersCommand);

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
