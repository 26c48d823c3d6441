import { Fragment, type ReactNode } from 'react';
import { t } from '../../i18n/all-words.ts';
import { betterDeal } from '../../planner/choices.ts';
import type { Current } from '../../state/current.ts';
import { standingOf } from '../../planner/standing.ts';
import { isSearched, leftOutReason } from '../../planner/evening.ts';
import { useDeferred } from '../app-state.ts';
import { AskedChance } from './AskedChance.tsx';
import { planActions } from './plan-action.ts';
import { dealText, leftOutText, noRewardText, skippedText } from './plan-text.ts';
import { SearchStatus } from './SearchStatus.tsx';

function sentencesOn({ plan, tonight, quest }: Current): (string | false | null | undefined)[] {
  if (!quest) return [];
  const { status, variant } = tonight.planOf(quest);
  const { answer } = standingOf(plan, variant);
  const [leftOut, deal] = [leftOutReason(tonight, quest), betterDeal(tonight, quest)];
  if (leftOut)
    return [...leftOutText(tonight, quest, leftOut), answer && t('leftOut.shown'), skippedText(tonight)];
  const { spells, items } = tonight.refused;
  if (status === 'recommended') return [spells.length + items.length > 0 && skippedText(tonight)];
  return [noRewardText(tonight, quest), deal && dealText(deal)];
}

/** Under the verdict of the quest's plan: why the quest is left out, or that a better plan is to be had. */
export default function PlanNotes(): ReactNode {
  const shown = useDeferred();
  const { planId, tonight, quest, variant } = shown;
  if (!quest) return null;
  const isOwn = variant === tonight.planOf(quest).variant;
  const text = isOwn ? sentencesOn(shown).filter(Boolean).join(' ') : '';
  const actions = text ? planActions(planId, tonight, quest) : [];
  return (
    <>
      {text && (
        <p className="message warning">
          {text}
          {actions.map(({ label, hint, run }) => (
            <Fragment key={label}>
              {' '}
              <button type="button" className="link" title={hint} onClick={run}>
                {label}
              </button>
            </Fragment>
          ))}
        </p>
      )}
      {isOwn && isSearched(tonight, quest) && <SearchStatus shown={shown} />}
      <AskedChance />
    </>
  );
}
