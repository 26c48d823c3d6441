import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { addVariant } from '../../state/edits/variants.ts';
import { variantsOf } from '../../state/variants.ts';
import { current, useLive, usePlanId } from '../app-state.ts';
import { csvItems } from '../common/download.ts';
import { lazyPart } from '../common/lazy-parts.tsx';
import { edit } from '../editing.ts';
import { Section } from '../tables/Section.tsx';
import { comparisonTable } from './actions.ts';

const VariantBoard = lazyPart(() => import('./VariantBoard.tsx'), { fallback: <div className="board" /> });

export function VariantsSection(): ReactNode {
  const planId = usePlanId();
  const quest = useLive((live) => live.quest?.id);
  const count = useLive(({ plan }) => (quest ? variantsOf(plan, quest).length : 0));
  if (quest === undefined) return null;
  const add = (
    <button
      type="button"
      className="quiet"
      onClick={() =>
        edit(planId, addVariant({ name: '', quest, spells: [], items: current().variant?.items ?? [] }))
      }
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
      <VariantBoard />
    </Section>
  );
}
