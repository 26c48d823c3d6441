import { asCast } from '../core/casts.ts';
import { evaluate } from '../core/evaluate.ts';
import { unownedAmong } from '../core/gear.ts';
import { MAX_WORN, type Plan, type Variant } from '../core/plan.ts';
import { shortagesOf } from '../core/warnings.ts';
import { readPlanFile } from '../io/plan-file.ts';
import { bestOrder } from '../search/best-order.ts';
import { cheapestWin } from '../search/cheapest.ts';
import { pick, readInput, UsageError } from './input.ts';
import { namesOf, print, printJson, printResults, resultJson, slotlessLines, warn } from './output.ts';

interface Options {
  json?: boolean;
}

interface SearchOptions extends Options {
  seconds: number;
}

function requireFilledIn(plan: Plan, variant: Variant): void {
  const result = evaluate(plan, variant);
  if (result.verdict === 'incomplete')
    throw new UsageError(
      `The search needs figures that are blank: ${result.missing.slice(0, 20).join(', ')}.`,
    );
}

function proofOf(proved: boolean): string {
  return proved
    ? 'Proved: nothing is better.'
    : 'Not proved: time or memory ran out, so this is the best found so far.';
}

function boundOf(leastCost: number, chance: number): string {
  const goal = chance === 100 ? 'wins for sure' : `reaches ${chance}%`;
  if (leastCost === Infinity) return `Nothing ${goal}.`;
  return leastCost > 0 ? `Nothing under ${leastCost} ${goal}.` : 'No lower cost is ruled out yet.';
}

/** A line for each reason why the variant's gear cannot be worn. */
function gearWarnings(plan: Plan, { id, name, items }: Variant): string[] {
  const faults = [
    ...unownedAmong(plan, items).map((item) => `${item.name} is not owned`),
    ...(items.length > MAX_WORN ? [`wears ${items.length} items, and a hero wears up to ${MAX_WORN}`] : []),
  ];
  return faults.map((fault) => `Warning, ${name || id}: ${fault}.`);
}

export async function evaluateCommand(file: string, { json }: Options): Promise<void> {
  const plan = readPlanFile(await readInput(file));
  if (json) {
    plan.variants.flatMap((variant) => gearWarnings(plan, variant)).forEach(warn);
    return printJson({ variants: plan.variants.map((variant) => resultJson(plan, variant)) });
  }
  if (plan.variants.length === 0) return print('The plan has no variants.');
  printResults(plan, plan.variants);
  for (const variant of plan.variants) {
    for (const { spell, needs } of shortagesOf(plan.spells, variant.spells))
      print(`Warning, ${variant.name || variant.id}: ${spell.name} needs ${needs}, own ${spell.count}.`);
    for (const line of gearWarnings(plan, variant)) print(line);
  }
}

export async function orderCommand(
  file: string,
  { variant: id, seconds, json }: SearchOptions & { variant: string },
): Promise<void> {
  const plan = readPlanFile(await readInput(file));
  const variant = asCast(plan, pick(plan.variants, id, 'variant'));
  requireFilledIn(plan, variant);
  gearWarnings(plan, variant).forEach(warn);
  const { spells, proved, isBetter, isFree } = bestOrder({ plan, variant, seconds });
  const best = { ...variant, spells };
  if (json) return printJson({ spells, proved, result: resultJson(plan, best) });
  print(
    ...spells.map(
      (spell, index) =>
        `${String(index + 1).padStart(3)}. ${namesOf(plan.spells, [spell])}${isFree[index] ? '  (any place)' : ''}`,
    ),
    '',
  );
  printResults(plan, isBetter ? [variant, { ...best, name: 'Best order' }] : [variant]);
  print('', `${isBetter ? '' : "This is the variant's own order. "}${proofOf(proved)}`);
}

export async function cheapestCommand(
  file: string,
  options: SearchOptions & { quest: string; chance: number },
): Promise<void> {
  const plan = readPlanFile(await readInput(file));
  const quest = pick(plan.quests, options.quest, 'quest').id;
  const bare = { id: 'cheapest', name: 'Cheapest', quest, spells: [], items: [] };
  requireFilledIn(plan, bare);
  const { reached, cost, spells, items, proved, leastCost, skipped, missingPercent } = cheapestWin({
    plan,
    quest,
    chance: options.chance,
    seconds: options.seconds,
  });
  const found = {
    ...bare,
    name: reached ? bare.name : proved ? 'Best there is' : 'Best found',
    spells,
    items,
  };
  if (options.json)
    return printJson({
      reached,
      cost,
      spells,
      items,
      proved,
      leastCost: leastCost === Infinity ? null : leastCost,
      skipped: [...skipped.spells, ...skipped.items],
      result: resultJson(plan, found),
    });
  print(`Cast: ${namesOf(plan.spells, spells, ' → ')}`, `Wear: ${namesOf(plan.items, items)}`, '');
  printResults(plan, [found]);
  print('');
  if (!reached)
    print(
      `Nothing found reaches ${options.chance}%.${missingPercent === null || !proved ? '' : ` These spells and this gear would reach it with ${missingPercent}% more on both base figures.`}`,
    );
  for (const list of ['spells', 'items'] as const) {
    if (skipped[list].length > 0) print(`Left out for their blanks: ${namesOf(plan[list], skipped[list])}.`);
  }
  print(...slotlessLines(plan, items), proofOf(proved));
  if (!proved) print(boundOf(leastCost, options.chance));
}
