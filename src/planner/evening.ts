// Each quest's one plan: the chosen variant, or else the recommended one. Fight, the Map and Spells all read it here.
// The last search may be of an earlier plan, so each of its loadouts is fitted to this one and judged again.
import { findBlanks } from '../core/blanks.ts';
import { isEqual } from '../core/equal.ts';
import { compareOdds } from '../core/evaluate.ts';
import { fightOf, type Loadout } from '../core/fight.ts';
import { countsOf, findRow, type Plan, type Quest, rowById } from '../core/plan.ts';
import type { LeftOut, Assignment } from './assignment.ts';
import { eveningQuestion, isRefused, type Refused } from './map-question.ts';
import { fitted } from './fitting.ts';
import type { LastSearch } from '../state/last-search.ts';
import { standingOf } from './standing.ts';
import { stockOfSpell } from './stock.ts';
import { chosenIn, isSameLoadout, recommendedId, type ShownVariant, variantsOf } from './variants.ts';

export type QuestPlan = { variant: ShownVariant } & (
  | { status: 'chosen' | 'recommended' | 'searching' | 'incomplete' | 'refused' }
  | { status: 'left-out'; leftOut: LeftOut }
);

const BARE: Loadout = { spells: [], items: [] };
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

/** The player's variant with the same scrolls, gear and result. */
function twinOf(plan: Plan, column: ShownVariant): ShownVariant | undefined {
  const unordered = ({ spells, items }: Loadout): Loadout => ({ spells: spells.toSorted(), items });
  const alike = variantsOf(plan, column.quest).filter(
    (own) => own.spells.length === column.spells.length && isSameLoadout(unordered(own), unordered(column)),
  );
  return (
    alike.find((own) => isSameLoadout(own, column)) ??
    alike.find((own) => compareOdds(standingOf(plan, own).answer!, standingOf(plan, column).answer!) === 0)
  );
}

export class Evening {
  readonly question: Plan;
  /** No search has ended on this very question. */
  readonly isImproving: boolean;
  private readonly assignments: ReadonlyMap<string, Assignment>;
  private readonly plans = new Map<Quest, QuestPlan>();
  private hasSharedBlanks?: boolean;
  /** By quest, the recommended loadouts that are fought tonight, and by spell how many scrolls those take. */
  private readonly loadouts = new Map<string, Loadout>();
  private readonly taken = new Map<string, number>();

  constructor(
    readonly plan: Plan,
    readonly search: LastSearch,
    readonly refused: Refused,
  ) {
    this.question = eveningQuestion(plan, refused);
    this.isImproving = !isEqual(this.question, search.question);
    this.assignments = new Map(search.assignments.map((assignment) => [assignment.id, assignment]));
    for (const quest of plan.quests) {
      const assignment = this.assignments.get(quest.id);
      if (!assignment || assignment.leftOut || quest.chosen || this.obstacleTo(quest)) continue;
      const loadout = this.fromSpare(quest, assignment);
      this.loadouts.set(quest.id, loadout);
      for (const [id, count] of countsOf(loadout.spells.slice(quest.cast?.length)))
        this.taken.set(id, (this.taken.get(id) ?? 0) + count);
    }
  }

  /** How many scrolls of the spell are neither cast, chosen nor recommended. Below 0 when more is claimed than owned. */
  spareOf(spellId: string): number {
    return stockOfSpell(this.plan, spellId).free - (this.taken.get(spellId) ?? 0);
  }

  /** The scrolls that the quest takes tonight, with those that are cast on it. */
  scrollsOf(quest: Quest): readonly string[] {
    return (chosenIn(this.plan, quest) ?? this.loadouts.get(quest.id))?.spells ?? quest.cast ?? [];
  }

  /** The quest's assignment of the last search, fitted to this plan. */
  assignmentOf(quest: Quest): Assignment | undefined {
    const assignment = this.assignments.get(quest.id);
    return (
      assignment && { ...assignment, ...(this.loadouts.get(quest.id) ?? this.fromSpare(quest, assignment)) }
    );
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

  private fromSpare(quest: Quest, loadout: Loadout): Loadout {
    return fitted(this.question, quest, loadout, (id) => this.spareOf(id));
  }

  private obstacleTo(quest: Quest): 'incomplete' | 'refused' | null {
    const { plan } = this;
    const { id, groups, cast = [] } = quest;
    const spells = cast.map((spell) => rowById(plan.spells, spell));
    if (groups.length === 0) return 'incomplete';
    // On a large map it pays to go through the abilities and the advisors only once.
    this.hasSharedBlanks ??= findBlanks({ ...fightOf(plan, { ...BARE, quest: id }), groups: [] }).length > 0;
    const own = { hero: plan.hero, groups, spells, items: [], abilities: [], advisors: [] };
    if (this.hasSharedBlanks || findBlanks(own).length > 0) return 'incomplete';
    return isRefused(this.refused, quest) ? 'refused' : null;
  }

  private workOut(quest: Quest): QuestPlan {
    const { plan } = this;
    const chosen = chosenIn(plan, quest);
    if (chosen) return { status: 'chosen', variant: chosen };
    const empty = (why: ShownVariant['recommended']): ShownVariant =>
      columnOf(plan, quest, this.fromSpare(quest, BARE), why);
    const obstacle = this.obstacleTo(quest);
    if (obstacle) return { status: obstacle, variant: empty('withheld') };

    const assignment = this.assignments.get(quest.id);
    if (!assignment && plan.spells.length + plan.items.length === 0)
      return { status: 'recommended', variant: this.orTwin(empty('planned')) };
    if (!assignment && this.isImproving) return { status: 'searching', variant: empty('searching') };
    if (!assignment) return { status: 'left-out', leftOut: { why: 'not-found' }, variant: empty('withheld') };

    const column = columnOf(plan, quest, this.assignmentOf(quest)!, 'planned');
    // An unchanged column is not drawn again.
    if (!isEqual(column, lastColumns.get(assignment))) lastColumns.set(assignment, column);
    const variant = this.orTwin(lastColumns.get(assignment)!);
    return assignment.leftOut
      ? { status: 'left-out', leftOut: assignment.leftOut, variant }
      : { status: 'recommended', variant };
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
  if (own.variant.id !== variant.id) return null;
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
