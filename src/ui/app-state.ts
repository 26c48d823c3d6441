// The page's one library, and the two ways to read it: live, and settled a moment later.
import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { samplePlan } from '../catalog/sample.ts';
import type { Plan, Variant } from '../core/plan.ts';
import { problemOf } from '../io/problem.ts';
import { language } from '../i18n/language.ts';
import { describeProblem } from '../i18n/problems.ts';
import { t } from '../i18n/words.ts';
import { type Current, currentOf } from '../state/current.ts';
import { variantIn } from '../state/edits/variants.ts';
import { Library, type LibraryState } from '../state/library.ts';
import { Shelf } from '../state/storage.ts';
import { notify } from './common/notices.tsx';

export const examplePlan = (): Plan => ({ ...samplePlan(language()), note: t('sample.note') });

export const library = new Library(new Shelf(() => localStorage), examplePlan);

export function current(): Current {
  return currentOf(library.store.getState());
}

export function useLibrary<T>(select: (state: LibraryState) => T): T {
  return useStore(library.store, select);
}

/** For the inputs and the verdict, which answer within the frame. */
export function useLive<T>(select: (current: Current) => T): T {
  return useLibrary((state) => select(currentOf(state)));
}

export const SettledContext = createContext<Current | null>(null);

/** For charts and all else that may follow after the verdict is painted. */
export function useSettled(): Current {
  return use(SettledContext)!;
}

/** For buttons: a refusal becomes a notice. Says whether the edit went through. */
export function edit(recipe: (plan: Plan) => void): boolean {
  try {
    library.edit(recipe);
    return true;
  } catch (error) {
    notify(describeProblem(problemOf(error)), { isError: true });
    return false;
  }
}

export function editVariant(variant: Variant, recipe: (variant: Variant, plan: Plan) => void): boolean {
  return edit((plan) => recipe(variantIn(plan, variant), plan));
}

/** The offer is withdrawn by any later change, which Undo would otherwise take back instead. */
export function notifyWithUndo(text: string): void {
  const withdraw = notify(text, { action: { label: t('undo'), run: () => library.undo() } });
  const stop = library.store.subscribe((state, before) => {
    if (state.entries === before.entries) return;
    withdraw();
    stop();
  });
}
