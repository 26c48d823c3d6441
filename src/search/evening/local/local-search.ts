// Finds good evenings fast, by annealing in doubles. It proves nothing, and the core judges all that it offers.
import { findRow } from '../../../core/plan.ts';
import type { Context } from '../context.ts';
import type { Deadline } from '../../deadline.ts';
import type { LoadoutColumn, ModelQuest } from '../model.ts';
import type { EveningRequest } from '../types.ts';
import type { Allocation } from './annealing.ts';
import type { Evaluation } from './evaluator.ts';
import { QuestSets } from './quest-sets.ts';
import { SetSearch } from './set-search.ts';
import { retuned, withScroll } from './tuning.ts';
import type { LocalContext } from './local-context.ts';

/** Whether the quest is won, or nearly so, when it greedily takes every helpful scroll of the whole stock. */
function mayBeWon(local: LocalContext, quest: ModelQuest): boolean {
  const { evaluator, bare } = local.startOf(quest);
  const additiveFirst = local.table.spells
    .filter((entry) => entry !== undefined)
    .sort((a, b) => Number(b.isAdditive) - Number(a.isAdditive));
  let evaluation = bare;
  for (const entry of additiveFirst) {
    for (let copy = 0; copy < quest.limits[entry.spell]! && evaluation.margin < 0; copy++) {
      const more = evaluator.evaluate(withScroll(evaluation.scrolls, entry), evaluation.outfit);
      if (more.margin > evaluation.margin) evaluation = more;
    }
  }
  return retuned(evaluator, evaluation).margin > -0.1;
}

export function winsIn({ pool, local }: Context, allocation: Allocation): LoadoutColumn[] {
  return [...allocation].flatMap(([quest, result]) =>
    result.margin < 0 ? [] : (pool.confirm(quest, local.startOf(quest).evaluator.loadoutOf(result)) ?? []),
  );
}

/** Offers the best evening to the incumbent. Returns the allocations of all sets, as a source of columns. */
export function searchLocally(
  context: Context,
  known: EveningRequest['known'] = [],
  deadline: Deadline,
): Allocation[] {
  const { model, local, incumbent } = context;
  const shortfalls = new Map<ModelQuest, number>();
  const start = new Map<ModelQuest, Evaluation>();
  for (const quest of model.quests) {
    if (deadline.hasPassed) break;
    if (!mayBeWon(local, quest)) continue;
    const { evaluator, bare } = local.startOf(quest);
    shortfalls.set(quest, Math.max(0, -bare.margin));
    const loadout = findRow(known, quest.id);
    if (loadout) start.set(quest, evaluator.evaluateLoadout(loadout));
  }
  if (shortfalls.size === 0) return [];
  const search = new SetSearch(local, new QuestSets(shortfalls), {
    onBest: (allocation) => incumbent.offerLazily(() => winsIn(context, allocation)),
    isOver: () => {
      context.tick();
      return deadline.hasPassed;
    },
  });
  search.run(start);
  return search.allocations;
}
