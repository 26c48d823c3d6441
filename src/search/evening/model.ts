// Parts a request into what is settled and what is left to choose.
import { findBlanks, isFilledIn } from '../../core/blanks.ts';
import { assuredOdds, type Odds } from '../../core/evaluate.ts';
import { costOf, fightOf, type Loadout } from '../../core/fight.ts';
import { type Exact, plain } from '../../core/numbers.ts';
import { MAX_CASTS, type Plan, type Quest, rewardOf, rowById, timesIn } from '../../core/plan.ts';
import { priceOf } from './amounts.ts';
import type { EveningRequest, PlannedQuest, Unfought } from './types.ts';

/** A number of scrolls for each spell, in the plan's order. */
export type Scrolls = readonly number[];

/** A quest that the search decides on. */
export interface OpenQuest {
  id: string;
  /** Among the open quests. */
  index: number;
  reward: number;
  alreadyCast: string[];
  /** The most that it could still cast if no other quest held any scroll. */
  ownedLimits: Scrolls;
  /** The most that it can still cast from the stock. */
  limits: Scrolls;
}

/** A way to win one quest: a column of the linear program. Spells cast already are not in its use or cost. */
export interface LoadoutColumn extends Loadout {
  quest: OpenQuest;
  use: Scrolls;
  cost: Exact;
  odds: Odds;
}

export interface Model {
  plan: Plan;
  chance: number;
  allReadings: boolean;
  quests: OpenQuest[];
  /** The scrolls that are not cast. */
  stock: Scrolls;
  costs: readonly number[];
  /** Every evening has these. `cost` is that of the scrolls that are cast. */
  settled: { unfought: Unfought[]; cost: Exact };
}

export function scrollsOf(plan: Plan, spells: readonly string[]): Scrolls {
  return plan.spells.map(({ id }) => timesIn(spells, id));
}

export function fits(use: Scrolls, limits: Scrolls): boolean {
  return use.every((count, spell) => count <= limits[spell]!);
}

export function lesser(a: Scrolls, b: Scrolls): Scrolls {
  return a.map((count, spell) => Math.min(count, b[spell]!));
}

export function without(stock: Scrolls, use: Scrolls): Scrolls {
  return stock.map((count, spell) => count - use[spell]!);
}

export function leftAfter(stock: Scrolls, columns: readonly LoadoutColumn[]): Scrolls {
  return columns.reduce((left, { use }) => without(left, use), stock);
}

/** The part of the stock that the quests' limits let them cast. */
export function usableBy(quests: readonly OpenQuest[], stock: Scrolls): Scrolls {
  return stock.map((count, spell) =>
    Math.min(
      count,
      quests.reduce((all, { limits }) => all + limits[spell]!, 0),
    ),
  );
}

/** The core judges the loadout on the real plan. Whether it reaches the chance is for the caller to check. */
export function judged(
  { plan, costs, allReadings }: Model,
  quest: OpenQuest,
  { spells, items }: Loadout,
): LoadoutColumn {
  const odds = assuredOdds(fightOf(plan, { quest: quest.id, spells, items }), allReadings);
  const use = scrollsOf(plan, spells.slice(quest.alreadyCast.length));
  return { quest, spells, items, use, cost: priceOf(use, costs), odds };
}

export function plannedQuest(plan: Plan, id: string, { spells, items }: Loadout, odds: Odds): PlannedQuest {
  const cost = plain(costOf(spells.map((spell) => rowById(plan.spells, spell))));
  return { id, spells, items, cost, odds };
}

function limitsAfter(plan: Plan, alreadyCast: readonly string[]): Scrolls {
  return plan.spells.map((spell) => {
    if (!isFilledIn(spell)) return 0;
    return Math.max(0, Math.min(spell.count, spell.maxPerFight, MAX_CASTS) - timesIn(alreadyCast, spell.id));
  });
}

/** Null for a quest that is open. */
function whySettled(plan: Plan, quest: Quest, cast: string[]): Unfought['why'] | null {
  if (quest.groups.every(({ count }) => count === 0)) return 'no-monsters';
  if (rewardOf(quest) === 0) return 'no-reward';
  return findBlanks(fightOf(plan, { quest: quest.id, spells: cast, items: [] })).length > 0 ? 'blanks' : null;
}

export function modelOf({ plan, chance, allReadings = false, alreadyCast = [] }: EveningRequest): Model {
  const held = scrollsOf(
    plan,
    alreadyCast.flatMap(({ spells }) => spells),
  );
  const stock = plan.spells.map(({ count }, spell) => Math.max(0, count - held[spell]!));
  const costs = plan.spells.map(({ cost }) => cost);
  const [quests, unfought]: [OpenQuest[], Unfought[]] = [[], []];
  for (const quest of plan.quests) {
    const { id } = quest;
    const cast = alreadyCast.find((each) => each.quest === id)?.spells ?? [];
    const why = whySettled(plan, quest, cast);
    if (why) {
      unfought.push({ id, why });
      continue;
    }
    const ownedLimits = limitsAfter(plan, cast);
    const limits = lesser(ownedLimits, stock);
    quests.push({
      id,
      index: quests.length,
      reward: rewardOf(quest),
      alreadyCast: cast,
      ownedLimits,
      limits,
    });
  }
  return {
    plan,
    chance,
    allReadings,
    stock,
    costs,
    quests,
    settled: { unfought, cost: priceOf(held, costs) },
  };
}
