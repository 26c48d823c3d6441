import { type ReactNode, startTransition, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { languageStore } from '../i18n/language.ts';
import { t } from '../i18n/words.ts';
import { settle } from '../state/settle.ts';
import { current, library, SettledContext, useLive, usePlanId } from './app-state.ts';
import { DialogHost } from './common/dialog.tsx';
import { lazyPart, notePaint } from './common/lazy-parts.tsx';
import { MenuHost } from './common/menu.tsx';
import { Notices } from './common/notices.tsx';
import { Alarms } from './frame/Alarms.tsx';
import { Banners } from './frame/Banners.tsx';
import { CrashGuard } from './frame/CrashGuard.tsx';
import { HeroBar } from './frame/QuestBar.tsx';
import { TopBar } from './frame/TopBar.tsx';
import { AnswerPane } from './answer/AnswerPane.tsx';
import { VerdictBar } from './answer/VerdictCard.tsx';
import { MonstersSection } from './fight/Monsters.tsx';
import { OwnersSection } from './tables/OwnersSection.tsx';
import { RulesSection } from './frame/SettingsDialog.tsx';
import { Section } from './tables/Section.tsx';
import { WorthsProvider } from './tables/worth.tsx';
import { VariantsSection } from './fight/VariantsSection.tsx';

const MapTable = lazyPart(() => import('./map/MapTable.tsx'));
const Matchups = lazyPart(() => import('./hero/Matchups.tsx'));
const KeptFights = lazyPart(() => import('./map/Diary.tsx'));

/** Hands each change on to its children's context once the verdict has been painted. */
function Settling({ children }: { children: ReactNode }): ReactNode {
  const [settled, setSettled] = useState(current);
  useEffect(() => {
    let cancel = (): void => {};
    const follow = (): void => {
      const next = current();
      cancel();
      cancel = settle(next, () => startTransition(() => setSettled(next)));
    };
    follow();
    const stop = library.store.subscribe(follow);
    return () => {
      stop();
      cancel();
    };
  }, []);
  return <SettledContext value={settled}>{children}</SettledContext>;
}

function KeptFightsSection(): ReactNode {
  const count = useLive(({ plan }) => plan.fights?.length ?? 0);
  return (
    count > 0 && (
      <Section title={t('fights')} count={count} startsOpen>
        <KeptFights />
      </Section>
    )
  );
}

function Workspace(): ReactNode {
  const [showsMap, setShowsMap] = useState(false);
  const hasQuest = useLive(({ quest }) => quest !== null);
  return (
    <main>
      <WorthsProvider>
        <Banners />
        <HeroBar showsMap={showsMap} onToggleMap={() => setShowsMap(!showsMap)} />
        {showsMap && <MapTable />}
        {hasQuest ? <MonstersSection /> : <p className="card message">{t('empty.quests')}</p>}
        <OwnersSection list="spells" />
        <VariantsSection />
        <OwnersSection list="items" />
        <OwnersSection list="abilities" />
        <OwnersSection list="advisors" />
        <Section title={t('matchups')} startsOpen={false}>
          <Matchups />
        </Section>
        <KeptFightsSection />
        <RulesSection />
        <a className="tavern-link" href="./tavern/">
          {t('tavern')}
        </a>
      </WorthsProvider>
      <AnswerPane />
      <VerdictBar />
      <MenuHost />
    </main>
  );
}

function Planner(): ReactNode {
  const planId = usePlanId();
  return (
    <>
      <TopBar />
      <Settling key={planId}>
        <Workspace />
      </Settling>
      <Notices>
        <Alarms />
      </Notices>
      <DialogHost />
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
