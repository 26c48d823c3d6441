import { type ReactNode, useMemo } from 'react';
import { t } from '../../i18n/all-words.ts';
import { useLive } from '../app-state.ts';
import { Boundary } from '../errors/Boundary.tsx';
import { Warning } from '../messages/Warning.tsx';
import { unpricedText } from '../recommendation/plan-text.ts';
import { OneMoreScroll } from '../upgrades/OneMoreScroll.tsx';
import { rebelsText } from '../wording/effect-text.ts';
import { nameOf } from '../wording/names.ts';
import { useWidth } from '../layout/use-width.ts';
import { OwnersSection } from '../tables/OwnersSection.tsx';
import { useWorthColumns } from '../tables/worth.tsx';
import { needsText, tonightColumn } from './tonight-column.ts';

export default function SpellsSheet(): ReactNode {
  const evening = useLive((live) => live.evening);
  const { columns, isLate } = useWorthColumns();
  const { plan, stock } = evening;
  const needed = useMemo(() => tonightColumn(evening), [evening]);
  // Beside the game, the last columns are behind a sideways scroll.
  const isNarrow = useWidth() === 'half';
  const [computed, more] = useMemo(
    () => [[...(isNarrow ? [] : [needed]), columns[0]!], columns.slice(1)],
    [isNarrow, needed, columns],
  );
  const isAnyPlanned = plan.quests.some(
    (quest) => !['incomplete', 'refused'].includes(evening.planOf(quest).status),
  );
  const prison = plan.spells.flatMap(({ name }) => (rebelsText(name) ? `${name}: ${rebelsText(name)}` : []));
  return (
    <div className="stack" data-stale-worth={isLate || undefined}>
      <OwnersSection list="spells" computed={computed} more={more} leading={isNarrow ? needed : undefined}>
        {unpricedText(plan) && <Warning>{unpricedText(plan)}</Warning>}
        {plan.spells.length > 0 && (
          <p className="message">
            {t('cost.about')} {prison.length > 0 && t('rebels.list', { list: prison.join('; ') })}
          </p>
        )}
        {plan.quests.some(({ id }) => stock.heldBy(id).length > 0) && (
          <details className="message">
            <summary>{t('stock.who')}</summary>
            <ul>
              {plan.spells.map((spell) => {
                const own = needsText(evening, spell.id);
                return own && <li key={spell.id}>{`${nameOf(spell)}: ${own}`}</li>;
              })}
            </ul>
          </details>
        )}
      </OwnersSection>
      <Boundary>{plan.spells.length > 0 && isAnyPlanned && <OneMoreScroll />}</Boundary>
    </div>
  );
}
