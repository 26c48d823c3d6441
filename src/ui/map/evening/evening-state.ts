// Whether the evening's panel is open, and the question that it asks.
import { create } from 'zustand';
import type { Plan } from '../../../core/plan.ts';
import { eveningSearch } from '../../../jobs/evening-queue.ts';
import { isSameRequest, SEARCH_SECONDS } from '../../../jobs/searches.ts';
import {
  eveningRequest,
  type EveningWishes,
  keptVariants,
  overspentByKept,
} from '../../../state/evening-request.ts';
import { current, library } from '../../app-state.ts';

interface EveningFields extends Omit<EveningWishes, 'chance'> {
  /** Null while the field holds no valid chance. */
  chance: number | null;
}

interface EveningState extends EveningFields {
  /** The plan that the panel is open for. */
  planId: string | null;
  /** Grows with each opening, which brings the panel into view. */
  serial: number;
}

const SURE_WIN = 100;

export const useEvening = create<EveningState>(() => ({
  planId: null,
  serial: 0,
  chance: SURE_WIN,
  kept: [],
}));

export function isOutdated(plan: Plan, { chance, kept }: EveningFields): boolean {
  const search = eveningSearch.store.getState().evening;
  return chance === null || !isSameRequest(search, eveningRequest(plan, { chance, kept }, SEARCH_SECONDS));
}

export function searchEvening(change: Partial<EveningFields> = {}): void {
  const { plan } = current();
  const { chance, kept: ticked } = { ...useEvening.getState(), ...change };
  // A tick goes with its choice, or the tick would come back on whatever is chosen for that quest next.
  const kept = keptVariants(plan, ticked).map(({ quest }) => quest);
  useEvening.setState({ chance, kept });
  if (chance === null || overspentByKept(plan, kept).length > 0) eveningSearch.cancel();
  else eveningSearch.start('evening', eveningRequest(plan, { chance, kept }, SEARCH_SECONDS));
}

export function openEvening(): void {
  const { planId } = current();
  useEvening.setState((before) => ({
    planId,
    serial: before.serial + 1,
    kept: before.planId === planId ? before.kept : [],
  }));
  searchEvening();
}

export function closeEvening(): void {
  eveningSearch.cancel();
  useEvening.setState(({ chance }) => ({ planId: null, chance: chance ?? SURE_WIN }));
}

// The search goes on behind the other sheets, but only for as long as its question stands.
library.store.subscribe(() => {
  const isRunning = eveningSearch.store.getState().evening?.status === 'running';
  if (isRunning && isOutdated(current().plan, useEvening.getState())) eveningSearch.cancel();
});
