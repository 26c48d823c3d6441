// Each quest's one plan: the chosen variant, or else the recommended one. Fight, the Map and Spells all read it here.
import { dequal } from 'dequal/lite';
import type { Loadout } from '../core/fight.ts';
import { findRow, type Plan, type Quest, rowById } from '../core/plan.ts';
import { compareSafeOdds } from '../core/safety.ts';
import { showsVictims } from '../core/victims.ts';
import type { Assignment, LeftOut } from './assignment.ts';
import { isIncomplete, type MapQuestion, type Refused, whyPointless } from './map-question.ts';
import { foughtIn, type Recommendation } from './recommendation.ts';
import { standingOf } from './standing.ts';
import { Stock, stockOf } from './stock.ts';
import {
  chosenIn,
  isReordering,
  isSameLoadout,
  recommendedId,
  type ShownVariant,
  variantsOf,
} from './variants.ts';

export type QuestPlan = { variant: ShownVariant } & (
  | { status: 'chosen' | 'recommended' | 'searching' | 'failed' | 'incomplete' | 'refused' }
  | { status: 'left-out'; leftOut: LeftOut }
);

const lastColumns = new WeakMap<Loadout, ShownVariant>();

/** Its id is one that no variant has, so the column stays the same column when an edit puts it into the plan. */
function columnOf(
  plan: Plan,
  quest: Quest,
  { spells, items }: Loadout,
  recommended: ShownVariant['recommended'],
): ShownVariant {
  let number = 1;
  while (findRow(plan.variants, recommendedId(quest.id, number))) number++;
  return { id: recommendedId(quest.id, number), name: '', quest: quest.id, spells, items, recommended };
}

/** The player's variant with the same scrolls, gear and result, in which he learns of the victims no later. */
function twinOf(plan: Plan, column: ShownVariant): ShownVariant | undefined {
  const alike = variantsOf(plan, column.quest).filter((own) => isReordering(own, column));
  const learnsAt = ({ spells }: Loadout): number =>
    spells.findIndex((id) => showsVictims(rowById(plan.spells, id)));
  const isAsGood = (own: ShownVariant): boolean =>
    learnsAt(own) <= learnsAt(column) &&
    compareSafeOdds(standingOf(plan, own).odds!, standingOf(plan, column).odds!) === 0;
  return alike.find((own) => isSameLoadout(own, column)) ?? alike.find(isAsGood);
}

export class Evening {
  readonly question: MapQuestion;
  /** No search has ended on this very question. */
  readonly isImproving: boolean;
  /** The stock as it is once the recommended loadouts have their scrolls too. */
  readonly stock: Stock;
  private readonly plans = new Map<Quest, QuestPlan>();

  /** The recommendation must be for the question that the plan and its red cells ask. */
  constructor(
    readonly plan: Plan,
    readonly recommendation: Recommendation,
    readonly refused: readonly Refused[] = [],
  ) {
    this.question = recommendation.question;
    this.isImproving = recommendation.status === 'searching';
    this.stock = stockOf(plan).with(foughtIn(recommendation));
  }

  assignmentOf({ id }: Quest): Assignment | undefined {
    return findRow(this.recommendation.assignments, id);
  }

  planOf(quest: Quest): QuestPlan {
    if (!this.plans.has(quest)) this.plans.set(quest, this.workOut(quest));
    return this.plans.get(quest)!;
  }

  /** Recommended, where it is a column of its own, and then the player's variants. */
  columnsOf(quest: Quest): ShownVariant[] {
    const [{ variant }, own] = [this.planOf(quest), variantsOf(this.plan, quest.id)];
    return variant.recommended ? [variant, ...own] : own;
  }

  private workOut(quest: Quest): QuestPlan {
    const { plan } = this;
    const chosen = chosenIn(plan, quest);
    if (chosen) return { status: 'chosen', variant: chosen };
    const empty = (why: ShownVariant['recommended']): ShownVariant =>
      columnOf(plan, quest, { spells: quest.cast ?? [], items: [] }, why);
    const asked = findRow(this.question.quests, quest.id);
    if (!asked)
      return { status: isIncomplete(plan, quest) ? 'incomplete' : 'refused', variant: empty('withheld') };

    const [assignment, { status }, why] = [
      this.assignmentOf(quest),
      this.recommendation,
      whyPointless(asked),
    ];
    if (!assignment && plan.spells.length + plan.items.length === 0 && status === 'searching')
      return { status: 'recommended', variant: this.orTwin(empty('planned')) };
    if (!assignment && status !== 'settled') return { status, variant: empty(status) };
    if (!assignment)
      return { status: 'left-out', leftOut: { why: why ?? 'not-found' }, variant: empty('withheld') };

    const column = columnOf(plan, quest, assignment, 'planned');
    // An unchanged column is not drawn again.
    if (!dequal(column, lastColumns.get(assignment))) lastColumns.set(assignment, column);
    const variant = this.orTwin(lastColumns.get(assignment)!);
    const leftOut = why ? { why } : assignment.leftOut;
    return leftOut ? { status: 'left-out', leftOut, variant } : { status: 'recommended', variant };
  }

  private orTwin(column: ShownVariant): ShownVariant {
    return twinOf(this.plan, column) ?? column;
  }
}

/** Null for a quest that is not left out, or that the search has yet to reach. */
export function leftOutReason(evening: Evening, quest: Quest): LeftOut | null {
  const own = evening.planOf(quest);
  if (own.status !== 'left-out') return null;
  return own.leftOut.why === 'not-found' && evening.isImproving ? null : own.leftOut;
}

export type PlanMark = 'chosen' | 'recommended' | 'left-out';

/** Null for a column that is not the quest's plan. */
export function markOf(evening: Evening, quest: Quest, variant: ShownVariant): PlanMark | null {
  const own = evening.planOf(quest);
  if (own.variant.id !== variant.id || own.status === 'failed') return null;
  return own.status === 'chosen' ? 'chosen' : leftOutReason(evening, quest) ? 'left-out' : 'recommended';
}

/** Whether the quest's plan comes from the search, and not from the player. */
export function isSearched(evening: Evening, quest: Quest): boolean {
  return ['recommended', 'left-out'].includes(evening.planOf(quest).status);
}

/** Whether a search is looking for a better plan for the quest. */
export function isBeingImproved(evening: Evening, quest: Quest): boolean {
  return evening.isImproving && isSearched(evening, quest);
}
