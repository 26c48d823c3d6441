import { ArrowUpDown, Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../i18n/words.ts';
import { shownAnswer } from '../../../state/current.ts';
import { current, useLive } from '../../app-state.ts';
import { withModule } from '../../loading/lazy-parts.tsx';

const load = () => import('./searches.ts');

function findCheapest(): void {
  void withModule(load, (searches) => searches.findCheapest());
}

function orderShownVariant(): void {
  const { variant } = current();
  if (variant) void withModule(load, (searches) => searches.findBestOrder(variant));
}

export function SearchButtons(): ReactNode {
  const hasMonsters = useLive(({ quest }) => Boolean(quest?.groups.length));
  const hasOrder = useLive((live) => shownAnswer(live) !== null && (live.variant?.spells.length ?? 0) > 1);
  return (
    <span className="searches">
      <button type="button" disabled={!hasMonsters} onClick={findCheapest}>
        <Coins /> {t('cheapest')}
      </button>
      <button type="button" disabled={!hasOrder} onClick={orderShownVariant}>
        <ArrowUpDown /> {t('order')}
      </button>
    </span>
  );
}
