import { ChevronDown, Ellipsis, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Quest } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { changeQuest } from '../../state/edits/quests.ts';
import { standingOf } from '../../planner/standing.ts';
import { leftOutReason } from '../../planner/evening.ts';
import { current, show, useLive, usePlanId } from '../app-state.ts';
import { Field } from '../inputs/Field.tsx';
import { tableName, useHeldTexts } from '../inputs/held-texts.ts';
import { MenuButton, type MenuItem } from '../overlays/menu.tsx';
import { nameOf } from '../wording/names.ts';
import { isWindowBlur } from '../inputs/open-inputs.ts';
import { refusalsFor } from '../inputs/Refusals.tsx';
import { gradeText, leftOutMark } from '../wording/standing-text.ts';
import { useSheet } from './sheet.ts';
import { editOrThrow } from '../editing.ts';
import { HeroFields } from '../hero/HeroFields.tsx';
import { goToNewMonster, questMenu, startQuest, useRenamedQuest } from './quest-actions.ts';

function questList(): MenuItem[] {
  const { planId, plan, evening, quest: open } = current();
  return plan.quests.map((quest) => {
    const standing = standingOf(plan, evening.planOf(quest).variant);
    const verdict = leftOutReason(evening, quest) ? t(leftOutMark(evening.plan)) : gradeText(standing);
    const count = refusalsFor(useHeldTexts.getState(), planId, quest.id).length;
    return {
      label: nameOf(quest),
      detail: verdict + (count > 0 ? ` (${t('verdict.refused.short', { count })})` : ''),
      isChecked: quest === open,
      run: () => show({ questId: quest.id }),
    };
  });
}

function QuestName({ quest }: { quest: Quest }): ReactNode {
  const planId = usePlanId();
  const table = tableName(planId, 'quests', quest.id);
  const isRefused = useHeldTexts((all) => Boolean(all[table]?.length));
  const isRenamed = useRenamedQuest((id) => id === quest.id);
  if (!isRenamed && !isRefused) {
    return (
      <MenuButton className="quest-menu" label={t('quest.menu', { name: nameOf(quest) })} items={questList}>
        <span className="cell-text">{nameOf(quest)}</span> <ChevronDown />
      </MenuButton>
    );
  }
  const end = (): void => useRenamedQuest.setState(null, true);
  const onEnter = (): void => {
    end();
    if (useSheet.getState() === 'fight' && quest.groups.length === 0) goToNewMonster();
  };
  return (
    <span
      className="quest-name"
      onBlur={(event) => isWindowBlur(event) || end()}
      onKeyDown={({ key }) => key === 'Escape' && end()}
    >
      <Field
        id="quest-name"
        className="title"
        aria-label={t('quest.name')}
        placeholder={t('quest.name')}
        table={table}
        field="name"
        value={quest.name}
        onCommit={(text) => editOrThrow(planId, changeQuest(quest.id, { name: text.trim() }))}
        onEnter={onEnter}
      />
    </span>
  );
}

/** Which quest the answer is for, and the hero who fights it. */
export function QuestBar(): ReactNode {
  const quest = useLive((live) => live.quest);
  return (
    <div className="quest-bar">
      <div className="quest-choice">
        {quest && <QuestName key={quest.id} quest={quest} />}
        {quest && (
          <MenuButton label={t('menu.of', { name: t('side.quest') })} items={() => questMenu(quest)}>
            <Ellipsis />
          </MenuButton>
        )}
        <button
          type="button"
          className="quiet"
          aria-label={t('quest.add')}
          data-subject={quest?.id}
          onClick={startQuest}
        >
          <Plus /> {t('side.quest')}
        </button>
      </div>
      <HeroFields />
    </div>
  );
}
