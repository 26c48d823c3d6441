import { NO_LOADOUT } from '../core/fight.ts';
import type { Plan, Variant } from '../core/plan.ts';
import { lacksReserve } from '../core/safety.ts';
import { bestOrder, cheapestRequest, cheapestWin, orderRequest, resultOf } from '../planner/planner.ts';
import { carriedOnIn } from '../planner/variants.ts';
import { pick, readPlan, type SearchOptions, UsageError } from './input.ts';
import {
  loadoutLines,
  namesOf,
  obstacleLines,
  print,
  printJson,
  printResults,
  resultJson,
  safetyLine,
  slotlessLines,
  warn,
} from './output.ts';

function refuseBlanks(plan: Plan, variant: Variant): never {
  const result = resultOf(plan, variant);
  const missing = result.verdict === 'incomplete' ? result.missing : [];
  throw new UsageError(`The search needs figures that are blank: ${missing.slice(0, 20).join(', ')}.`);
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

export async function evaluateCommand(file: string, { json }: { json?: boolean }): Promise<void> {
  const plan = await readPlan(file);
  const warnings = plan.variants.flatMap((variant) => obstacleLines(plan, variant));
  if (json) {
    warnings.forEach(warn);
    return printJson({ variants: plan.variants.map((variant) => resultJson(plan, variant)) });
  }
  if (plan.variants.length === 0) return print('The plan has no variants.');
  printResults(plan, plan.variants);
  for (const line of warnings) print(line);
}

export async function orderCommand(
  file: string,
  { variant: id, seconds, json }: SearchOptions & { variant: string },
): Promise<void> {
  const plan = await readPlan(file);
  const variant = carriedOnIn(plan, pick(plan.variants, id, 'variant'));
  const request = orderRequest(plan, variant, seconds) ?? refuseBlanks(plan, variant);
  obstacleLines(plan, variant).forEach(warn);
  const { spells, proved, isBetter, isFree } = bestOrder(request);
  const best = { ...variant, spells };
  if (json) return printJson({ spells, proved, result: resultJson(plan, best) });
  printResults(plan, isBetter ? [{ ...best, name: 'Best order' }, variant] : [variant]);
  print(
    '',
    ...spells.map(
      (spell, index) =>
        `${String(index + 1).padStart(3)}. ${namesOf(plan.spells, [spell])}${isFree[index] ? '  (any place)' : ''}`,
    ),
  );
  print('', `${isBetter ? '' : "This is the variant's own order. "}${proofOf(proved)}`);
}

export async function cheapestCommand(
  file: string,
  options: SearchOptions & { quest: string },
): Promise<void> {
  const plan = await readPlan(file, options);
  const quest = pick(plan.quests, options.quest, 'quest');
  const bare = { id: 'cheapest', name: 'Cheapest', quest: quest.id, ...NO_LOADOUT };
  const request = cheapestRequest(plan, quest, options.seconds) ?? refuseBlanks(plan, bare);
  const { chance } = request.safety;
  const { reached, odds, cost, spells, items, proved, leastCost, skipped, missingPercent } =
    cheapestWin(request);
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
  printResults(plan, [found]);
  print('', ...loadoutLines(plan, found), '');
  if (lacksReserve(odds, request.safety))
    print(`Nothing found reaches ${chance}% with the reserve. This does without it.`);
  else if (!reached)
    print(
      `Nothing found reaches ${chance}%.${missingPercent === null || !proved ? '' : ` These spells and this gear would reach it with ${missingPercent}% more on both base figures.`}`,
    );
  for (const list of ['spells', 'items'] as const) {
    if (skipped[list].length > 0) print(`Left out for their blanks: ${namesOf(plan[list], skipped[list])}.`);
  }
  const held = plan.spells.flatMap(({ id, keep, unpriced }) => (keep || unpriced ? id : []));
  if (held.length > 0) print(`Kept, or with no cost yet: ${namesOf(plan.spells, held)}.`);
  print(safetyLine(request.safety), ...slotlessLines(plan, items), proofOf(proved));
  if (!proved) print(boundOf(leastCost, chance));
}
