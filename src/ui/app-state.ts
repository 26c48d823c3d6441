// The page's one library, and the two ways to read it: live, and deferred a moment later.
import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { samplePlan } from '../catalog/sample.ts';
import type { Plan } from '../core/plan.ts';
import { language } from '../i18n/language.ts';
import { t } from '../i18n/words.ts';
import { type Current, currentOf } from '../state/current.ts';
import { findEntry, type LibraryState, type View } from '../state/entry.ts';
import { Library, type LibraryEvent } from '../state/library.ts';
import { PlanStorage } from '../state/storage.ts';
import { heldTextsOf } from './inputs/held-texts.ts';
import { nameOf, planLabels } from './wording/names.ts';
import { notify } from './messages/notices.tsx';

export const examplePlan = (): Plan => ({ ...samplePlan(language()), note: t('sample.note') });

function announce(event: LibraryEvent): void {
  const state = library.store.getState();
  const name = event.type === 'shown-gone' ? nameOf(event) : planLabels(state.entries).get(event.planId)!;
  notify(t(`sync.${event.type}`, { name }), { isError: true });
}

export const library = new Library(new PlanStorage(() => localStorage), examplePlan, announce, heldTextsOf);

export function current(): Current {
  return currentOf(library.store.getState());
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
  return useLibrary((state) => select(currentOf(state)));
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
