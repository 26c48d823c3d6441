import { castOn } from '../core/casts.ts';
import { unownedAmong } from '../core/gear.ts';
import { findRow, MAX_WORN, type Plan, type Row, type Stats, timesIn, type Variant } from '../core/plan.ts';
import { lacksReserve, type Safety, safetyOf } from '../core/safety.ts';
import { formatChance, formatFigure, formatMargin, formatNumber } from '../i18n/format.ts';
import { printable, printableJson } from '../io/printable.ts';
import { resultOf } from '../planner/result.ts';
import { type Grade, gradeOf, type Standing, standingOf } from '../planner/standing.ts';
import { type Holding, stockOf } from '../planner/stock.ts';
import { carriedOnIn, variantsOf } from '../planner/variants.ts';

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
  const result = resultOf(plan, variant);
  if (result.verdict === 'incomplete') return result;
  const { steps: _steps, band: _band, cost: _cost, rollsLostToAttackRule: _lost, ...printed } = result;
  return printed;
}

export const amount = (value: number): string => formatNumber(value, 10);

export function namesOf(rows: readonly Row[], ids: readonly string[], separator = ', '): string {
  return ids.map((id) => findRow(rows, id)?.name || id).join(separator) || 'none';
}

/** An unnamed variant is numbered as on the page, and its id follows for `--variant`. */
function labelOf(plan: Plan, { id, name, quest }: Variant): string {
  return name || `Variant ${variantsOf(plan, quest).findIndex((own) => own.id === id) + 1} (${id})`;
}

export function safetyLine({ chance, allReadings, reserve }: Safety): string {
  return `Planned for: a chance of ${amount(chance)}%, ${allReadings ? 'all readings' : "the plan's own reading"} of the rules, a reserve of ${amount(reserve)}%.`;
}

/** What to cast and wear. The spells that are cast already have a line of their own. */
export function loadoutLines(plan: Plan, { quest, spells, items }: Variant): string[] {
  const cast = castOn(plan, quest);
  return [
    ...(cast.length > 0 ? [`Already cast: ${namesOf(plan.spells, cast, ' → ')}`] : []),
    `Cast: ${namesOf(plan.spells, spells.slice(cast.length), ' → ')}`,
    `Wear: ${namesOf(plan.items, items)}`,
  ];
}

/** A line if several of the worn items have no slot, since the search took them to be wearable together. */
export function slotlessLines({ items }: Plan, worn: readonly string[]): string[] {
  const ids = items.filter(({ id, slot }) => !slot && worn.includes(id)).map(({ id }) => id);
  return ids.length > 1
    ? [`Taken to be wearable together, since they have no slot: ${namesOf(items, ids)}.`]
    : [];
}

/** A line for each reason why the variant cannot be had. */
export function obstacleLines(plan: Plan, variant: Variant): string[] {
  const { quest, spells, items } = carriedOnIn(plan, variant);
  const heldText = (holding: Holding, how: 'cast' | 'reserved'): string[] =>
    holding[how] > 0
      ? [
          `${holding[how]} ${how === 'cast' ? 'cast on' : 'reserved for'} ${namesOf(plan.quests, [holding.quest])}`,
        ]
      : [];
  const faults = [
    ...stockOf(plan)
      .shortagesFor({ quest, spells })
      .map(({ spell, holders }) =>
        [
          `${spell.name} needs ${timesIn(spells, spell.id)}, own ${spell.count}`,
          ...holders.flatMap((holding) => [...heldText(holding, 'cast'), ...heldText(holding, 'reserved')]),
        ].join(', '),
      ),
    ...unownedAmong(plan, items).map((item) => `${item.name} is not owned`),
    ...(items.length > MAX_WORN ? [`wears ${items.length} items, and a hero wears up to ${MAX_WORN}`] : []),
  ];
  return faults.map((fault) => `Warning, ${labelOf(plan, variant)}: ${fault}.`);
}

function cellsOf({ answer, odds }: Standing): string[] {
  if (!answer || !odds) return [];
  const product = ({ attack, defence }: Stats): string =>
    `${formatFigure(attack)} × ${formatFigure(defence)}`;
  return [
    formatChance(odds),
    formatMargin(answer.ratio),
    product(answer.hero),
    product(answer.quest),
    amount(answer.cost),
  ];
}

const gradeText = (grade: Grade): string =>
  grade === 'sure-if' ? 'sure win, if' : grade.replaceAll('-', ' ');

/** What a row of the results has no room for. */
function notesOn(plan: Plan, variant: Variant): string[] {
  const [result, { answer, odds, condition }] = [resultOf(plan, variant), standingOf(plan, variant)];
  if (result.verdict === 'incomplete') return [`fill in ${result.missing.join(', ')}`];
  if (!answer) return ['its quest has no monsters yet'];
  const [{ rollsLostToAttackRule: lost, rolls }, safety] = [answer, safetyOf(plan)];
  const hits = condition?.guesses.map(
    ({ spell, groups }) =>
      `${spell.name} hits ${namesOf(
        groups,
        groups.map(({ id }) => id),
      )}`,
  );
  return [
    lost > 0 && `too little attack for the quest's defence loses ${lost} of ${rolls} rolls`,
    condition &&
      `only if ${hits!.join(' and ')}. If nobody is hit: ${gradeText(gradeOf(condition.otherwise))}, ${formatMargin(condition.otherwise.ratio)}`,
    lacksReserve(odds, safety) && `it has less than the reserve of ${amount(safety.reserve)}%`,
  ].flatMap((note) => note || []);
}

export function printResults(plan: Plan, given: readonly Variant[]): void {
  const variants = given.map((variant) => carriedOnIn(plan, variant));
  const isOneQuest = variants.every(({ quest }) => quest === variants[0]!.quest);
  const rows = [
    ['Standing', 'Variant', 'Quest', 'Chance', 'Margin', 'Hero U × O', 'Quest u × o', 'Cost'],
    ...variants.map((variant) => [
      gradeText(standingOf(plan, variant).grade),
      labelOf(plan, variant),
      namesOf(plan.quests, [variant.quest]),
      ...cellsOf(standingOf(plan, variant)),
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
    ...variants.flatMap((variant) =>
      notesOn(plan, variant).map(
        (note) =>
          `${labelOf(plan, variant)}${isOneQuest ? '' : `, ${namesOf(plan.quests, [variant.quest])}`}: ${note}.`,
      ),
    ),
  );
}
