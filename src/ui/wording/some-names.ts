import type { Row } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { namesOf } from './names.ts';

export const MOST_NAMED = 3;

/** The first few, and how many more there are. */
export function someNames(rows: readonly Row[], ids: readonly string[]): string {
  const names = namesOf(rows, ids.slice(0, MOST_NAMED));
  return ids.length > MOST_NAMED ? t('why.andMore', { names, count: ids.length - MOST_NAMED }) : names;
}
