// Every win that has been found, for all nodes of both trees to use.
import { roughPriceOf } from './amounts.ts';
import { type LoadoutColumn, fits, type Model, type OpenQuest, type Scrolls } from './model.ts';
import { type Factor, Template, templateKey } from './template.ts';

export class Pool {
  /** For each quest, by their use. */
  private readonly columns: Map<string, LoadoutColumn>[];
  private readonly templates: Map<string, Template>[];
  private readonly steadyFactors: Map<number, Factor>[];

  constructor(private readonly model: Model) {
    this.columns = model.quests.map(() => new Map());
    this.steadyFactors = model.quests.map(() => new Map());
    this.templates = model.quests.map(() => new Map());
  }

  get size(): number {
    return this.columns.reduce((all, { size }) => all + size, 0);
  }

  /** The column must reach the chance. */
  add(column: LoadoutColumn): LoadoutColumn {
    const templates = this.templates[column.quest.index]!;
    const key = templateKey(this.model, column);
    if (!templates.has(key))
      templates.set(key, new Template(this.model, column, this.steadyFactors[column.quest.index]!));
    this.columns[column.quest.index]!.set(column.use.join(), column);
    return column;
  }

  templatesOf(quest: OpenQuest): Template[] {
    return [...this.templates[quest.index]!.values()];
  }

  templateFor(column: LoadoutColumn): Template {
    return this.templates[column.quest.index]!.get(templateKey(this.model, column))!;
  }

  within(quest: OpenQuest, limits: Scrolls): LoadoutColumn[] {
    return [...this.columns[quest.index]!.values()].filter(({ use }) => fits(use, limits));
  }

  cheapest(quest: OpenQuest, limits: Scrolls, prices = this.model.costs): LoadoutColumn | undefined {
    let best: LoadoutColumn | undefined;
    let least = Infinity;
    for (const column of this.within(quest, limits)) {
      const price = roughPriceOf(column.use, prices);
      if (price < least) [best, least] = [column, price];
    }
    return best;
  }
}
