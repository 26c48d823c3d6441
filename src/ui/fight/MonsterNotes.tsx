// What the bestiary has to say about the quest on screen.
import type { ReactNode } from 'react';
import { nearWord } from '../../catalog/near.ts';
import { bestiaryOf, isComplete } from '../../catalog/bestiary.ts';
import type { Quest } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { correctGroups, correctMonster } from '../../state/edits/bestiary.ts';
import { hasRecalledMarks, replaceMonster } from '../../state/edits/groups.ts';
import { type Mismatch, mismatchesIn } from '../../state/mismatches.ts';
import { current, useLive, usePlanId } from '../app-state.ts';
import { goToCell, tableName } from '../inputs/held-texts.ts';
import { nameOf } from '../wording/names.ts';
import { Warning } from '../messages/Warning.tsx';
import { edit } from '../editing.ts';
import { factsText } from '../wording/facts-text.ts';
import { findMonster } from '../tables/known-monsters.ts';
import { tickedSpells } from '../tables/monster-columns.ts';

const MOST_SHOWN = 3;

function namesText(monsters: readonly { name: string }[]): string {
  const names = [...new Set(monsters.map(nameOf))];
  const hidden = names.length - 2 * MOST_SHOWN;
  return hidden > 0
    ? `${names.slice(0, -hidden).join(', ')} ${t('more', { count: hidden })}`
    : names.join(', ');
}

function UnknownMonsters({ quest }: { quest: Quest }): ReactNode {
  const planId = usePlanId();
  const unknown = quest.groups.filter(
    (group) => group.name && !isComplete(group) && !findMonster(group.name),
  );
  const [first] = unknown;
  if (!first) return null;
  const known = bestiaryOf(current().plan).map(({ name }) => name);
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
        const meant = findMonster(nearWord(name, known) ?? '');
        const take = (): unknown => edit(planId, replaceMonster({ quest: quest.id, id }, meant!));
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

function RecalledTicks({ quest }: { quest: Quest }): ReactNode {
  const recalled = quest.groups.filter(hasRecalledMarks);
  return tickedSpells(useLive(({ plan }) => plan.spells)).map((spell) => {
    const ticked = recalled.filter(({ marks }) => marks?.includes(spell.id));
    return (
      ticked.length > 0 && (
        <Warning key={spell.id}>
          {t('bestiary.recalled', { spell: nameOf(spell), names: namesText(ticked) })}
        </Warning>
      )
    );
  });
}

function Offer({ mismatch: { quest, group, monster, facts } }: { mismatch: Mismatch }): ReactNode {
  const planId = usePlanId();
  const address = { quest: quest.id, id: group.id };
  const { name } = group;
  return (
    <p className="message">
      {t('bestiary.differs', { name, here: factsText(group, facts), there: factsText(monster, facts) })}{' '}
      <button
        type="button"
        className="choice"
        onClick={() => edit(planId, correctGroups([{ ...address, monster: monster.id }]))}
      >
        {t('bestiary.take')}
      </button>
      {isComplete(group) && (
        <button
          type="button"
          className="choice"
          onClick={() => edit(planId, correctMonster(monster.id, address), t('bestiary.saved', { name }))}
        >
          {t('bestiary.save')}
        </button>
      )}
    </p>
  );
}

export default function MonsterNotes({ quest }: { quest: Quest }): ReactNode {
  const monsters = useLive(({ plan }) => bestiaryOf(plan));
  const mismatches = mismatchesIn(monsters, [quest]);
  const examples = quest.groups.length === 0 ? monsters.filter(isComplete).slice(0, 2) : [];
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
      <RecalledTicks quest={quest} />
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
