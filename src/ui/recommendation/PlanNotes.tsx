import { type ReactNode, useMemo } from 'react';
import { factsOf } from '../../catalog/bestiary.ts';
import { fightOf, loadoutOf } from '../../core/fight.ts';
import type { Quest } from '../../core/plan.ts';
import { safetyOf } from '../../core/safety.ts';
import { prospectOf } from '../../core/victims.ts';
import { t } from '../../i18n/all-words.ts';
import { isSearched, leftOutReason } from '../../planner/evening.ts';
import { standingOf } from '../../planner/standing.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import type { Current } from '../../state/current.ts';
import { correctGroups } from '../../state/edits/bestiary.ts';
import { chooseVariant } from '../../state/edits/variants.ts';
import { mismatchesIn } from '../../state/mismatches.ts';
import { useDeferred } from '../app-state.ts';
import { edit } from '../editing.ts';
import { Warning } from '../messages/Warning.tsx';
import { openOwnerForm } from '../tables/open-owner-form.tsx';
import { edgeText, graded, gradeText, hasEvening } from '../wording/standing-text.ts';
import { OfferButton } from './OfferButton.tsx';
import { SearchStatus } from './SearchStatus.tsx';
import { usePlanActions } from './plan-action.ts';
import { leftOutText, noRewardText, outdatedText, planName, skippedText, unpricedText } from './plan-text.ts';

function sentencesOn({ plan, evening }: Current, quest: Quest): (string | false | null | undefined)[] {
  const { status, variant } = evening.planOf(quest);
  const leftOut = leftOutReason(evening, quest);
  const isSpare =
    standingOf(plan, variant).answer &&
    hasEvening(plan) &&
    plan.spells.length > 0 &&
    leftOut?.why !== 'no-reserve';
  if (leftOut)
    return [...leftOutText(evening, quest, leftOut), isSpare && t('leftOut.shown'), skippedText(evening)];
  if (status === 'recommended')
    return [evening.refused.some(({ list }) => list !== 'quests') && skippedText(evening)];
  return [noRewardText(evening, quest)];
}

interface Props {
  shown: Current;
  quest: Quest;
  variant: ShownVariant;
}

/** For a column that the player only looks at. */
function NotThePlan({ shown: { plan, evening }, quest, variant }: Props): ReactNode {
  const { answer, obstacle } = standingOf(plan, variant);
  return (
    <p className="message">
      {t('notPlan', { name: planName(evening, quest) })}{' '}
      {answer && !obstacle && (
        <OfferButton
          change={{ choice: { id: quest.id, ...loadoutOf(variant) } }}
          edit={chooseVariant(variant)}
          label={t('notPlan.take')}
          done={t('cheapest.reserved')}
        />
      )}
    </p>
  );
}

/** The result with the Bestiary's newer figures, where the quest has older ones. */
function Outdated({ shown: { planId, plan }, quest, variant }: Props): ReactNode {
  const mismatches = mismatchesIn(plan, [quest]);
  if (mismatches.length === 0 || !standingOf(plan, variant).answer) return null;
  const groups = quest.groups.map((group) => ({
    ...group,
    ...factsOf(mismatches.find((each) => each.group === group)?.monster ?? group),
  }));
  const result = gradeText(graded(prospectOf({ ...fightOf(plan, variant), groups }, safetyOf(plan))));
  const correct = (): unknown =>
    edit(planId, correctGroups(mismatches.map(({ group }) => ({ quest: quest.id, id: group.id }))));
  return (
    <Warning>
      {outdatedText(plan, quest)} {t('bestiary.outdated.result', { result })}{' '}
      <button type="button" className="link" onClick={correct}>
        {t('bestiary.outdated.take')}
      </button>
    </Warning>
  );
}

/** Under the verdict: why the quest is left out, or that a better plan is to be had. */
export default function PlanNotes(): ReactNode {
  const shown = useDeferred();
  const { planId, plan, evening, quest, variant } = shown;
  const isOwn = quest !== null && variant === evening.planOf(quest).variant;
  const actionsOn = usePlanActions(
    shown,
    useMemo(() => (isOwn ? [quest] : []), [isOwn, quest]),
  );
  if (!quest || !variant) return null;
  const actions = isOwn ? actionsOn(quest) : [];
  const sentences = [edgeText(plan, variant), ...(isOwn ? sentencesOn(shown, quest) : []), actions[0]?.deal];
  const text = [...new Set(sentences)].filter(Boolean).join(' ');
  const unpriced =
    isOwn && isSearched(evening, quest) && plan.spells.find((spell) => spell.unpriced && spell.count > 0);
  return (
    <>
      <Outdated shown={shown} quest={quest} variant={variant} />
      {!isOwn && <NotThePlan shown={shown} quest={quest} variant={variant} />}
      {text && (
        <p className="message warning" data-subject={text}>
          {text}{' '}
          {actions.map(({ label, hint, price, run }) => (
            <span key={label + text} className={price ? 'offer' : undefined}>
              <button type="button" className="link" title={hint} onClick={run}>
                {label}
              </button>{' '}
              {price}
            </span>
          ))}
        </p>
      )}
      {unpriced && (
        <p className="message warning">
          {unpricedText(plan)}{' '}
          <button
            type="button"
            className="link"
            onClick={() => openOwnerForm({ planId, list: 'spells', id: unpriced.id })}
          >
            {t('cost.give')}
          </button>
        </p>
      )}
      {isOwn && (isSearched(evening, quest) || variant.recommended === 'failed') && (
        <SearchStatus shown={shown} isQuiet={!leftOutReason(evening, quest)} />
      )}
    </>
  );
}
