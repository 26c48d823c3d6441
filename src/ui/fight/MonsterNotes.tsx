// What the bestiary has to say about the quest on screen.
import type { ReactNode } from 'react';
import { nearWord } from '../../catalog/near.ts';
import { bestiaryOf, findMonster, isComplete } from '../../catalog/bestiary.ts';
import type { Quest, Spell } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { listOf } from '../../i18n/lists.ts';
import { correctGroups, correctMonster } from '../../state/edits/bestiary.ts';
import { nameGroup, setMark } from '../../state/edits/groups.ts';
import { inSteps } from '../../state/edits/steps.ts';
import { type Mismatch, mismatchesIn, rememberedTicks } from '../../state/mismatches.ts';
import { useDeferred, usePlanId } from '../app-state.ts';
import { goToCell, tableName } from '../inputs/held-texts.ts';
import { nameOf } from '../wording/names.ts';
import { Warning } from '../messages/Warning.tsx';
import { edit } from '../editing.ts';
import { factsText } from '../wording/facts-text.ts';
import { tickedSpells } from '../tables/monster-columns.ts';

const MOST_SHOWN = 3;

function namesText(monsters: readonly { name: string }[]): string {
  return listOf([...new Set(monsters.map(nameOf))], 2 * MOST_SHOWN);
}

function UnknownMonsters({ quest }: { quest: Quest }): ReactNode {
  const { planId, plan } = useDeferred();
  const unknown = quest.groups.filter(
    (group) => group.name && !isComplete(group) && !findMonster(plan, group.name),
  );
  const [first] = unknown;
  if (!first) return null;
  const known = bestiaryOf(plan).map(({ name }) => name);
  const cell = { rowId: first.id, columnId: first.attack === null ? 'attack' : 'defence' };
  return (
    <Warning>
      {t('bestiary.unknown', { count: unknown.length, names: namesText(unknown) })}{' '}
      <button
        type="button"
        className="link"
        onClick={() => goToCell(tableName(planId, 'groups', quest.id), cell)}
      >
        {t('bestiary.unknown.fill')}
      </button>{' '}
      {unknown.slice(0, MOST_SHOWN).map(({ id, name }) => {
        const meant = findMonster(plan, nearWord(name, known) ?? '');
        const take = (): unknown =>
          edit(planId, nameGroup({ quest: quest.id, id }, meant!.name, { known: meant, isWhole: true }));
        return (
          meant && (
            <button key={id} type="button" className="choice" onClick={take}>
              {t('bestiary.meant', { name, meant: meant.name })}
            </button>
          )
        );
      })}
    </Warning>
  );
}

/** Whom such a spell hits is not known, so an earlier fight's ticks count only once the player takes them. */
function RememberedTicks({ quest, spell }: { quest: Quest; spell: Spell }): ReactNode {
  const { planId, plan } = useDeferred();
  const groups = rememberedTicks(plan, quest, spell.id);
  const take = (): unknown =>
    edit(planId, inSteps(groups.map(({ id }) => setMark({ quest: quest.id, id }, spell.id, true))));
  return (
    groups.length > 0 && (
      <p className="message">
        {t('bestiary.remembered', { spell: nameOf(spell), names: namesText(groups) })}{' '}
        <button type="button" className="choice" onClick={take}>
          {t('bestiary.remembered.take')}
        </button>
      </p>
    )
  );
}

function Offer({ mismatch: { quest, group, monster, facts } }: { mismatch: Mismatch }): ReactNode {
  const planId = usePlanId();
  const address = { quest: quest.id, id: group.id };
  const { name } = group;
  return (
    <p className="message">
      {t('bestiary.differs', { name, here: factsText(group, facts), there: factsText(monster, facts) })}{' '}
      <button type="button" className="choice" onClick={() => edit(planId, correctGroups([address]))}>
        {t('bestiary.take')}
      </button>
      {isComplete(group) && (
        <button
          type="button"
          className="choice"
          onClick={() => edit(planId, correctMonster(address), t('bestiary.saved', { name }))}
        >
          {t('bestiary.save')}
        </button>
      )}
    </p>
  );
}

export default function MonsterNotes(): ReactNode {
  const { plan, quest } = useDeferred();
  if (!quest) return null;
  const mismatches = mismatchesIn(plan, [quest]);
  const examples = quest.groups.length === 0 ? bestiaryOf(plan).filter(isComplete).slice(0, 2) : [];
  return (
    <div aria-live="polite">
      {examples.length > 0 && (
        <p className="message">
          {t('bestiary.hint', {
            list: examples.map(({ name }, place) => `${place ? 3 : 40}x ${name}`).join(', '),
          })}
        </p>
      )}
      <UnknownMonsters quest={quest} />
      {tickedSpells(plan.spells).map((spell) => (
        <RememberedTicks key={spell.id} quest={quest} spell={spell} />
      ))}
      {mismatches.slice(0, MOST_SHOWN).map((mismatch) => (
        <Offer key={mismatch.group.id} mismatch={mismatch} />
      ))}
      {mismatches.length > MOST_SHOWN && (
        <p className="message">
          <a href="#bestiary">{t('bestiary.moreDiffer', { count: mismatches.length - MOST_SHOWN })}</a>
        </p>
      )}
    </div>
  );
}
