import { t } from './words.ts';

/** The first few names, and how many more there are. One more is named too, since counting it would be no shorter. */
export function listOf(names: readonly string[], most = 3): string {
  if (names.length <= most + 1) return names.join(', ');
  return t('andMore', { names: names.slice(0, most).join(', '), count: names.length - most });
}
