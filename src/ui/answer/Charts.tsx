import { memo, type ReactNode } from 'react';
import { t } from '../../i18n/all-words.ts';
import { comparedIn, type Comparing } from '../../state/current.ts';
import { standingOf } from '../../planner/standing.ts';
import { pageOf } from '../../planner/variants.ts';
import { useDeferred } from '../app-state.ts';
import { Boundaries } from '../errors/Boundary.tsx';
import { variantName } from '../wording/names.ts';
import type { Charted } from './chart-parts.tsx';
import { MarginChart } from './MarginChart.tsx';
import { Waterfall } from './Waterfall.tsx';

/** The variants on the same page as the one shown. A single one has nothing to be compared with. */
const Drawn = memo(function Drawn(deferred: Comparing): ReactNode {
  const { plan, columns: variants, variant: shown } = deferred;
  if (!shown) return null;
  const { first, end } = pageOf(variants, shown);
  const charted = variants.slice(first, end).flatMap((variant): Charted[] => {
    const standing = standingOf(plan, variant);
    const { answer } = standing;
    return answer
      ? [{ variant, name: variantName(plan, variant), isShown: variant === shown, ...standing, answer }]
      : [];
  });
  const compared = comparedIn(deferred);
  return (
    <Boundaries>
      {charted.length > 1 && (
        <section className="card charts" aria-label={t('chart.margins')}>
          <h2>{t('chart.margins')}</h2>
          <MarginChart charted={charted} />
        </section>
      )}
      {compared && <Waterfall plan={plan} {...compared} />}
    </Boundaries>
  );
});

export default function Charts(): ReactNode {
  const { plan, quest, variant, columns } = useDeferred();
  return <Drawn plan={plan} quest={quest} variant={variant} columns={columns} />;
}
