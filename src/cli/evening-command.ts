import { loadoutOf } from '../core/fight.ts';
import type { Quest, Variant } from '../core/plan.ts';
import { differenceOf, type Gap, isProved, type LeftOut, type Totals } from '../planner/assignment.ts';
import { costFor, eveningTotals, isWon } from '../planner/evening-totals.ts';
import { Evening, leftOutReason } from '../planner/evening.ts';
import { rankOf } from '../planner/stock.ts';
import {
  amount,
  loadoutLines,
  namesOf,
  print,
  printJson,
  printResults,
  resultJson,
  safetyLine,
  slotlessLines,
  warn,
} from './output.ts';
import { eveningOf } from '../planner/planner.ts';
import { standingOf } from '../planner/standing.ts';
import { readPlan, type SearchOptions } from './input.ts';

const REASONS: Record<LeftOut['why'], string> = {
  'no-monsters': 'it has no monsters',
  'no-reward': 'its reward is 0',
  'too-weak': 'it is out of reach, even with the whole stock',
  'per-fight': 'it takes more casts than one fight allows',
  'no-reserve': 'it reaches the chance only without the reserve',
  kept: 'it takes scrolls that are kept',
  unowned: 'it takes more scrolls than are owned',
  'short-of-scrolls': 'the other quests need the scrolls',
  'not-found': 'no win was found in time',
};

function variantOf(evening: Evening, quest: Quest): Variant {
  const { status, variant } = evening.planOf(quest);
  return {
    id: 'evening',
    name: status === 'chosen' ? 'Chosen' : 'Evening',
    quest: quest.id,
    ...loadoutOf(variant),
  };
}

function whyUnfought(evening: Evening, quest: Quest): string {
  const own = evening.planOf(quest);
  if (own.status === 'left-out') {
    const { why, withKept } = own.leftOut;
    return REASONS[why] + (withKept && why !== 'kept' ? ', and kept scrolls would win it' : '');
  }
  if (rankOf(quest) === 0) return REASONS['no-reward'];
  if (quest.groups.length === 0) return REASONS['no-monsters'];
  const { answer, obstacle } = standingOf(evening.plan, own.variant);
  if (!answer) return 'figures that it needs are blank';
  const fault = { 'missing-scrolls': 'lacks scrolls', 'gear-cannot-be-worn': 'has gear that cannot be worn' };
  return `its chosen variant ${obstacle ? fault[obstacle] : 'is not as safe as asked'}, and still holds its scrolls`;
}

function unfoughtLine(evening: Evening, quest: Quest): string {
  return `Unfought, ${quest.name || quest.id}: ${whyUnfought(evening, quest)}.`;
}

function summaryOf(
  evening: Evening,
  gap: Gap,
): Totals & { proved: boolean; mostReward: number; leastCost: number } {
  const { reward, cost } = eveningTotals(evening);
  const bounds = differenceOf({ reward, cost }, { reward: -gap.reward, cost: gap.cost });
  return { reward, cost, proved: isProved(gap), mostReward: bounds.reward, leastCost: bounds.cost };
}

function printAsJson(evening: Evening, gap: Gap, won: Quest[], unfought: Quest[]): void {
  // Where the search has left a quest out for want of scrolls or strength, there is nothing to mend in the plan.
  for (const quest of unfought) {
    const why = leftOutReason(evening, quest)?.why;
    if (!why || why === 'no-monsters') warn(unfoughtLine(evening, quest));
  }
  const quests = won.map((quest) => {
    const variant = variantOf(evening, quest);
    return {
      id: quest.id,
      ...loadoutOf(variant),
      cost: costFor(evening, [quest]),
      result: resultJson(evening.plan, variant),
    };
  });
  printJson({ ...summaryOf(evening, gap), quests, unfought: unfought.map(({ id }) => id) });
}

function printAsText(evening: Evening, gap: Gap, won: Quest[], unfought: Quest[]): void {
  const { plan, stock, question } = evening;
  const variants = won.map((quest) => variantOf(evening, quest));
  if (variants.length > 0) {
    printResults(plan, variants);
    print('');
  }
  for (const variant of variants)
    print(
      namesOf(plan.quests, [variant.quest]),
      ...loadoutLines(plan, variant).map((line) => `  ${line}`),
      '',
    );
  const { chance } = question.safety;
  const { reward, cost, proved, mostReward, leastCost } = summaryOf(evening, gap);
  const goal = chance < 100 ? `with a chance of at least ${amount(chance)}%` : 'won';
  const leftOver = plan.spells.flatMap(({ id, name }) =>
    stock.leftOf(id) > 0 ? `${stock.leftOf(id)} × ${name || id}` : [],
  );
  print(
    ...unfought.map((quest) => unfoughtLine(evening, quest)),
    `Left over: ${leftOver.join(', ') || 'none'}.`,
    safetyLine(question.safety),
    `The evening: ${won.length} of ${plan.quests.length} ${goal}, reward ${amount(reward)}, cost ${amount(cost)}.`,
    ...slotlessLines(
      plan,
      variants.flatMap(({ items }) => items),
    ),
    proved
      ? `Proved: nothing is better${plan.quests.some(({ chosen }) => chosen) ? ' beside the chosen variants' : ''}.`
      : `Not proved: ${gap.lacksSolver ? 'the solver could not be loaded' : 'time ran out'}. No evening has a reward above ${amount(mostReward)}, and none with at least this reward costs under ${amount(leastCost)}.`,
  );
}

export async function eveningCommand(file: string, options: SearchOptions): Promise<void> {
  const plan = await readPlan(file, options);
  const [evening, gap] = await eveningOf(plan, { seconds: options.seconds, isEveningOnly: options.json });
  const won = plan.quests.filter((quest) => isWon(evening, quest));
  const unfought = plan.quests.filter((quest) => !won.includes(quest));
  (options.json ? printAsJson : printAsText)(evening, gap, won, unfought);
}
