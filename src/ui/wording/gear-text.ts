import { gearChanges } from '../../advice/changes.ts';
import type { Item } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { nameOf } from './names.ts';

/** Each item that goes on, and each that comes off with nothing in its place. */
export function gearChangeNames(
  items: readonly Item[],
  before: readonly string[],
  after: readonly string[],
): string[] {
  return gearChanges(items, before, after).map(({ on, off }) =>
    on ? nameOf(on) : t('wear.off', { off: nameOf(off) }),
  );
}
