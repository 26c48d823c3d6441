import type { Plan, Variant } from '../core/plan.ts';
import { readPlanFile } from '../io/plan-file.ts';
import { type EveningAnswer, planEvening, type PlannedQuest, type Unfought } from '../search/evening.ts';
import { readInput } from './input.ts';
import {
  amount,
  namesOf,
  print,
  printJson,
  printResults,
  resultJson,
  slotlessLines,
  warn,
} from './output.ts';

const REASONS: Record<Unfought['why'], string> = {
  'no-monsters': 'it has no monsters',
  blanks: 'figures that it needs are blank',
  'no-reward': 'its reward is 0',
  'out-of-reach': 'it is out of reach, even with the whole stock',
  'short-of-scrolls': 'the other quests need the scrolls',
  'not-found': 'no win was found in time',
};

function variantOf({ id, spells, items }: PlannedQuest): Variant {
  return { id: 'evening', name: 'Evening', quest: id, spells, items };
}

function unfoughtLine(plan: Plan, { id, why }: Unfought): string {
  return `Unfought, ${namesOf(plan.quests, [id])}: ${REASONS[why]}.`;
}

function printAsJson(plan: Plan, answer: EveningAnswer): void {
  const { reward, cost, proved, mostReward, leastCost, unfought } = answer;
  for (const quest of unfought) {
    if (quest.why === 'blanks' || quest.why === 'no-monsters') warn(unfoughtLine(plan, quest));
  }
  const quests = answer.quests.map((quest) => ({
    id: quest.id,
    spells: quest.spells,
    items: quest.items,
    cost: quest.cost,
    result: resultJson(plan, variantOf(quest)),
  }));
  printJson({ reward, cost, proved, mostReward, leastCost, quests, unfought: unfought.map(({ id }) => id) });
}

function proofLine({ proved, lacksSolver, mostReward, leastCost }: EveningAnswer): string {
  if (proved) return 'Proved: nothing is better.';
  return `Not proved: ${lacksSolver ? 'the solver could not be loaded' : 'time ran out'}. No evening has a reward above ${amount(mostReward)}, and none with at least this reward costs under ${amount(leastCost)}.`;
}

function printAsText(plan: Plan, answer: EveningAnswer, chance: number, allReadings = false): void {
  const { quests, reward, cost } = answer;
  for (const { id, spells, items } of quests) {
    const [cast, worn] = [namesOf(plan.spells, spells, ' → '), namesOf(plan.items, items)];
    print(namesOf(plan.quests, [id]), `  Cast: ${cast}`, `  Wear: ${worn}`, '');
  }
  if (quests.length > 0) {
    printResults(plan, quests.map(variantOf));
    print('');
  }
  const won = chance < 100 ? `with a chance of at least ${amount(chance)}%` : 'won';
  const leftOver = answer.leftOver.map(({ id, count }) => `${count} × ${namesOf(plan.spells, [id])}`);
  print(
    ...answer.unfought.map((quest) => unfoughtLine(plan, quest)),
    `Left over: ${leftOver.join(', ') || 'none'}.`,
    `The evening: ${quests.length} of ${plan.quests.length} ${won}${allReadings ? ' under all readings' : ''}, reward ${amount(reward)}, cost ${amount(cost)}.`,
    ...slotlessLines(
      plan,
      quests.flatMap(({ items }) => items),
    ),
    proofLine(answer),
  );
}

export async function eveningCommand(
  file: string,
  {
    chance,
    seconds,
    allReadings,
    json,
  }: { chance: number; seconds: number; allReadings?: boolean; json?: boolean },
): Promise<void> {
  const plan = readPlanFile(await readInput(file));
  const answer = await planEvening({ plan, chance, seconds, allReadings: allReadings });
  if (json) printAsJson(plan, answer);
  else printAsText(plan, answer, chance, allReadings);
}
