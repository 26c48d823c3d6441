import { type ReactNode, useMemo } from 'react';
import { bestiaryOf, monstersByKey } from '../../catalog/bestiary.ts';
import { nameKey } from '../../catalog/names.ts';
import { findRow, type Monster } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { addMonster, duplicateMonsters, monsterAt, renameGroups } from '../../state/edits/bestiary.ts';
import { newId } from '../../state/ids.ts';
import { questsHolding, repeatedMonsters } from '../../state/mismatches.ts';
import { current, useLive, usePlanId } from '../app-state.ts';
import { goToCell, tableName } from '../inputs/held-texts.ts';
import { notify } from '../messages/notices.tsx';
import { Warning } from '../messages/Warning.tsx';
import { edit } from '../editing.ts';
import { Table } from '../grid/Table.tsx';
import type { Change, Rejection } from '../grid/types.ts';
import { applyChanges } from '../tables/apply-changes.ts';
import { listCommands } from '../tables/columns.ts';
import { Section } from '../tables/Section.tsx';
import { ImportButton, takesTable } from '../tables/table-import/open.tsx';
import { tableCsvItems } from '../tables/table-menu.ts';
import { bestiaryColumns } from './bestiary-columns.ts';
import { Corrections } from './Corrections.tsx';

// More would push the notes under the table off the screen.
const ROWS_IN_VIEW = 20;

/** Quests find their monster by its name, so only this moment knows which of them a new name concerns. */
function offerRenaming({ id, name: old }: Monster): void {
  const { planId, plan } = current();
  const name = findRow(bestiaryOf(plan), id)?.name;
  if (!name || name === old) return;
  const heir = monstersByKey(bestiaryOf(plan)).get(nameKey(old));
  const count = questsHolding(plan, old).length;
  if (count === 0 || (heir && heir.id !== id)) return;
  const run = (): void => void edit(planId, renameGroups(old, name), t('bestiary.corrected', { count }));
  notify(t('bestiary.renamed', { count, old }), { action: { label: t('bestiary.rename', { name }), run } });
}

export default function BestiarySheet(): ReactNode {
  const planId = usePlanId();
  const name = tableName(planId, 'bestiary');
  const monsters = useLive(({ plan }) => bestiaryOf(plan));
  const spells = useLive(({ plan }) => plan.spells);
  const columns = useMemo(() => bestiaryColumns(monsters, spells), [monsters, spells]);
  const [repeated] = repeatedMonsters(monsters);

  const onChange = (changes: Change<Monster>[]): Rejection[] => {
    const refused = applyChanges(planId, { columns, rowAt: monsterAt, addRow: addMonster }, changes);
    if (changes.length === 1 && changes[0]?.row) offerRenaming(changes[0].row);
    return refused;
  };

  return (
    <Section
      title={t('list.bestiary')}
      count={monsters.length}
      tools={<ImportButton table="bestiary" />}
      menu={() => tableCsvItems(t('list.bestiary'), 'bestiary')}
    >
      <Table
        key={name}
        name={name}
        label={t('list.bestiary')}
        rows={monsters}
        columns={columns}
        placeholder={t('bestiary.add')}
        rowsInView={ROWS_IN_VIEW}
        makeId={newId}
        takesTable={(text) => takesTable('bestiary', text)}
        onChange={onChange}
        commands={listCommands(planId, 'bestiary', duplicateMonsters)}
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
      <p className="message">{t('bestiary.about')}</p>
    </Section>
  );
}
