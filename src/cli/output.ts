import { evaluate, type Result } from '../core/evaluate.ts';
import { findRow, type Plan, type Row, type Variant } from '../core/plan.ts';
import { formatChance, formatFigure, formatMargin, formatNumber } from '../i18n/format.ts';
import { printable, printableJson } from '../io/printable.ts';

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.map(printable).join('\n')}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`quest-planner: ${printable(message)}\n`);
}

export function printJson(data: unknown): void {
  process.stdout.write(`${printableJson(data)}\n`);
}

/** The steps stay out of the command's JSON: they are long, and every key printed is a promise. */
export function resultJson(plan: Plan, variant: Variant): object {
  const result = evaluate(plan, variant);
  if (result.verdict === 'incomplete') return result;
  const { id, hero, quest, ratio, winsWithoutLuck, winningRolls, rolls, verdict, groups } = result;
  return { id, hero, quest, ratio, winsWithoutLuck, winningRolls, rolls, verdict, groups };
}

export const amount = (value: number): string => formatNumber(value, 10);

export function namesOf(rows: readonly Row[], ids: readonly string[], separator = ', '): string {
  return ids.map((id) => findRow(rows, id)?.name || id).join(separator) || 'none';
}

/** A line if several of the worn items have no slot, since the search took them to be wearable together. */
export function slotlessLines({ items }: Plan, worn: readonly string[]): string[] {
  const ids = items.filter(({ id, slot }) => !slot && worn.includes(id)).map(({ id }) => id);
  return ids.length > 1
    ? [`Taken to be wearable together, since they have no slot: ${namesOf(items, ids)}.`]
    : [];
}

function cellsOf(result: Result): string[] {
  if (result.verdict === 'incomplete') return ['incomplete'];
  const product = ({ attack, defence }: typeof result.hero): string =>
    `${formatFigure(attack)} × ${formatFigure(defence)}`;
  return [
    result.verdict.replace('-', ' '),
    formatChance(result),
    formatMargin(result.ratio),
    product(result.hero),
    product(result.quest),
    formatNumber(result.cost, 10),
  ];
}

export function printResults(plan: Plan, variants: readonly Variant[]): void {
  const results = variants.map((variant) => evaluate(plan, variant));
  const nameOf = (index: number): string => variants[index]!.name || variants[index]!.id;
  const rows = [
    ['Variant', 'Quest', 'Verdict', 'Chance', 'Margin', 'Hero U × O', 'Quest u × o', 'Cost'],
    ...results.map((result, index) => [
      nameOf(index),
      namesOf(plan.quests, [variants[index]!.quest]),
      ...cellsOf(result),
    ]),
  ].map((row) => row.map(printable));
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  print(
    ...rows.map((row) =>
      row
        .map((cell, column) => cell[column < 3 ? 'padEnd' : 'padStart'](widths[column]!))
        .join('  ')
        .trimEnd(),
    ),
  );
  for (const [index, result] of results.entries()) {
    if (result.verdict === 'incomplete') print(`${nameOf(index)}: fill in ${result.missing.join(', ')}.`);
    else if (result.rollsLostToAttackRule > 0)
      print(
        `${nameOf(index)}: too little attack for the quest's defence loses ${result.rollsLostToAttackRule} of ${result.rolls} rolls.`,
      );
  }
}
