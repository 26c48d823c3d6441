// The page's one library, and the two ways to read it: live, and deferred a moment later.
import { dequal } from 'dequal/lite';
import { createContext, use, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { samplePlan } from '../catalog/sample.ts';
import type { Plan } from '../core/plan.ts';
import { language } from '../i18n/language.ts';
import { t } from '../i18n/words.ts';
import { mapQuestion } from '../planner/map-question.ts';
import { type Current, currentOf } from '../state/current.ts';
import { findEntry, type LibraryState, openEntry, type View } from '../state/entry.ts';
import type { ScreenState } from '../state/history.ts';
import { Library, type LibraryEvent } from '../state/library.ts';
import { Recommendations } from '../state/recommendations.ts';
import { PlanStorage } from '../state/storage.ts';
import { Evening } from '../planner/evening.ts';
import { heldTextsOf, refusedIn, useHeldTexts } from './inputs/held-texts.ts';
import { nameOf, planLabels } from './wording/names.ts';
import { notify } from './messages/notices.tsx';

export const examplePlan = (): Plan => samplePlan(language());

function announce(event: LibraryEvent): void {
  const state = library.store.getState();
  const name = event.type === 'shown-gone' ? nameOf(event) : planLabels(state.entries).get(event.planId)!;
  notify(t(`sync.${event.type}`, { name }), { isError: true });
}

function screenOf(planId: string): ScreenState {
  const [texts, restoreEvening] = [heldTextsOf(planId), recommendations.restorer(planId)];
  return { ...texts, restore: () => [restoreEvening, texts.restore].forEach((restore) => restore()) };
}

const storage = new PlanStorage(() => localStorage);
export const recommendations = new Recommendations(storage);
export const library = new Library(storage, examplePlan, announce, screenOf);

let last: { sources: unknown[]; view: View; current: Current } | undefined;

/** The same object until the plan, the view, a red cell or the recommendation changes. */
export function current(): Current {
  const [state, held] = [library.store.getState(), useHeldTexts.getState()];
  const sources = [state, held, recommendations.store.getState()];
  // Every part of the screen asks after each edit.
  if (last?.sources.every((source, place) => source === sources[place])) return last.current;
  const [{ view }, entry, before] = [state, openEntry(state), last?.current.evening];
  const refused = refusedIn(held, entry.id);
  const isSame =
    before?.plan === entry.plan && last?.sources[2] === sources[2] && dequal(before.refused, refused);
  const evening = isSame
    ? before
    : new Evening(entry.plan, recommendations.of(entry, view, mapQuestion(entry.plan, refused)), refused);
  last = {
    sources,
    view,
    current: isSame && last?.view === view ? last.current : currentOf(view, evening, last?.current),
  };
  return last.current;
}

/** Calls back whenever `current` may give something else. Gives the way to stop. */
export function followCurrent(onChange: () => void): () => void {
  const stops = [library.store, recommendations.store, useHeldTexts].map((store) =>
    store.subscribe(onChange),
  );
  return () => stops.forEach((stop) => stop());
}

/** Turns to a quest or a variant of the open plan. */
export function show(shown: Omit<View, 'planId'>): void {
  library.show({ planId: current().planId, ...shown });
}

export function useLibrary<T>(select: (state: LibraryState) => T): T {
  return useStore(library.store, select);
}

/** For the inputs and the verdict, which answer within the frame. */
export function useLive<T>(select: (current: Current) => T): T {
  return useSyncExternalStore(followCurrent, () => select(current()));
}

export function usePlanId(): string {
  return useLibrary(({ view }) => view.planId);
}

/** For a dialog, which stays with the plan that it was opened for. Undefined once that is deleted. */
export function usePlan(planId: string): Plan | undefined {
  return useLibrary((state) => findEntry(state, planId)?.plan);
}

export const DeferredContext = createContext<Current | null>(null);

/** For charts and all else that may follow after the verdict is painted. */
export function useDeferred(): Current {
  return use(DeferredContext)!;
}
