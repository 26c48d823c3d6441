import type { ReactNode } from 'react';
import { chooseLanguage, language, LANGUAGE_NAMES, LANGUAGES } from './language.ts';

export function LanguageSwitch(): ReactNode {
  return (
    <span className="segmented">
      {LANGUAGES.map((each) => (
        <button
          key={each}
          type="button"
          lang={each}
          title={LANGUAGE_NAMES[each]}
          aria-pressed={each === language()}
          onClick={() => chooseLanguage(each)}
        >
          {each.toUpperCase()}
        </button>
      ))}
    </span>
  );
}
