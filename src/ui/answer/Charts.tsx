import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { evaluationOf } from '../../state/current.ts';
import { variantsOf } from '../../state/variants.ts';
import { useSettled } from '../app-state.ts';
import { variantName } from '../common/names.ts';
import { showVariant } from '../fight/actions.ts';
import type { Charted } from './chart-parts.tsx';
import { MarginChart } from './MarginChart.tsx';
import { StepChart } from './StepChart.tsx';

const PAGE = 6;

/** The variants on the same page as the one shown. */
export default function Charts(): ReactNode {
  const { plan, quest, variant: shown } = useSettled();
  if (!quest?.groups.length || !shown) return null;
  const variants = variantsOf(plan, quest.id);
  const first = Math.floor(variants.indexOf(shown) / PAGE) * PAGE;
  const charted = variants.slice(first, first + PAGE).flatMap((variant): Charted[] => {
    const { fight, answer } = evaluationOf(plan, variant);
    return answer
      ? [{ variant, name: variantName(plan, variant), isShown: variant === shown, fight, answer }]
      : [];
  });
  const pager = (to: number, label: string, icon: ReactNode): ReactNode => (
    <button
      type="button"
      className="icon"
      aria-label={label}
      disabled={!variants[to]}
      onClick={() => showVariant(variants[to]!)}
    >
      {icon}
    </button>
  );
  if (charted.length === 0) return null;
  return (
    <section className="card charts" aria-label={t('chart.margins')}>
      <header>
        <h2>{t('chart.margins')}</h2>
        {variants.length > PAGE && (
          <span className="row muted">
            {pager(first - PAGE, t('chart.previous'), <ChevronLeft />)}
            {first + 1}–{Math.min(first + PAGE, variants.length)} / {variants.length}
            {pager(first + PAGE, t('chart.next'), <ChevronRight />)}
          </span>
        )}
      </header>
      <MarginChart charted={charted} />
      {charted.some(({ answer: { steps } }) => steps.hero.length + steps.quest.length > 0) && (
        <>
          <h2>{t('chart.steps')}</h2>
          <StepChart charted={charted} />
        </>
      )}
    </section>
  );
}
