import { type ReactNode, useMemo } from 'react';
import { bestiaryOf } from '../../catalog/bestiary.ts';
import { t } from '../../i18n/all-words.ts';
import { repeatedMonsters } from '../../state/mismatches.ts';
import { useLive, usePlanId } from '../app-state.ts';
import { JobControl } from '../background/JobControl.tsx';
import { goToCell, tableName } from '../inputs/held-texts.ts';
import { Warning } from '../messages/Warning.tsx';
import { Table } from '../grid/Table.tsx';
import { Section } from '../tables/Section.tsx';
import { ImportButton, takesTable } from '../tables/table-import/open.tsx';
import { tableCsvItems } from '../tables/table-menu.ts';
import { bestiaryColumns } from './bestiary-columns.ts';
import { Corrections } from './Corrections.tsx';
import { bestiaryTable } from './bestiary-table.ts';
import { useCapacityColumn } from './use-capacity-column.ts';

// More would push the notes under the table off the screen.
const ROWS_IN_VIEW = 20;

export default function BestiarySheet(): ReactNode {
  const planId = usePlanId();
  const name = tableName(planId, 'bestiary');
  const monsters = useLive(({ plan }) => bestiaryOf(plan));
  const spells = useLive(({ plan }) => plan.spells);
  const [capacity, job] = useCapacityColumn(monsters);
  const columns = useMemo(
    // It stands last, so that a pasted row fills the typed columns in their order.
    () => [...bestiaryColumns(monsters, spells), capacity],
    [monsters, spells, capacity],
  );
  const [repeated] = repeatedMonsters(monsters);

  return (
    <Section
      title={t('list.bestiary')}
      count={monsters.length}
      tools={
        <>
          <JobControl job={job} label={t('job.again')} />
          <ImportButton table="bestiary" />
        </>
      }
      menu={() => tableCsvItems(t('list.bestiary'), 'bestiary')}
    >
      <Table
        key={name}
        {...bestiaryTable(planId, monsters, columns)}
        rowsInView={ROWS_IN_VIEW}
        takesTable={(text, answer) => takesTable('bestiary', text, answer)}
      />
      {repeated && (
        <Warning>
          {t('bestiary.repeated', { name: repeated.name })}{' '}
          <button
            type="button"
            className="link"
            onClick={() => goToCell(name, { rowId: repeated.id, columnId: 'name' })}
          >
            {t('bestiary.repeated.show')}
          </button>
        </Warning>
      )}
      <Corrections />
      <p className="message">
        {t('bestiary.about')} {t('capacity.about')}
      </p>
    </Section>
  );
}
