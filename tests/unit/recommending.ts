// The app's real recommender, with a worker that answers only when the test lets it.
import { vi } from 'vitest';
import { cheapestWins } from '../../src/planner/cheapest-wins.ts';
import { cheapestWinsRequest } from '../../src/planner/questions.ts';
import { open as openPlan } from './sheets.ts';
import { weighChanges } from '../../src/planner/changes.ts';
import { mayHarm, offersFor } from '../../src/planner/offers.ts';
import { foughtIn } from '../../src/planner/recommendation.ts';
import { actionOf, scrollsAction } from '../../src/ui/recommendation/plan-action.ts';
import { priced } from '../../src/ui/recommendation/use-offers.ts';
import { recommend } from '../../src/planner/recommend.ts';
import { current } from '../../src/ui/app-state.ts';
import { recommender } from '../../src/ui/recommendation/recommender.ts';
import { mapColumns } from '../../src/ui/map/map-columns.ts';

const held = vi.hoisted(() => ({ task: null, started: 0 }));
export const worker = held;

vi.mock('../../src/jobs/workers.ts', () => ({
  submit(task) {
    Object.assign(held, { task, started: held.started + 1 });
    return () => held.task === task && (held.task = null);
  },
}));

/** Runs the search that is waiting, if there is one. `onReport` is called after each progress report. */
export async function finishSearch(onReport = () => {}) {
  const { task } = worker;
  if (!task) return;
  worker.task = null;
  const report = (soFar) => {
    task.onProgress(structuredClone(soFar));
    onReport();
  };
  // The page's short time limit would make the answer depend on the machine's load.
  task.onDone(await recommend({ ...structuredClone(task.request), seconds: 10 }, report));
}

// A hidden tab would search nothing.
document.hidden = false;
globalThis.requestAnimationFrame = (run) => setImmediate(run);

/** As the page does after each change. */
export async function settle(onReport) {
  recommender.update();
  await finishSearch(onReport);
}

export async function open(plan, language) {
  openPlan(plan, language);
  await settle();
}

/** A quest's offers as the page has them once its cheapest win is found. */
export function offersOf(quest) {
  const { evening } = current();
  const request = cheapestWinsRequest(evening, [quest]);
  return offersFor(evening, quest, request ? cheapestWins({ ...request, seconds: 10 })[0] : undefined);
}

/** The Map as the player reads it: by column, the text with its smaller line. */
export function mapRows() {
  const { evening } = current();
  const columns = mapColumns(
    current(),
    () => 0,
    (quest) => [
      ...offersOf(quest)
        .filter(({ change }) => !mayHarm(evening, change))
        .map((offer) => actionOf(evening, quest, offer, priced(evening, offer.change))),
      ...scrollsAction(current(), quest),
    ],
    false,
  );
  const read = ({ text, value, detail }) =>
    [text ?? value, detail].filter((part) => part !== undefined).join(' | ');
  return current().plan.quests.map((quest) =>
    Object.fromEntries(columns.map(({ id, view }) => [id, read(view(quest))])),
  );
}

/** A quest's offers as the page has them once they are weighed. */
export async function offersOn(quest) {
  const { evening } = current();
  const asked = { question: evening.question, known: foughtIn(evening.recommendation), seconds: 60 };
  const offers = [];
  for (const offer of offersOf(quest)) {
    const [after] = mayHarm(evening, offer.change)
      ? await weighChanges({ ...asked, changes: [offer.change] })
      : [];
    offers.push({
      ...offer,
      ...actionOf(evening, quest, offer, priced(evening, offer.change, after)),
      after,
    });
  }
  return offers;
}
