import { createStore } from 'zustand/vanilla';

export const LANGUAGES = ['cs', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = { cs: 'Čeština', en: 'English' };

const STORAGE_KEY = 'quest-planner:language';

/** The first language of the browser's that we speak. Slovaks read Czech. */
export function languageFor(preferred: readonly string[]): Language {
  const spoken = preferred
    .map((tag) => tag.toLowerCase().split('-')[0])
    .find((code) => code === 'cs' || code === 'sk' || code === 'en');
  return spoken === 'cs' || spoken === 'sk' ? 'cs' : 'en';
}

export const languageStore = createStore<Language>(() => 'en');

export function language(): Language {
  return languageStore.getState();
}

function show(next: Language): void {
  document.documentElement.lang = next;
  languageStore.setState(next, true);
}

export function startLanguage(): void {
  let stored: string | null = null;
  try {
    stored = localStorage.getItem(STORAGE_KEY);
  } catch {
    // With storage blocked, the browser's language decides.
  }
  show(LANGUAGES.find((each) => each === stored) ?? languageFor(navigator.languages));
}

export function chooseLanguage(next: Language): void {
  show(next);
  try {
    localStorage.setItem(STORAGE_KEY, next);
  } catch {
    // The choice still holds for this visit.
  }
}
