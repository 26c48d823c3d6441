// The recommendation of each plan that this tab has opened. It is derived, so the storage keeps it apart and may drop it.
import hash from '@emotion/hash';
import { createStore } from 'zustand/vanilla';
import { loadoutOf } from '../core/fight.ts';
import type { Plan, Quest } from '../core/plan.ts';
import type { MapQuestion } from '../planner/map-question.ts';
import { type Recommendation, reduce, searching, type SearchReport } from '../planner/recommendation.ts';
import { isEnough, standingOf } from '../planner/standing.ts';
import { variantsOf } from '../planner/variants.ts';
import { type Entry, isUntouchedSample, type View } from './entry.ts';
import type { ScreenState } from './history.ts';
import { PlanStorage } from './storage.ts';
import { questIn } from './view.ts';

/** Raise it when the stored shape changes. A text of another shape is then dropped, as a damaged one is. */
const SHAPE = 4;

const digest = (data: unknown): string => hash(JSON.stringify([SHAPE, data]));

export function writeReport(question: MapQuestion, { assignments, gap }: SearchReport): string {
  const report = { assignments, gap };
  return JSON.stringify({ report, checksum: digest(report), asked: digest(question) });
}

/** Null if the text is damaged. A report on another question is only a start, so it loses its gap. */
export function readReport(text: string, question: MapQuestion): SearchReport | null {
  try {
    const { report, checksum, asked } = JSON.parse(text) as {
      report: SearchReport;
      checksum: string;
      asked: string;
    };
    if (checksum !== digest(report)) return null;
    return asked === digest(question) ? report : { assignments: report.assignments };
  } catch {
    return null;
  }
}

/** Before any search, the quest on screen starts from the cheapest of the player's variants that wins it. */
function startingPoint(plan: Plan, quest: Quest | null): SearchReport {
  const [own] = (quest && !quest.chosen ? variantsOf(plan, quest.id) : [])
    .filter((variant) => isEnough(plan, variant))
    .sort((a, b) => standingOf(plan, a).answer!.cost - standingOf(plan, b).answer!.cost);
  return { assignments: own ? [{ id: own.quest, ...loadoutOf(own) }] : [] };
}

export class Recommendations {
  /** It counts the changes, for those who follow them. */
  readonly store = createStore<number>(() => 0);
  /** By plan id, the state after the last event. An edit is not stored as one, so taking it back loses no loadout. */
  private readonly states = new Map<string, Recommendation>();
  /** By storage key, the state that was last written. */
  private readonly kept = new Map<string, Recommendation>();

  constructor(private readonly storage: PlanStorage) {}

  /** The plan's recommendation for the question that it asks now. */
  of(entry: Entry, view: View, question: MapQuestion): Recommendation {
    if (!this.states.has(entry.id)) {
      const report = this.stored(entry, question) ?? startingPoint(entry.plan, questIn(entry.plan, view));
      this.states.set(entry.id, reduce(searching(question), { type: 'reported', report }));
    }
    return reduce(this.states.get(entry.id)!, { type: 'asked', question });
  }

  stored({ key }: Entry, question: MapQuestion): SearchReport | null {
    const text = this.storage.readEvening(key);
    return text === null ? null : readReport(text, question);
  }

  set(planId: string, state: Recommendation): void {
    this.states.set(planId, state);
    this.store.setState((count) => count + 1, true);
  }

  /** Each undo step keeps the recommendation, so Undo brings back the loadout that the player saw. */
  restorer(planId: string): ScreenState['restore'] {
    const then = this.states.get(planId);
    return () => {
      if (then) this.states.set(planId, then);
    };
  }

  /** Only a search that has ended is worth keeping over a reload. */
  keep(entry: Entry): void {
    const state = this.states.get(entry.id);
    if (state?.status !== 'settled' || isUntouchedSample(entry) || this.kept.get(entry.key) === state) return;
    this.kept.set(entry.key, state);
    const text = writeReport(state.question, state);
    if (text !== this.storage.readEvening(entry.key)) this.storage.write('evenings', entry.key, text);
  }
}
