import { findRow, type Spell } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { Evening } from '../../planner/evening.ts';
import type { EditableColumn } from '../tables/columns.ts';
import type { EffectRow } from '../tables/effect-rows.ts';
import { nameOf } from '../wording/names.ts';

export function needsText({ plan, stock }: Evening, spellId: string): string {
  return stock
    .holdersOf(spellId)
    .map(({ quest, cast, reserved }) =>
      t('evening.scrolls', { name: nameOf(findRow(plan.quests, quest)), count: cast + reserved }),
    )
    .join(', ');
}

/** How many scrolls of each spell tonight needs. */
export function tonightColumn(evening: Evening): EditableColumn<EffectRow> {
  return {
    id: 'tonight',
    label: t('column.tonight'),
    hint: t('column.tonight.hint'),
    kind: 'computed',
    width: 44,
    view({ owner }) {
      const [lacking, why] = [evening.stock.deficitOf(owner.id), needsText(evening, owner.id)];
      const value = (owner as Spell).count - Math.max(0, evening.stock.leftOf(owner.id)) + lacking;
      if (lacking > 0)
        return { value, tone: 'warning', hint: `${t('stock.overspent', { count: lacking })} ${why}`.trim() };
      return value > 0 ? { value, hint: why } : { value, text: '–', tone: 'muted', isUsual: true };
    },
  };
}
