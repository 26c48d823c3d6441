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

interface EveningState extends EveningWishes {
  /** The plan that the panel is open for. */
  planId: string | null;
  /** Grows with each opening, which brings the panel into view. */
  serial: number;
}

export const useEvening = create<EveningState>(() => ({ planId: null, serial: 0, chance: 100, kept: [] }));

export function isOutdated(plan: Plan, wishes: EveningWishes): boolean {
  return !isSameRequest(eveningSearch.store.getState().evening, eveningRequest(plan, wishes, SEARCH_SECONDS));
}

export function searchEvening(change: Partial<EveningWishes> = {}): void {
  const { plan } = current();
  const { chance, kept } = { ...useEvening.getState(), ...change };
  // A tick goes with its choice, or it would come back on whatever is chosen for that quest next.
  const wishes = { chance, kept: keptVariants(plan, kept).map(({ quest }) => quest) };
  useEvening.setState(wishes);
  if (overspentByKept(plan, kept).length > 0) eveningSearch.cancel();
  else eveningSearch.start('evening', eveningRequest(plan, wishes, SEARCH_SECONDS));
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
  useEvening.setState({ planId: null });
}

// The search goes on behind the other sheets, but only for as long as its question stands.
library.store.subscribe(() => {
  const isRunning = eveningSearch.store.getState().evening?.status === 'running';
  if (isRunning && isOutdated(current().plan, useEvening.getState())) eveningSearch.cancel();
});
