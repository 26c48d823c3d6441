// Steps that search one quest at a time, at the real costs.
import type { Exact } from '../../core/numbers.ts';
import { compareSafeOdds } from '../../core/safety.ts';
import { type Context, fairSeconds, secondsToPrice } from './context.ts';
import type { Deadline } from '../deadline.ts';
import { fits, leftAfter, type LoadoutColumn, minCounts, type ModelQuest } from './model.ts';

/** More quests than this nearly always compete for scrolls. */
const FEW_QUESTS = 6;
/** Fraction of the time that may go on finding out that they do not. */
const NO_CONTEST_FRACTION = 0.25;

function bestBeside(
  { model, pricer }: Context,
  quest: ModelQuest,
  others: readonly LoadoutColumn[],
  seconds: number,
): LoadoutColumn | undefined {
  const limits = minCounts(quest.limits, leftAfter(model.stock, others));
  return pricer.price({ quest, limits, seconds, wantsBest: true }).column;
}

/** A lower bound on each quest's cost when it has the stock to itself. It is infinite if the quest cannot be won. */
export function priceAlone(context: Context): Exact[] {
  const { model, pricer } = context;
  return model.quests.map((quest) => {
    const { least } = pricer.price({ quest, limits: quest.limits, seconds: secondsToPrice(context) });
    context.tick();
    return least;
  });
}

/** Whether the quests' own best wins are proved in time, and fit into the stock together. They are then the best evening. */
export function hasNoContest({ model, pricer, incumbent, deadline: end }: Context): boolean {
  if (model.quests.length > FEW_QUESTS) return false;
  const deadline = end.part(NO_CONTEST_FRACTION);
  const columns: LoadoutColumn[] = [];
  for (const quest of model.quests) {
    const { column, proved } = pricer.price({
      quest,
      limits: quest.limits,
      seconds: deadline.secondsLeft,
      wantsBest: true,
    });
    if (!proved || (column && !fits(column.use, leftAfter(model.stock, columns)))) return false;
    if (column) columns.push(column);
  }
  incumbent.offer(columns, true);
  return true;
}

function isBetter(column: LoadoutColumn, than: LoadoutColumn | undefined): boolean {
  return !than || (than.cost.cmp(column.cost) || compareSafeOdds(column.odds, than.odds)) > 0;
}

/** Gives each quest the best loadout that the scrolls left for it allow, until none changes. */
export function polish(context: Context, deadline: Deadline): void {
  const { model, incumbent } = context;
  const quests = model.quests.toSorted((a, b) => b.reward - a.reward);
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const [place, quest] of quests.entries()) {
      if (deadline.hasPassed) return;
      const { columns } = incumbent.best;
      const others = columns.filter((column) => column.quest !== quest);
      const own = columns.find((column) => column.quest === quest);
      const found = bestBeside(
        context,
        quest,
        others,
        fairSeconds(deadline, quests.length - place, deadline),
      );
      if (!found || !isBetter(found, own)) continue;
      incumbent.offer([...others, found], true);
      hasChanged = true;
      context.tick();
    }
  }
}
