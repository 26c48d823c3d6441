import type { ReactNode } from 'react';
import { findRow } from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import type { EveningAnswer } from '../../../search/evening.ts';
import { ownersWithBlanks } from '../../../state/evening-request.ts';
import { castOn } from '../../../state/stock.ts';
import { useDeferred } from '../../app-state.ts';
import { nameOf, namesOf } from '../../wording/names.ts';

/** The quests that are left out, by their reason, and the scrolls that are left over. */
export function EveningRest({ answer: { unfought, leftOver } }: { answer: EveningAnswer }): ReactNode {
  const { plan } = useDeferred();
  const reasons = [...new Set(unfought.map(({ why }) => why))];
  const scrolls = leftOver.map(({ id, count }) =>
    t('evening.scrolls', { name: nameOf(findRow(plan.spells, id)), count }),
  );
  const skipped = ownersWithBlanks(plan).map(nameOf).join(', ');
  return (
    <>
      <dl className="evening-rest">
        {reasons.length > 0 && <dt>{t('evening.leftOut')}</dt>}
        {reasons.map((reason) => (
          <dd key={reason}>
            {t(`evening.${reason}`, {
              names: namesOf(
                plan.quests,
                unfought.flatMap(({ id, why }) => (why === reason ? id : [])),
              ),
            })}
          </dd>
        ))}
        {unfought.map(({ id }) => {
          const cast = castOn(plan, id);
          const values = { name: nameOf(findRow(plan.quests, id)), spells: namesOf(plan.spells, cast) };
          return cast.length > 0 && <dd key={id}>{t('evening.castThere', values)}</dd>;
        })}
        <dt>{t('evening.leftOver')}</dt>
        <dd>{scrolls.join(', ') || t('evening.noneLeft')}</dd>
      </dl>
      {skipped && <p className="message warning">{t('cheapest.skipped', { names: skipped })}</p>}
    </>
  );
}
