import { memo, type ReactNode, useMemo, useRef, useState } from 'react';
import { differsInHeroAlone, type Evaluation } from '../../core/memo.ts';
import type { Quest } from '../../core/plan.ts';
import { isReported } from '../../core/victims.ts';
import { firstTargeting, lacksTrait } from '../../core/warnings.ts';
import { t } from '../../i18n/words.ts';
import { currentEvaluation } from '../../state/current.ts';
import { current, useLive, usePlanId } from '../app-state.ts';
import { lazyPart } from '../loading/lazy-parts.tsx';
import { nameOf } from '../wording/names.ts';
import { Warning } from '../messages/Warning.tsx';
import { Table } from '../grid/Table.tsx';
import { monsterColumns, TRAITS } from '../tables/monster-columns.ts';
import { moreColumnsItem, Section } from '../tables/Section.tsx';
import { ImportButton, takesTable } from '../tables/table-import/open.tsx';
import { tableCsvItems } from '../tables/table-menu.ts';
import { isMonsterList } from './listed-monsters.ts';
import { monsterTable } from './monster-table.ts';

const MonsterNotes = memo(lazyPart(() => import('./MonsterNotes.tsx')));

// More would push the spell orders off the screen.
const ROWS_IN_VIEW = 12;

function Warnings({ evaluation: { fight } }: { evaluation: Evaluation }): ReactNode {
  const lacks = TRAITS.flatMap((trait) => {
    const [asker, count] = [
      firstTargeting(fight, trait, true),
      fight.groups.filter((group) => lacksTrait(group, trait)).length,
    ];
    return asker && count > 0 ? [t(`warning.${trait}`, { count, name: nameOf(asker) })] : [];
  });
  const unticked = [...new Set(fight.spells)].filter(
    ({ id, effects }) =>
      effects[0]?.against?.marked &&
      !isReported(fight.groups, id) &&
      !fight.groups.some(({ marks }) => marks?.includes(id)),
  );
  return [...lacks, ...unticked.map((spell) => t('warning.unticked', { name: nameOf(spell) }))].map(
    (text) => <Warning key={text}>{text}</Warning>,
  );
}

function QuestMonsters({ quest, evaluation }: { quest: Quest; evaluation: Evaluation }): ReactNode {
  const planId = usePlanId();
  const spells = useLive(({ plan }) => plan.spells);
  const [isWide, setIsWide] = useState(false);
  const questId = quest.id;
  const columns = useMemo(
    () => monsterColumns(questId, evaluation, spells, isWide),
    [questId, evaluation, spells, isWide],
  );
  const table = monsterTable(planId, quest, columns);

  return (
    <Section
      title={t('list.groups')}
      menu={() => [moreColumnsItem(isWide, setIsWide), ...tableCsvItems(nameOf(quest), 'groups')]}
      tools={<ImportButton table="groups" />}
    >
      <Table
        key={table.name}
        {...table}
        rowsInView={ROWS_IN_VIEW}
        takesTable={(text, answer) =>
          isMonsterList(current().plan, text) ? answer(false) : takesTable('groups', text, answer)
        }
      />
      <MonsterNotes />
      {quest.groups.length === 0 ? (
        <p className="message">{t('empty.groups')}</p>
      ) : (
        <Warnings evaluation={evaluation} />
      )}
    </Section>
  );
}

/** The table shows nothing of the hero, so a new figure of his does not draw it again. */
function useMonstersEvaluation(): Evaluation | null {
  const last = useRef<Evaluation>(null);
  return useLive((live) => {
    const evaluation = currentEvaluation(live);
    if (!evaluation || !last.current || !differsInHeroAlone(last.current, evaluation))
      last.current = evaluation;
    return last.current;
  });
}

export default function Monsters(): ReactNode {
  const [quest, evaluation] = [useLive(({ quest: shown }) => shown), useMonstersEvaluation()];
  return quest && evaluation && <QuestMonsters quest={quest} evaluation={evaluation} />;
}
