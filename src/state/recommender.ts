// Keeps the open plan's recommendation up to date: it searches after each edit that changes the question.
import { isEqual } from '../core/equal.ts';
import { JobController, type Run } from '../jobs/controller.ts';
import { PRIORITY } from '../jobs/queue.ts';
import type { Assignment } from '../planner/assignment.ts';
import type { Edit } from './edits/edit.ts';
import { type Entry, openEntry } from './entry.ts';
import { knownShares } from '../planner/questions.ts';
import { isEveningKey } from './storage.ts';
import { current, evenings, library } from '../ui/app-state.ts';
import { edit } from '../ui/editing.ts';

const SECONDS = 10;
const FURTHER_SECONDS = 30;

export const eveningJob = new JobController('recommend', PRIORITY.verdict, true);
let searchedPlanId = '';

const entry = (): Entry => openEntry(library.store.getState());

function start(seconds: number): void {
  const { planId, evening, quest } = current();
  searchedPlanId = planId;
  eveningJob.start({ plan: evening.question, seconds, known: knownShares(evening), open: quest?.id });
}

function isAbout(run: Run<'recommend'> | null): run is Run<'recommend'> {
  const { planId, evening } = current();
  return run !== null && searchedPlanId === planId && isEqual(run.request.plan, evening.question);
}

export function takeOffer(): void {
  const { offer, question } = current().evening.search;
  if (offer) evenings.take(entry(), offer, question);
}

/** Makes an edit whose evening was weighed beforehand. The search starts from that, and so gives at least what was promised. */
export function editWithEvening(change: Edit, assignments: Assignment[] | undefined, done: string): void {
  const { planId, evening } = current();
  if (edit(planId, change, done)?.step && assignments)
    evenings.take(entry(), { ...evening.search, assignments }, null);
}

/** Starts, stops or leaves the search, as the plan now asks. */
export function updateRecommendation(): void {
  const { run } = eveningJob;
  if (run?.status === 'running' && isAbout(run)) return;
  eveningJob.cancel();
  if (!current().evening.isImproving) return evenings.keep(entry());
  takeOffer();
  start(SECONDS);
}

/** Goes on with a search that has ended unproved, or has failed. */
export function searchFurther(): void {
  start(FURTHER_SECONDS);
}

eveningJob.store.subscribe((run) => {
  if (!isAbout(run) || run.status === 'cancelled') return;
  const { evening, quest } = current();
  const isDone = run.status === 'done';
  const isFirst = evening.isImproving || evening.search.hasFailed;
  if (run.status === 'failed' && isFirst) evenings.fail(entry(), evening.question);
  else if (!run.answer || run.status === 'failed') return;
  else if (isFirst) evenings.take(entry(), run.answer, isDone ? evening.question : null);
  else
    evenings.consider(entry(), isDone ? run.answer : { ...run.answer, gap: evening.search.gap }, quest?.id);
  evenings.keep(entry());
});

/** Of two tabs on one plan, the first to end its search answers for both. */
export function followOtherTab({ key }: Pick<StorageEvent, 'key'>): void {
  if (!isEveningKey(key, entry().key)) return;
  const { evening, quest } = current();
  const stored = evenings.stored(entry(), () => evening.question);
  if (!stored?.question) return;
  if (!evening.isImproving) return evenings.consider(entry(), stored, quest?.id);
  eveningJob.cancel();
  evenings.take(entry(), stored, evening.question);
}
