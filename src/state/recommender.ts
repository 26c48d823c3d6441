// Runs the search that the open plan's recommendation is waiting for, and turns what happens into its events.
import { dequal } from 'dequal/lite';
import { JobController, type Run } from '../jobs/controller.ts';
import { PRIORITY } from '../jobs/queue.ts';
import { type RecommendationEvent, reduce, type SearchReport } from '../planner/recommendation.ts';
import type { Current } from './current.ts';
import { type Entry, openEntry } from './entry.ts';
import { Library } from './library.ts';
import { Recommendations } from './recommendations.ts';
import { isEveningKey } from './storage.ts';

/** A second brings a map of eight quests within about 1% of its best evening. More would drain a phone unasked. */
const UNASKED_SECONDS = { least: 1, eachQuest: 0.125, most: 10 };
/** With no earlier evening to start from, the search takes this many times as long. */
const FIRST_SEARCH = 1.6;
const FURTHER_SECONDS = 30;

export class Recommender {
  readonly job = new JobController('recommend', PRIORITY.verdict, true);
  private searchedPlanId = '';

  constructor(
    private readonly library: Library,
    private readonly recommendations: Recommendations,
    private readonly current: () => Current,
    private readonly isHidden = (): boolean => false,
  ) {
    this.job.store.subscribe((run) => {
      if (!this.isAboutOpenPlan(run) || run.status === 'cancelled') return;
      if (run.status === 'failed') this.dispatch({ type: 'failed' });
      else if (run.answer) this.hear(run.answer);
    });
  }

  dispatch(event: RecommendationEvent): void {
    const { planId, evening } = this.current();
    this.recommendations.set(planId, reduce(evening.recommendation, event));
    this.recommendations.keep(this.entry);
  }

  /** Starts, stops or leaves the search, as the plan now asks. */
  update(): void {
    if (this.job.run?.status === 'running' && this.isAboutOpenPlan(this.job.run)) return;
    this.job.cancel();
    const { isImproving, question, recommendation } = this.current().evening;
    if (!isImproving) return this.recommendations.keep(this.entry);
    if (this.takeStored() || this.isHidden()) return;
    const { least, eachQuest, most } = UNASKED_SECONDS;
    const seconds =
      Math.max(least, eachQuest * question.quests.length) *
      (recommendation.assignments.length > 1 ? 1 : FIRST_SEARCH);
    this.start(Math.min(seconds, most), 'quick');
  }

  /** Goes on with a search that has ended unproved, or has failed. */
  searchFurther(): void {
    this.dispatch({ type: 'retried' });
    this.start(FURTHER_SECONDS, 'further');
  }

  /** Of two tabs on one plan, the first to end its search answers for both. A hidden one starts none. */
  followOtherTab(browserKey: string | null): void {
    if (isEveningKey(browserKey, this.entry.key)) this.takeStored();
  }

  /** Says whether the storage had an answer to the present question. */
  private takeStored(): boolean {
    const { question, isImproving } = this.current().evening;
    const report = this.recommendations.stored(this.entry, question);
    if (!report?.gap) return false;
    if (isImproving) this.job.cancel();
    this.hear(report);
    return true;
  }

  private get entry(): Entry {
    return openEntry(this.library.store.getState());
  }

  private hear(report: SearchReport): void {
    this.dispatch({ type: 'reported', report, open: this.current().quest?.id });
  }

  private start(seconds: number, effort: 'quick' | 'further'): void {
    const { planId, evening, quest } = this.current();
    this.searchedPlanId = planId;
    this.job.start({
      question: evening.question,
      seconds,
      effort,
      known: evening.recommendation.assignments,
      open: quest?.id,
    });
  }

  private isAboutOpenPlan(run: Run<'recommend'> | null): run is Run<'recommend'> {
    const { planId, evening } = this.current();
    return run !== null && this.searchedPlanId === planId && dequal(run.request.question, evening.question);
  }
}
