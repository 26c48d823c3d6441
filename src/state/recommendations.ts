// The last search of each plan that this tab has opened, and what may replace it.
import { createStore } from 'zustand/vanilla';
import { findRow, type Plan } from '../core/plan.ts';
import { isBetter, type Recommendation } from '../planner/assignment.ts';
import type { Entry, View } from './entry.ts';
import { isUntouchedSample } from './entry.ts';
import type { ScreenState } from './history.ts';
import { type LastSearch, readLastSearch, startingPoint, writeLastSearch } from './last-search.ts';
import type { PlanStorage } from './storage.ts';
import { isSameLoadout } from '../planner/variants.ts';
import { questIn } from './view.ts';

function isSameShare(a: Recommendation, b: Recommendation, questId: string | undefined): boolean {
  const [was, is] = [findRow(a.assignments, questId), findRow(b.assignments, questId)];
  return !was || (is !== undefined && isSameLoadout(was, is));
}

export class Evenings {
  /** It counts the changes, for those who follow them. */
  readonly store = createStore<number>(() => 0);
  private readonly searches = new Map<string, LastSearch>();

  /** By storage key, the search that was last written. */
  private readonly kept = new Map<string, LastSearch>();

  constructor(private readonly storage: PlanStorage) {}

  /** A plan's first look is at what the storage has kept. */
  of(entry: Entry, view: View, question: () => Plan): LastSearch {
    if (!this.searches.has(entry.id))
      this.searches.set(
        entry.id,
        this.stored(entry, question) ?? startingPoint(entry.plan, questIn(entry.plan, view)),
      );
    return this.searches.get(entry.id)!;
  }

  stored({ key }: Entry, question: () => Plan): LastSearch | null {
    const text = this.storage.readEvening(key);
    return text === null ? null : readLastSearch(text, question());
  }

  /**
   * `question` is given once the search has ended. A quest that the search has passed over, as for a blank,
   * keeps its share for when it is back.
   */
  take(entry: Entry, found: Recommendation, question: Plan | null): void {
    const { assignments: before = [] } = this.searches.get(entry.id) ?? {};
    const [answered, quests] = [found.assignments, entry.plan.quests].map(
      (rows) => new Set(rows.map(({ id }) => id)),
    );
    const dormant = before
      .filter(({ id }) => !answered!.has(id) && quests!.has(id))
      .map((share) => ({ ...share, leftOut: { why: 'not-found' } as const }));
    const { reward, cost, gap } = found;
    this.set(entry, { reward, cost, gap, assignments: [...found.assignments, ...dormant], question });
  }

  /** For an answer to a question on which a search has ended already. The player may be casting from the open quest's loadout. */
  consider(entry: Entry, found: Recommendation, openQuest: string | undefined): void {
    const search = this.searches.get(entry.id)!;
    if (isBetter(search, found)) return;
    if (isSameShare(search, found, openQuest)) this.take(entry, found, search.question);
    else
      this.set(entry, isBetter(found, search) ? { ...search, offer: found } : { ...search, gap: found.gap });
  }

  fail(entry: Entry, question: Plan): void {
    this.set(entry, { ...this.searches.get(entry.id)!, question, hasFailed: true });
  }

  /** Each undo step keeps the recommendation, so Undo brings back the loadout that the player saw. */
  restorer(planId: string): ScreenState['restore'] {
    const then = this.searches.get(planId);
    return () => {
      if (then) this.searches.set(planId, then);
    };
  }

  /** Only a search that has ended is worth keeping over a reload. */
  keep(entry: Entry): void {
    const search = this.searches.get(entry.id);
    if (!search?.question || search.hasFailed || isUntouchedSample(entry)) return;
    if (this.kept.get(entry.key) === search) return;
    this.kept.set(entry.key, search);
    const text = writeLastSearch(search);
    if (text !== this.storage.readEvening(entry.key)) this.storage.write('evenings', entry.key, text);
  }

  private set(entry: Entry, search: LastSearch): void {
    this.searches.set(entry.id, search);
    this.store.setState((count) => count + 1, true);
  }
}
