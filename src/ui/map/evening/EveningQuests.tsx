import type { ReactNode } from 'react';
import { reachesChance } from '../../../core/judgement.ts';
import { findRow, type Plan } from '../../../core/plan.ts';
import { MOST_ITEMS_WORN } from '../../../core/warnings.ts';
import { t } from '../../../i18n/all-words.ts';
import type { EveningAnswer, PlannedQuest } from '../../../search/evening.ts';
import { castOn } from '../../../state/stock.ts';
import { useDeferred } from '../../app-state.ts';
import { Chance } from '../../answer/Chance.tsx';
import { nameOf, namesOf } from '../../wording/names.ts';
import { RefusalMark } from '../../inputs/Refusals.tsx';
import { WorstReading } from './WorstReading.tsx';

function QuestLine({
  plan,
  planned,
  chance,
}: {
  plan: Plan;
  planned: PlannedQuest;
  chance: number;
}): ReactNode {
  const { id, spells, items, cost, odds, isKept } = planned;
  const alreadyCast = castOn(plan, id).length;
  const casts = spells.map((spell, place) => {
    const name = nameOf(findRow(plan.spells, spell));
    const text = place < alreadyCast ? `${name} (${t('cast.already')})` : name;
    return <span key={place}>{place < spells.length - 1 ? `${text} → ` : text}</span>;
  });
  return (
    <li>
      <h3>
        {nameOf(findRow(plan.quests, id))} {isKept && <span className="mark">{t('evening.kept')}</span>}{' '}
        <RefusalMark questId={id} />
      </h3>
      <Chance odds={odds} />
      <span className="evening-cost">{t('cheapest.cost', { cost })}</span>
      <div className="evening-loadout">
        <p>{casts.length > 0 ? casts : t('noSpells')}</p>
        {items.length > 0 && (
          <details>
            <summary>{t('gear.count', { count: items.length })}</summary>
            {namesOf(plan.items, items)}
          </details>
        )}
        <WorstReading planned={planned} />
        {items.length > MOST_ITEMS_WORN && (
          <p className="message warning">{t('warning.items', { max: MOST_ITEMS_WORN })}</p>
        )}
        {!reachesChance(odds, chance) && <p className="message warning">{t('evening.keptShort')}</p>}
      </div>
    </li>
  );
}

export function EveningQuests({ answer, chance }: { answer: EveningAnswer; chance: number }): ReactNode {
  const { plan } = useDeferred();
  if (answer.quests.length === 0) return null;
  return (
    <ol className="evening-quests">
      {answer.quests.map((planned) => (
        <QuestLine key={planned.id} plan={plan} planned={planned} chance={chance} />
      ))}
    </ol>
  );
}
