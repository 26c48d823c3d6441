import type { ReactNode } from 'react';
import { chooseLanguage, language, LANGUAGES } from './language.ts';

const NAMES = { cs: 'Čeština', en: 'English' };

export function LanguageSwitch(): ReactNode {
  return (
    <span className="segmented">
      {LANGUAGES.map((each) => (
        <button
          key={each}
          type="button"
          lang={each}
          title={NAMES[each]}
          aria-pressed={each === language()}
          onClick={() => chooseLanguage(each)}
        >
          {each.toUpperCase()}
        </button>
      ))}
    </span>
  );
}
