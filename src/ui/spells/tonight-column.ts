import type { Spell } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import type { Need } from '../../planner/evening-totals.ts';
import type { EditableColumn } from '../tables/columns.ts';
import type { EffectRow } from '../tables/effect-rows.ts';
import { nameOf } from '../wording/names.ts';

export function needsText(needs: readonly Need[]): string {
  return needs.map(({ quest, count }) => t('evening.scrolls', { name: nameOf(quest), count })).join(', ');
}

/** How many scrolls of each spell tonight needs. */
export function tonightColumn(needs: ReadonlyMap<string, readonly Need[]>): EditableColumn<EffectRow> {
  return {
    id: 'tonight',
    label: t('column.tonight'),
    hint: t('column.tonight.hint'),
    kind: 'computed',
    width: 56,
    view({ owner }) {
      const own = needs.get(owner.id) ?? [];
      const [value, why] = [own.reduce((sum, { count }) => sum + count, 0), needsText(own)];
      const lacking = value - (owner as Spell).count;
      if (lacking > 0) return { value, tone: 'warning', hint: t('stock.overspent', { count: lacking, why }) };
      return value > 0 ? { value, hint: why } : { value, text: '–', tone: 'muted', isUsual: true };
    },
  };
}
