import { type ReactNode, useMemo } from 'react';
import type { Plan } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { stockOfSpell } from '../../state/stock.ts';
import { useLive } from '../app-state.ts';
import { nameOf } from '../wording/names.ts';
import { claimsText } from '../wording/stock-text.ts';
import { useWidth } from '../layout/use-width.ts';
import type { EditableColumn } from '../tables/columns.ts';
import type { EffectRow } from '../tables/effect-rows.ts';
import { OwnersSection } from '../tables/OwnersSection.tsx';
import { useWorthColumns } from '../tables/worth.tsx';

function freeColumn(plan: Plan): EditableColumn<EffectRow> {
  return {
    id: 'free',
    label: t('column.free'),
    hint: t('column.free.hint'),
    kind: 'computed',
    width: 50,
    view({ owner }) {
      const { free, claims } = stockOfSpell(plan, owner.id);
      const hint = claimsText(plan, claims) || undefined;
      return free < 0
        ? { value: 0, tone: 'warning', hint: t('stock.overspent', { count: -free, why: hint ?? '' }) }
        : { value: free, hint };
    },
  };
}

export default function SpellsSheet(): ReactNode {
  const plan = useLive((live) => live.plan);
  const { columns, isLate } = useWorthColumns();
  const free = useMemo(() => freeColumn(plan), [plan]);
  // Beside the game, the last columns are behind a sideways scroll.
  const isNarrow = useWidth() === 'half';
  const computed = useMemo(() => (isNarrow ? columns : [free, ...columns]), [isNarrow, free, columns]);
  const held = plan.spells.flatMap((spell) => {
    const { claims } = stockOfSpell(plan, spell.id);
    return claims.length > 0 ? { spell, claims } : [];
  });
  return (
    <div className="stack" data-stale-worth={isLate || undefined}>
      <OwnersSection list="spells" computed={computed} leading={isNarrow ? free : undefined}>
        {held.length > 0 && (
          <details className="message">
            <summary>{t('stock.who')}</summary>
            <ul>
              {held.map(({ spell, claims }) => (
                <li key={spell.id}>{`${nameOf(spell)}: ${claimsText(plan, claims)}`}</li>
              ))}
            </ul>
          </details>
        )}
      </OwnersSection>
    </div>
  );
}
