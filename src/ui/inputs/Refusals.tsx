// A verdict that leaves out something the player typed says so, wherever it is shown.
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { OWNER_LISTS } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { usePlanId } from '../app-state.ts';
import { goToCell, type HeldText, tableName, useHeldTexts } from './held-texts.ts';

type Refusal = HeldText & { table: string };

/** The refused texts among all that the quest's verdict rests on. */
export function refusalsFor(
  held: Record<string, readonly HeldText[]>,
  planId: string,
  questId = '',
): Refusal[] {
  const tables = [
    tableName(planId, 'groups', questId),
    ...['hero', 'rules', ...OWNER_LISTS].map((list) => tableName(planId, list)),
  ];
  return tables.flatMap((table) => held[table]?.map((text) => ({ ...text, table })) ?? []);
}

export function useRefusals(questId: string | undefined): Refusal[] {
  return refusalsFor(useHeldTexts(), usePlanId(), questId);
}

/** It leads to the first refused text. */
export function RefusalLink({ questId }: { questId: string | undefined }): ReactNode {
  const refusals = useRefusals(questId);
  const [first] = refusals;
  if (!first) return null;
  return (
    <p className="message error">
      <button type="button" className="link" onClick={() => goToCell(first.table, first)}>
        {t('verdict.refused', { count: refusals.length })}
      </button>
    </p>
  );
}

/** For where there is room only for a sign. */
export function RefusalMark({ questId }: { questId: string }): ReactNode {
  const count = useRefusals(questId).length;
  const text = t('verdict.refused', { count });
  return (
    count > 0 && (
      <span className="bad" title={text}>
        <TriangleAlert role="img" aria-hidden={false} aria-label={text} />
      </span>
    )
  );
}
