// The steps that take one quest at a time, at the real costs.
import { compareOdds } from '../../core/evaluate.ts';
import { reachesChance } from '../../core/judgement.ts';
import type { Exact } from '../../core/numbers.ts';
import { findRow } from '../../core/plan.ts';
import { type Context, fairSeconds, secondsToPrice } from './context.ts';
import type { Deadline } from './deadline.ts';
import { fits, judged, leftAfter, lesser, type LoadoutColumn, type OpenQuest } from './model.ts';
import type { EveningRequest } from './types.ts';

function bestBeside(
  { model, pricer }: Context,
  quest: OpenQuest,
  others: readonly LoadoutColumn[],
  seconds: number,
): LoadoutColumn | undefined {
  const limits = lesser(quest.limits, leftAfter(model.stock, others));
  return pricer.price({ quest, limits, seconds, wantsBest: true }).column;
}

/** The cheapest win for each quest in the map's order, from what the earlier ones left. */
export function goOneByOne(context: Context): LoadoutColumn[] {
  const { model, deadline } = context;
  const phase = deadline.part(model.quests.length > 1 ? 0.5 : 1);
  const columns: LoadoutColumn[] = [];
  for (const quest of model.quests) {
    if (deadline.hasPassed) break;
    const seconds = fairSeconds(phase, model.quests.length - quest.index, deadline);
    const column = bestBeside(context, quest, columns, seconds);
    if (column) columns.push(column);
  }
  return columns;
}

/** Those of the loadouts that win an open quest. */
export function knownWins({ model, pool }: Context, known: EveningRequest['known'] = []): LoadoutColumn[] {
  return model.quests.flatMap((quest) => {
    const loadout = findRow(known, quest.id);
    const column = loadout && judged(model, quest, loadout);
    return column && fits(column.use, quest.limits) && reachesChance(column.odds, model.chance)
      ? pool.add(column)
      : [];
  });
}

/** For each quest, a lower bound on its cost when it has the stock to itself. Infinite if it cannot be won. */
export function priceAlone(context: Context): Exact[] {
  const { model, pricer } = context;
  return model.quests.map((quest) => {
    const { least } = pricer.price({ quest, limits: quest.limits, seconds: secondsToPrice(context) });
    // This tells a quest that is out of reach from one whose scrolls are cast elsewhere.
    if (!least.isFinite())
      pricer.price({ quest, limits: quest.ownedLimits, seconds: secondsToPrice(context) });
    context.tick();
    return least;
  });
}

function isBetter(column: LoadoutColumn, than: LoadoutColumn | undefined): boolean {
  return !than || (than.cost.cmp(column.cost) || compareOdds(column.odds, than.odds)) > 0;
}

/** Gives each quest the best plan that the scrolls left for it allow, until none changes. */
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
      incumbent.offer([...others, found]);
      hasChanged = true;
      context.tick();
    }
  }
}
