// The pool holds every win that the core has confirmed, for all nodes of both trees to use.
import type { Loadout } from '../../core/fight.ts';
import { canWear } from '../../core/gear.ts';
import { isSafe } from '../../core/safety.ts';
import { roughPriceOf } from './amounts.ts';
import {
  countScrolls,
  type EveningModel,
  fits,
  judgeColumn,
  type LoadoutColumn,
  type ModelQuest,
  type ScrollCounts,
} from './model.ts';

export class Pool {
  /** Each quest's columns, keyed by the scrolls that they use. */
  private readonly columns: Map<string, LoadoutColumn>[];

  constructor(private readonly model: EveningModel) {
    this.columns = model.quests.map(() => new Map());
  }

  /** The column must reach the chance. */
  add(column: LoadoutColumn): LoadoutColumn {
    this.columns[column.quest.index]!.set(column.use.join(), column);
    return column;
  }

  /** Returns a win with the loadout's scrolls: a known one, or the loadout itself if the core confirms it. */
  confirm(quest: ModelQuest, loadout: Loadout): LoadoutColumn | undefined {
    const use = countScrolls(this.model.question, loadout.spells.slice(quest.cast.length));
    const known = this.columns[quest.index]!.get(use.join());
    if (known || !fits(use, quest.limits) || !canWear(this.model.question, loadout.items)) return known;
    const column = judgeColumn(this.model, quest, loadout);
    return isSafe(column.odds, this.model.question.safety) ? this.add(column) : undefined;
  }

  within(quest: ModelQuest, limits: ScrollCounts): LoadoutColumn[] {
    return [...this.columns[quest.index]!.values()].filter(({ use }) => fits(use, limits));
  }

  cheapest(quest: ModelQuest, limits: ScrollCounts, prices = this.model.costs): LoadoutColumn | undefined {
    let best: LoadoutColumn | undefined;
    let least = Infinity;
    for (const column of this.within(quest, limits)) {
      const price = roughPriceOf(column.use, prices);
      if (price < least) [best, least] = [column, price];
    }
    return best;
  }
}
