import { type ReactNode, useMemo, useState } from 'react';
import { t } from '../../i18n/all-words.ts';
import type { Evening } from '../../planner/evening.ts';
import { useDeferred, useLive } from '../app-state.ts';
import { Boundary } from '../errors/Boundary.tsx';
import { useHeldTexts } from '../inputs/held-texts.ts';
import { refusalsFor } from '../inputs/Refusals.tsx';
import { Warning } from '../messages/Warning.tsx';
import { tableOf } from '../grid/cells.ts';
import { Table } from '../grid/Table.tsx';
import { usePlanActions } from '../recommendation/plan-action.ts';
import { scrollsText, skippedText, unpricedText } from '../recommendation/plan-text.ts';
import { moreColumnsItem, Section } from '../tables/Section.tsx';
import { ImportButton, takesTable } from '../tables/table-import/open.tsx';
import { tableCsvItems } from '../tables/table-menu.ts';
import { EveningLine } from './EveningLine.tsx';
import { mapColumns } from './map-columns.ts';
import { questTable } from './quest-table.ts';

function spareText(evening: Evening): string {
  const { plan } = evening;
  const spare = plan.spells
    .map(({ id }) => [id, evening.stock.leftOf(id)] as const)
    .filter(([, count]) => count > 0);
  return scrollsText(plan, spare) || t('evening.noneLeft');
}

/** A large stock takes long to put into words, so that waits until the list is opened. */
function LeftOver({ evening }: { evening: Evening }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details className="message" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{t('evening.leftOver')}</summary>
      {isOpen && spareText(evening)}
    </details>
  );
}

export function MapTable(): ReactNode {
  const shown = useDeferred();
  const { plan, planId, evening } = shown;
  const quests = useLive((live) => live.plan.quests);
  const held = useHeldTexts();
  const [isWide, setIsWide] = useState(false);
  const actionsOn = usePlanActions(shown, plan.quests);
  const columns = useMemo(
    () =>
      mapColumns(
        shown,
        (quest) => refusalsFor(held, planId, quest.id, evening.planOf(quest).status === 'refused').length,
        actionsOn,
        isWide,
      ),
    [shown, held, planId, evening, actionsOn, isWide],
  );
  const computed = (): ReturnType<typeof tableOf> =>
    tableOf(
      quests,
      columns.filter(({ id, kind }) => kind === 'computed' && !['open', 'offer', 'got'].includes(id)),
    );
  const skipped = useMemo(
    () => [skippedText(evening), unpricedText(evening.plan)].filter(Boolean).join(' '),
    [evening],
  );

  return (
    <Section
      title={t('map')}
      count={quests.length}
      tools={<ImportButton table="quests" />}
      menu={() => [moreColumnsItem(isWide, setIsWide), ...tableCsvItems(t('map'), 'quests', computed)]}
    >
      <Boundary>{quests.length > 0 && <EveningLine />}</Boundary>
      <Table
        {...questTable(planId, quests, columns)}
        takesTable={(text, onAnswer) => takesTable('quests', text, onAnswer)}
      />
      {skipped && <Warning>{skipped}</Warning>}
      {plan.spells.length > 0 && <LeftOver evening={evening} />}
    </Section>
  );
}
