// Offers to carry the bestiary's figures into the quests that have others.
import type { ReactNode } from 'react';
import { FACTS } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { correctGroups } from '../../state/edits/bestiary.ts';
import { type Mismatch, mismatchesIn } from '../../state/mismatches.ts';
import { useLive, usePlanId } from '../app-state.ts';
import { nameOf } from '../wording/names.ts';
import { Warning } from '../messages/Warning.tsx';
import { edit } from '../editing.ts';
import { factsText } from '../wording/facts-text.ts';
import '../styles/bestiary.css';

const MOST_SHOWN = 4;

const questCount = (mismatches: readonly Mismatch[]): number =>
  new Set(mismatches.map(({ quest }) => quest)).size;

function CorrectButton({ mismatches, label }: { mismatches: readonly Mismatch[]; label: string }): ReactNode {
  const planId = usePlanId();
  const correct = (): void => {
    const groups = mismatches.map(({ quest, group }) => ({ quest: quest.id, id: group.id }));
    edit(planId, correctGroups(groups), t('bestiary.corrected', { count: questCount(mismatches) }));
  };
  return (
    <button type="button" className="choice" onClick={correct}>
      {label}
    </button>
  );
}

/** All are of one monster. */
function Offer({ mismatches }: { mismatches: readonly Mismatch[] }): ReactNode {
  const { monster } = mismatches[0]!;
  const facts = FACTS.filter((fact) => mismatches.some((each) => each.facts.includes(fact)));
  const places = [
    ...new Set(mismatches.map((each) => `${nameOf(each.quest)} (${factsText(each.group, each.facts)})`)),
  ];
  const quests = places.slice(0, MOST_SHOWN).join(', ') + (places.length > MOST_SHOWN ? ', …' : '');
  const count = questCount(mismatches);
  return (
    <Warning>
      {t('bestiary.questsDiffer', { count, name: monster.name, facts: factsText(monster, facts), quests })}{' '}
      <CorrectButton mismatches={mismatches} label={t('bestiary.correct', { count })} />
    </Warning>
  );
}

export function Corrections(): ReactNode {
  const plan = useLive((live) => live.plan);
  const all = mismatchesIn(plan, plan.quests);
  const monsters = [...new Set(all.map(({ monster }) => monster))];
  return (
    <div className="corrections" aria-live="polite">
      {monsters.slice(0, MOST_SHOWN).map((own) => (
        <Offer key={own.name} mismatches={all.filter(({ monster }) => monster === own)} />
      ))}
      {monsters.length > 1 && (
        <p className="message">
          {monsters.length > MOST_SHOWN &&
            `${t('bestiary.moreDiffer', { count: monsters.length - MOST_SHOWN })} `}
          <CorrectButton mismatches={all} label={t('bestiary.correctAll')} />
        </p>
      )}
    </div>
  );
}
