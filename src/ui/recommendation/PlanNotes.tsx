import { Fragment, type ReactNode } from 'react';
import { t } from '../../i18n/all-words.ts';
import { betterDeal } from '../../planner/choices.ts';
import type { Current } from '../../state/current.ts';
import { standingOf } from '../../planner/standing.ts';
import { isSearched, leftOutReason } from '../../planner/evening.ts';
import { useDeferred } from '../app-state.ts';
import { LogWarning } from '../safety/LogWarning.tsx';
import { edgeText } from '../wording/standing-text.ts';
import { planActions } from './plan-action.ts';
import { dealText, leftOutText, noRewardText, skippedText } from './plan-text.ts';
import { SearchStatus } from './SearchStatus.tsx';

function sentencesOn({ plan, evening, quest }: Current): (string | false | null | undefined)[] {
  if (!quest) return [];
  const { status, variant } = evening.planOf(quest);
  const { answer } = standingOf(plan, variant);
  const [leftOut, deal] = [leftOutReason(evening, quest), betterDeal(evening, quest)];
  if (leftOut)
    return [
      ...leftOutText(evening, quest, leftOut),
      answer && plan.spells.length > 0 && leftOut.why !== 'no-reserve' && t('leftOut.shown'),
      skippedText(evening),
    ];
  if (status === 'recommended')
    return [evening.refused.some(({ list }) => list !== 'quests') && skippedText(evening)];
  return [noRewardText(evening, quest), deal && dealText(deal)];
}

/** Under the verdict of the quest's plan: why the quest is left out, or that a better plan is to be had. */
export default function PlanNotes(): ReactNode {
  const shown = useDeferred();
  const { planId, plan, evening, quest, variant } = shown;
  if (!quest) return null;
  const isOwn = variant === evening.planOf(quest).variant;
  const sentences = [variant && edgeText(plan, variant), ...(isOwn ? sentencesOn(shown) : [])];
  const text = [...new Set(sentences)].filter(Boolean).join(' ');
  const actions = text && isOwn ? planActions(planId, evening, quest) : [];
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
      {isOwn && (isSearched(evening, quest) || variant.recommended === 'failed') && (
        <SearchStatus shown={shown} />
      )}
      <LogWarning />
    </>
  );
}
