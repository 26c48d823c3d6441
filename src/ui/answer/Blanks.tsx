import type { ReactNode } from 'react';
import type { Blank } from '../../core/blanks.ts';
import { findRow, type Row } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import type { Current } from '../../state/current.ts';
import { changeOwner } from '../../state/edits/owners.ts';
import { edit } from '../editing.ts';
import { goToCell, tableName } from '../inputs/held-texts.ts';
import { openOwnerForm } from '../tables/open-owner-form.tsx';
import { blankText } from '../wording/facts-text.ts';
import { nameOf } from '../wording/names.ts';

const SHOWN = 5;

interface Link {
  label: string;
  go(this: void): void;
  leaveOut?: () => void;
}

const ownerOf = (blank: Blank): string => ('id' in blank ? `${blank.list} ${blank.id}` : '');

function goTo(blank: Blank, { planId, quest }: Current): void {
  if (blank.list === 'hero') document.getElementById(`hero-${blank.field}`)?.focus();
  else if (blank.list === 'groups')
    goToCell(tableName(planId, 'groups', quest?.id), { rowId: blank.id, columnId: blank.field });
  else openOwnerForm({ planId, list: blank.list, id: blank.id, blank });
}

/** An ability or an advisor counts in every fight, so its blank would hold up every verdict. */
function leavingOut(blank: Blank, { planId, plan }: Current): (() => void) | undefined {
  if (blank.list !== 'abilities' && blank.list !== 'advisors') return undefined;
  const { list, id } = blank;
  const change =
    list === 'abilities' ? changeOwner(list, id, { level: 0 }) : changeOwner(list, id, { active: false });
  return () =>
    void edit(planId, change, t(`blanks.leftOut.${list}`, { name: nameOf(findRow<Row>(plan[list], id)) }));
}

/** Each blank is a link to its cell. */
export default function Blanks({
  blanks,
  current,
}: {
  blanks: readonly Blank[];
  current: Current;
}): ReactNode {
  const links: Link[] = blanks.slice(0, SHOWN).map((blank, place) => {
    const isFirstOfOwner = !blanks.slice(0, place).some((each) => ownerOf(each) === ownerOf(blank));
    const leaveOut = isFirstOfOwner ? leavingOut(blank, current) : undefined;
    return { label: blankText(blank, current.plan, current.quest), go: () => goTo(blank, current), leaveOut };
  });
  if (current.quest?.groups.length === 0) {
    links.push({
      label: t('blanks.monsters'),
      go: () =>
        goToCell(tableName(current.planId, 'groups', current.quest?.id), { rowId: '', columnId: 'name' }),
    });
  }
  return (
    <>
      <p>{t('blanks')}</p>
      <ul className="blanks">
        {links.map(({ label, go, leaveOut }, index) => (
          <li key={index}>
            <button type="button" className="link" onClick={go}>
              {label}
            </button>{' '}
            {leaveOut && (
              <button type="button" onClick={leaveOut}>
                {t('blanks.leaveOut')}
              </button>
            )}
          </li>
        ))}
      </ul>
      {blanks.length > SHOWN && <p className="muted">{t('more', { count: blanks.length - SHOWN })}</p>}
    </>
  );
}
