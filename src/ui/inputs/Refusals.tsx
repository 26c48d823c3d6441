// A verdict that leaves out something the player typed says so, wherever it is shown.
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { OWNER_LISTS } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { usePlanId } from '../app-state.ts';
import { goToCell, type HeldText, tableName, useHeldTexts } from './held-texts.ts';

type Refusal = HeldText & { table: string };

/** The refused texts among all that the quest's verdict rests on. Its recommendation also rests on its reward and the asked chance. */
export function refusalsFor(
  held: Record<string, readonly HeldText[]>,
  planId: string,
  questId = '',
  withEvening = false,
): Refusal[] {
  const tables = [
    tableName(planId, 'groups', questId),
    ...['hero', 'rules', ...OWNER_LISTS].map((list) => tableName(planId, list)),
  ];
  const textsIn = (table: string): Refusal[] => held[table]?.map((text) => ({ ...text, table })) ?? [];
  const rewards = textsIn(tableName(planId, 'quests')).filter(({ rowId }) => rowId === questId);
  return [
    ...tables.flatMap(textsIn),
    ...(withEvening ? [...rewards, ...textsIn(tableName(planId, 'evening'))] : []),
  ];
}

export function useRefusals(questId: string | undefined): Refusal[] {
  return refusalsFor(useHeldTexts(), usePlanId(), questId);
}

/** It leads to the first refused text. `says` is what follows from it: by default, that the answer uses the earlier value. */
export function RefusalLink({
  questId,
  says = 'refused',
  withEvening = says === 'withheld',
}: {
  questId: string;
  says?: 'refused' | 'unused' | 'withheld';
  withEvening?: boolean;
}): ReactNode {
  const refusals = refusalsFor(useHeldTexts(), usePlanId(), questId, withEvening);
  const [first] = refusals;
  if (!first) return null;
  return (
    <p className="message error">
      <button type="button" className="link" onClick={() => goToCell(first.table, first)}>
        {t(`verdict.${says}`, { count: refusals.length })}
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
