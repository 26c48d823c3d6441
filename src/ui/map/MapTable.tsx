import { type ReactNode, useMemo } from 'react';
import { t } from '../../i18n/all-words.ts';
import { stockOfSpell } from '../../state/stock.ts';
import { useLive, useDeferred } from '../app-state.ts';
import { useHeldTexts } from '../inputs/held-texts.ts';
import { nameOf } from '../wording/names.ts';
import { refusalsFor } from '../inputs/Refusals.tsx';
import { claimsText } from '../wording/stock-text.ts';
import { Warning } from '../messages/Warning.tsx';
import { tableOf } from '../grid/cells.ts';
import { Table } from '../grid/Table.tsx';
import { Section } from '../tables/Section.tsx';
import { ImportButton, takesTable } from '../tables/table-import/open.tsx';
import { tableCsvItems } from '../tables/table-menu.ts';
import { EveningButton } from './evening/EveningButton.tsx';
import { mapColumns } from './map-columns.ts';
import { questTable } from './quest-table.ts';
import { useProspects } from './use-prospects.ts';

export function MapTable(): ReactNode {
  const { plan, planId } = useDeferred();
  const quests = useLive((live) => live.plan.quests);
  const prospectOf = useProspects(plan);
  const held = useHeldTexts();
  const columns = useMemo(
    () => mapColumns(plan, prospectOf, (id) => refusalsFor(held, planId, id).length),
    [plan, prospectOf, held, planId],
  );
  const computed = (): ReturnType<typeof tableOf> =>
    tableOf(
      quests,
      columns.filter(({ id, kind }) => kind === 'computed' && id !== 'open'),
    );

  return (
    <Section
      title={t('map')}
      count={quests.length}
      tools={
        <>
          <EveningButton />
          <ImportButton table="quests" />
        </>
      }
      menu={() => tableCsvItems(t('map'), 'quests', computed)}
    >
      <Table
        {...questTable(planId, quests, columns)}
        takesTable={(text, answer) => takesTable('quests', text, answer)}
      />
      {plan.spells.map((spell) => {
        const { free, claims } = stockOfSpell(plan, spell.id);
        const text = (): string => t('stock.overspent', { count: -free, why: claimsText(plan, claims) });
        return free < 0 && <Warning key={spell.id}>{`${nameOf(spell)}: ${text()}`}</Warning>;
      })}
      <p className="message">{t('map.hint')}</p>
    </Section>
  );
}
