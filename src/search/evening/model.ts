// Parts a request into what is settled and what is left to choose.
import { findBlanks, ownerBlanks } from '../../core/blanks.ts';
import { type Odds, oddsOf } from '../../core/evaluate.ts';
import { costOf, fightOf, type Loadout } from '../../core/fight.ts';
import { reachesChance } from '../../core/judgement.ts';
import { exact, type Exact, plain } from '../../core/numbers.ts';
import { MAX_CASTS, type Plan, type Quest, rewardOf, rowById, timesIn } from '../../core/plan.ts';
import { priceOf, sum } from './amounts.ts';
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
  quests: OpenQuest[];
  /** The scrolls that are neither cast nor kept. */
  stock: Scrolls;
  costs: readonly number[];
  /** Every evening has these. `cost` is that of the scrolls cast or kept. */
  settled: { quests: PlannedQuest[]; unfought: Unfought[]; reward: Exact; cost: Exact; won: number };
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

/** The core judges the loadout on the real plan. Whether it reaches the chance is for the caller to check. */
export function judged({ plan, costs }: Model, quest: OpenQuest, { spells, items }: Loadout): LoadoutColumn {
  const odds = oddsOf(fightOf(plan, { quest: quest.id, spells, items }));
  const use = scrollsOf(plan, spells.slice(quest.alreadyCast.length));
  return { quest, spells, items, use, cost: priceOf(use, costs), odds };
}

export function plannedQuest(plan: Plan, id: string, { spells, items }: Loadout, odds: Odds): PlannedQuest {
  const cost = plain(costOf(spells.map((spell) => rowById(plan.spells, spell))));
  return { id, spells, items, cost, odds, isKept: false };
}

function limitsAfter(plan: Plan, alreadyCast: readonly string[]): Scrolls {
  return plan.spells.map((spell) => {
    if (ownerBlanks('spells', spell).length > 0) return 0;
    return Math.max(0, Math.min(spell.count, spell.maxPerFight, MAX_CASTS) - timesIn(alreadyCast, spell.id));
  });
}

interface Holding extends Loadout {
  quest: Quest;
  isKept: boolean;
}

function holdingOf({ kept = [], alreadyCast = [] }: EveningRequest, quest: Quest): Holding {
  const loadout = kept.find((each) => each.quest === quest.id);
  if (loadout) return { ...loadout, quest, isKept: true };
  const spells = alreadyCast.find((each) => each.quest === quest.id)?.spells ?? [];
  return { quest, spells, items: [], isKept: false };
}

/** Null for a quest that is open. */
function settle(plan: Plan, holding: Holding): PlannedQuest | Unfought | null {
  const { id, groups } = holding.quest;
  if (groups.every(({ count }) => count === 0)) return { id, why: 'no-monsters' };
  if (!holding.isKept && rewardOf(holding.quest) === 0) return { id, why: 'no-reward' };
  const fight = fightOf(plan, { ...holding, quest: id });
  if (findBlanks(fight).length > 0) return { id, why: 'blanks' };
  return holding.isKept ? { ...plannedQuest(plan, id, holding, oddsOf(fight)), isKept: true } : null;
}

function openQuest(plan: Plan, stock: Scrolls, { quest, spells }: Holding, index: number): OpenQuest {
  const ownedLimits = limitsAfter(plan, spells);
  const limits = lesser(ownedLimits, stock);
  return { id: quest.id, index, reward: rewardOf(quest), alreadyCast: spells, ownedLimits, limits };
}

export function modelOf(request: EveningRequest): Model {
  const { plan, chance } = request;
  const holdings = plan.quests.map((quest) => holdingOf(request, quest));
  const held = scrollsOf(
    plan,
    holdings.flatMap(({ spells }) => spells),
  );
  const stock = plan.spells.map(({ count }, spell) => Math.max(0, count - held[spell]!));
  const costs = plan.spells.map(({ cost }) => cost);
  const outcomes = holdings.map((holding) => settle(plan, holding));
  const kept = outcomes.filter((outcome) => outcome !== null && 'odds' in outcome);
  const won = kept.filter(({ odds }) => reachesChance(odds, chance));
  return {
    plan,
    chance,
    stock,
    costs,
    quests: holdings
      .filter((_, index) => outcomes[index] === null)
      .map((holding, index) => openQuest(plan, stock, holding, index)),
    settled: {
      quests: kept,
      unfought: outcomes.filter((outcome) => outcome !== null && 'why' in outcome),
      reward: sum(won.map(({ id }) => exact.of(rewardOf(rowById(plan.quests, id))))),
      cost: priceOf(held, costs),
      won: won.length,
    },
  };
}
