// Heuristic pricing. It finds most of the columns, so the exact search runs only when it has no more.
import { reachesChance, rollsNeeded, rollsWonAt } from '../../core/judgement.ts';
import { countRolls } from '../../core/luck.ts';
import { withDefaults } from '../../core/rules.ts';
import { roughPriceOf } from './amounts.ts';
import { type LoadoutColumn, judged, type Model, type OpenQuest, type Scrolls } from './model.ts';
import type { Pool } from './pool.ts';
import { logRatioOf, type Suggestion, type Template } from './template.ts';

interface Question {
  quest: OpenQuest;
  limits: Scrolls;
  prices: readonly number[];
}

const TRIES = 3;
const JUST_BELOW = 1 - 1e-9;

/** The logarithm of the least ratio that reaches the chance, leaving the attack rule aside. */
function neededLogRatio({ plan, chance }: Model): number {
  const rules = withDefaults(plan.rules);
  const rolls = rollsNeeded(chance, countRolls(rules));
  // Luck moves the logarithm by less than 1 either way.
  let [tooLow, enough] = [-1, 1];
  while (enough - tooLow > 1e-9) {
    const middle = (tooLow + enough) / 2;
    if (rollsWonAt(Math.exp(middle), Infinity, rules) >= rolls) enough = middle;
    else tooLow = middle;
  }
  return enough;
}

export class Guesser {
  private readonly need: number;

  constructor(
    private readonly model: Model,
    private readonly pool: Pool,
  ) {
    this.need = neededLogRatio(model);
  }

  /** The cheapest win that is known or can be guessed. */
  guess(quest: OpenQuest, limits: Scrolls, prices: readonly number[]): LoadoutColumn | undefined {
    const known = this.pool.cheapest(quest, limits, prices);
    const below = known ? roughPriceOf(known.use, prices) * JUST_BELOW : Infinity;
    const cheaperFrom = (templates: Template[]): LoadoutColumn | undefined =>
      this.cheaperWin(templates, { quest, limits, prices }, below);
    const own = this.pool.templatesOf(quest);
    // Neighbours are many, so they wait until the quest's own templates have nothing better.
    const nearest = known ? this.pool.templateFor(known) : own[0];
    return cheaperFrom(own) ?? cheaperFrom(nearest?.neighbours ?? []) ?? known;
  }

  private cheaperWin(
    templates: readonly Template[],
    { quest, limits, prices }: Question,
    below: number,
  ): LoadoutColumn | undefined {
    const margins = new Map<Template, number>();
    for (let tries = 0; tries < TRIES; tries++) {
      let best: { template: Template; suggestion: Suggestion } | undefined;
      for (const template of templates) {
        const need = this.need + (margins.get(template) ?? 0);
        const suggestion = template.suggest(limits, prices, need, best?.suggestion.price ?? below);
        if (suggestion) best = { template, suggestion };
      }
      if (!best) break;
      const column = judged(this.model, quest, best.suggestion);
      if (reachesChance(column.odds, this.model.chance)) return this.pool.add(column);
      // The template promised too much, so the next try asks it for more than that.
      const { expected } = best.suggestion;
      margins.set(best.template, Math.max(expected - logRatioOf(column.odds), expected - this.need) + 1e-9);
    }
    return undefined;
  }
}
