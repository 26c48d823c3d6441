import { BookmarkCheck, Map as MapIcon, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { STATS } from '../../core/plan.ts';
import { RANGES } from '../../io/limits.ts';
import { t } from '../../i18n/words.ts';
import { leadingVariant, shownAnswer } from '../../state/current.ts';
import { setHeroFigure } from '../../state/edits/plan.ts';
import { useLive, usePlanId, useSettled } from '../app-state.ts';
import { Chance } from '../common/Chance.tsx';
import { Field } from '../common/Field.tsx';
import { figureText, typedFigure } from '../common/figures.ts';
import { tableName } from '../common/held-texts.ts';
import { nameOf } from '../common/names.ts';
import { editOrThrow } from '../editing.ts';
import { RefusalMark } from '../common/Refusals.tsx';
import { showQuest, startQuest } from './quest-actions.ts';

function HeroFields(): ReactNode {
  const planId = usePlanId();
  const hero = useLive(({ plan }) => plan.hero);
  return (
    <div className="hero" role="group" aria-label={t('side.hero')} title={t('hero.hint')}>
      <strong>{t('side.hero')}</strong>
      {STATS.map((stat) => (
        <label key={stat}>
          {t(`column.${stat}`).toLowerCase()}
          <Field
            id={`hero-${stat}`}
            table={tableName(planId, 'hero')}
            field={stat}
            className={hero[stat] === null ? 'figure blank' : 'figure'}
            inputMode="decimal"
            aria-label={t(`figure.hero.${stat}`)}
            value={figureText(hero[stat])}
            onCommit={(text, notation) =>
              editOrThrow(planId, setHeroFigure(stat, typedFigure(text, RANGES.amount, notation)))
            }
          />
        </label>
      ))}
    </div>
  );
}

function QuestTabs(): ReactNode {
  const { plan, quest: open } = useSettled();
  const tabs = useRef<HTMLDivElement>(null);
  const openId = open?.id;
  useEffect(() => {
    const tab = openId && tabs.current?.querySelector<HTMLElement>('[aria-pressed=true]');
    if (tab) tabs.current?.scrollTo({ left: tab.offsetLeft - 40, top: tab.offsetTop - 43 });
  }, [openId]);
  return (
    <div ref={tabs} className="quest-tabs">
      {plan.quests.map((quest) => (
        <button
          key={quest.id}
          type="button"
          aria-pressed={quest === open}
          onClick={() => showQuest(quest.id)}
        >
          {quest.chosen && <BookmarkCheck />}
          <span className="cell-text">{nameOf(quest)}</span>
          <Chance odds={shownAnswer({ plan, variant: leadingVariant(plan, quest) })} />
          <RefusalMark questId={quest.id} />
        </button>
      ))}
    </div>
  );
}

export function HeroBar({
  showsMap,
  onToggleMap,
}: {
  showsMap: boolean;
  onToggleMap: () => void;
}): ReactNode {
  return (
    <div className="hero-bar">
      <HeroFields />
      <nav aria-label={t('quests')}>
        <QuestTabs />
        <button type="button" className="quiet" aria-label={t('quest.add')} onClick={startQuest}>
          <Plus /> {t('side.quest')}
        </button>
        <button type="button" className="quiet" aria-pressed={showsMap} onClick={onToggleMap}>
          <MapIcon /> {t('map.short')}
        </button>
      </nav>
    </div>
  );
}
