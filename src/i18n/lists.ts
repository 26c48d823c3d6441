import { t } from './words.ts';

/** The first few names, and how many more there are. */
export function listOf(names: readonly string[], most = 3): string {
  const listed = names.slice(0, most).join(', ');
  return names.length > most ? t('andMore', { names: listed, count: names.length - most }) : listed;
}
