import { formatNumber } from './format.ts';
import { type Language, language } from './language.ts';

/** Each phrase in both languages. `|` parts plurals by `count`: one|other in English, one|few|other in Czech. */
export type Words = Record<string, readonly [en: string, cs: string]>;
export type Values = Record<string, string | number>;

const PLURALS = { en: new Intl.PluralRules('en'), cs: new Intl.PluralRules('cs') };

function formFor(phrase: string, count: number, inLanguage: Language): string {
  const forms = phrase.split('|');
  const category = PLURALS[inLanguage].select(count);
  return forms[['one', 'few'].indexOf(category)] ?? forms.at(-1)!;
}

export function createTranslator<W extends Words>(
  words: W,
): (key: keyof W & string, values?: Values, inLanguage?: Language) => string {
  return (key, values = {}, inLanguage = language()) => {
    const phrase = words[key]![inLanguage === 'en' ? 0 : 1];
    const form = typeof values.count === 'number' ? formFor(phrase, values.count, inLanguage) : phrase;
    // In one pass, so that a player's text is never read as a placeholder.
    return form.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name] ?? '';
      return typeof value === 'number' ? formatNumber(value, 10, inLanguage) : value;
    });
  };
}
