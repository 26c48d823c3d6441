import { type ReactNode, useMemo } from 'react';
import type { EveningGains } from '../../planner/evening-gains.ts';
import { keyOf, type Upgrade, upgradesOf } from '../../catalog/upgrades.ts';
import { t } from '../../i18n/all-words.ts';
import { isBetter } from '../../planner/assignment.ts';
import { useDeferred } from '../app-state.ts';
import { JobControl } from '../background/JobControl.tsx';
import { Section } from '../tables/Section.tsx';
import { type UpgradeLine, UpgradeList } from './UpgradeList.tsx';
import { useEveningGains } from './use-evening-gains.ts';

/** The bars of savings end here, so that any gain in reward has a longer one. */
const SAVINGS_BAR = 0.5;

/** Those that help, the best first. */
function ranked(upgrades: readonly Upgrade[], { now, after }: EveningGains): UpgradeLine[] {
  const helpful = upgrades
    .flatMap((upgrade) => {
      const outlook = after.get(keyOf(upgrade));
      return outlook && isBetter(outlook, now)
        ? { upgrade, reward: outlook.reward - now.reward, saving: now.cost - outlook.cost }
        : [];
    })
    .sort((a, b) => b.reward - a.reward || b.saving - a.saving);
  const [mostReward, mostSaved] = [
    helpful[0]?.reward ?? 0,
    helpful.find(({ reward }) => reward === 0)?.saving ?? 1,
  ];
  const split = mostReward > 0 ? SAVINGS_BAR : 1;
  return helpful.map(({ upgrade, reward, saving }) => ({
    upgrade,
    bar: reward > 0 ? split + ((1 - split) * reward) / mostReward : (split * saving) / mostSaved,
  }));
}

/** What one more scroll of each spell would do tonight. */
export function OneMoreScroll(): ReactNode {
  const shown = useDeferred();
  const { plan, evening } = shown;
  const upgrades = useMemo(
    () => upgradesOf(evening.question).filter(({ kind }) => kind === 'spell'),
    [evening],
  );
  const evenings = useEveningGains(shown, upgrades);
  const { gains, isDone, hasFailed } = evenings;
  const lines = gains ? ranked(upgrades, gains) : [];
  const isProved = gains?.now.proved && [...gains.after.values()].every(({ proved }) => proved);
  const found = `upgrades.${lines.length > 0 ? 'rest' : 'none'}.${isProved ? 'proved' : 'unproved'}` as const;
  return (
    <Section
      title={t('upgrades.scrolls')}
      tools={
        <JobControl
          job={evenings}
          label={t('job.start')}
          progress={[gains?.after.size ?? 0, upgrades.length]}
        />
      }
    >
      {lines.length > 0 && (
        <UpgradeList {...evenings} plan={plan} label={t('upgrades.scrolls')} lines={lines} />
      )}
      <p className="message">{t(isDone ? (hasFailed ? 'search.failed' : found) : 'upgrades.scrolls.hint')}</p>
    </Section>
  );
}
