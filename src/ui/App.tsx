import { type ComponentType, type ReactNode, startTransition, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { languageStore } from '../i18n/language.ts';
import { t } from '../i18n/words.ts';
import { inSlices } from '../state/after-paint.ts';
import type { Current } from '../state/current.ts';
import { standingOf } from '../planner/standing.ts';
import { AnswerPane, FightCard } from './answer/AnswerPane.tsx';
import { VerdictBar } from './answer/VerdictBar.tsx';
import { current, DeferredContext, followCurrent, usePlanId } from './app-state.ts';
import { useWidth } from './layout/use-width.ts';
import { closeDialog, DialogHost } from './overlays/dialog.tsx';
import { lazyPart, notePaint } from './loading/lazy-parts.tsx';
import { MenuHost } from './overlays/menu.tsx';
import { Notices } from './messages/notices.tsx';
import { type Sheet, useSheet } from './navigation/sheet.ts';
import { FightSheet } from './fight/FightSheet.tsx';
import { Alarms } from './messages/Alarms.tsx';
import { Banners } from './messages/Banners.tsx';
import { Boundaries, Boundary } from './errors/Boundary.tsx';
import { CrashGuard } from './errors/CrashGuard.tsx';
import { QuestBar } from './navigation/QuestBar.tsx';
import { TopBar } from './navigation/TopBar.tsx';

const SHEET_PARTS: Record<Sheet, ComponentType> = {
  fight: FightSheet,
  map: lazyPart(() => import('./map/MapSheet.tsx')),
  spells: lazyPart(() => import('./spells/SpellsSheet.tsx')),
  hero: lazyPart(() => import('./hero/HeroSheet.tsx')),
  bestiary: lazyPart(() => import('./bestiary/BestiarySheet.tsx')),
};

const Recommending = lazyPart(() => import('./recommendation/Recommending.tsx'));

/** Hands each change on to its children's context once the verdict has been painted. */
function Deferring({ children }: { children: ReactNode }): ReactNode {
  const [deferred, setDeferred] = useState(current);
  useEffect(() => {
    let cancel = (): void => {};
    let last: Current | undefined;
    const follow = (): void => {
      const next = current();
      if (next === last) return;
      last = next;
      cancel();
      // Charts, lists and totals then find every result worked out.
      const { plan, evening } = next;
      const variants = [
        ...next.columns.map((variant) => () => variant),
        ...plan.quests.map((quest) => () => evening.planOf(quest).variant),
      ];
      cancel = inSlices(
        variants,
        (variant) => standingOf(plan, variant()),
        () => startTransition(() => setDeferred(next)),
      );
    };
    follow();
    const stop = followCurrent(follow);
    return () => {
      stop();
      cancel();
    };
  }, []);
  return <DeferredContext value={deferred}>{children}</DeferredContext>;
}

function Workspace(): ReactNode {
  const sheet = useSheet();
  const Part = SHEET_PARTS[sheet];
  const hasAnswer = sheet !== 'map' && sheet !== 'bestiary';
  const isVerdictFirst = useWidth() === 'phone' && sheet === 'fight';
  return (
    <main className={hasAnswer ? 'with-answer' : ''}>
      <div className="sheet">
        <Boundaries>
          <Banners />
          {hasAnswer && <QuestBar />}
          {isVerdictFirst && <FightCard />}
          <Part />
        </Boundaries>
      </div>
      {hasAnswer && <AnswerPane hasVerdict={!isVerdictFirst} />}
      <p className="page-links">
        <a href="./tavern/">{t('tavern')}</a>
        <a href="./licenses.txt" target="_blank" rel="noreferrer">
          {t('licences')}
        </a>
      </p>
      <Boundary>{hasAnswer && <VerdictBar />}</Boundary>
      <MenuHost />
    </main>
  );
}

function Planner(): ReactNode {
  const planId = usePlanId();
  return (
    <>
      <TopBar />
      <Recommending />
      <Deferring key={planId}>
        <Workspace />
      </Deferring>
      <Notices>
        <Boundary>
          <Alarms />
        </Boundary>
      </Notices>
      <Boundary onClose={closeDialog}>
        <DialogHost />
      </Boundary>
    </>
  );
}

export function App(): ReactNode {
  // Words are read as things render, so a new language draws everything afresh.
  const language = useStore(languageStore);
  useEffect(notePaint, []);
  return (
    <CrashGuard>
      <Planner key={language} />
    </CrashGuard>
  );
}
