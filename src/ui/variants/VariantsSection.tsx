import { Plus } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { variantsOf } from '../../state/current.ts';
import { current, useLive } from '../app-state.ts';
import { csvItems } from '../common/download.ts';
import { AfterPaint } from '../common/lazy-parts.tsx';
import { Section } from '../sheet/Section.tsx';
import { comparisonTable, saveVariant } from './actions.ts';

const VariantBoard = lazy(() => import('./VariantBoard.tsx'));

export function VariantsSection(): ReactNode {
  const quest = useLive((live) => live.quest?.id);
  const count = useLive(({ plan }) => (quest ? variantsOf(plan, quest).length : 0));
  if (quest === undefined) return null;
  const add = (
    <button
      type="button"
      className="quiet"
      onClick={() => saveVariant({ name: '', quest, spells: [], items: current().variant?.items ?? [] })}
    >
      <Plus /> {t('variant.add')}
    </button>
  );
  return (
    <Section
      title={t('variants')}
      count={count}
      startsOpen
      tools={add}
      menu={() => csvItems(t('variants'), () => comparisonTable(current().plan, quest))}
    >
      <AfterPaint fallback={<div className="board" />}>
        <VariantBoard />
      </AfterPaint>
    </Section>
  );
}
