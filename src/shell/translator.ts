import { createInstance } from 'i18next';
import { formatNumber } from './format.ts';
import { type Language, language } from './language.ts';

/** Each phrase in both languages. `|` parts plurals by `count`: one|other in English, one|few|other in Czech. */
export type Words = Record<string, readonly [en: string, cs: string]>;
export type Values = Record<string, string | number>;

function resourcesOf(words: Words, index: 0 | 1): Record<string, string> {
  return Object.fromEntries(
    Object.entries(words).flatMap(([key, phrases]) => {
      const [one = '', few, other = few] = phrases[index].split('|');
      if (!few || !other) return [[key, one]];
      return Object.entries({ one, few, many: other, other }).map(([form, phrase]) => [
        `${key}_${form}`,
        phrase,
      ]);
    }),
  );
}

export function createTranslator<W extends Words>(
  words: W,
): (key: keyof W & string, values?: Values, inLanguage?: Language) => string {
  const i18n = createInstance();
  void i18n.init({
    lng: 'en',
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    resources: { en: { translation: resourcesOf(words, 0) }, cs: { translation: resourcesOf(words, 1) } },
  });
  const templates = new Map<string, string>();
  return (key, values = {}, lng = language()) => {
    const { count } = values;
    const cacheKey = `${lng} ${key} ${count ?? ''}`;
    let template = templates.get(cacheKey);
    if (template === undefined) {
      template = String(
        i18n.t(key as string, { lng, skipInterpolation: true, ...(typeof count === 'number' && { count }) }),
      );
      templates.set(cacheKey, template);
    }
    // In one pass, so that a player's text is never read as a placeholder.
    return template.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name] ?? '';
      return typeof value === 'number' ? formatNumber(value, 10, lng) : value;
    });
  };
}
