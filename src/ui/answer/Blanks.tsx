import type { ReactNode } from 'react';
import type { Blank } from '../../core/blanks.ts';
import type { Row } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import type { Current } from '../../state/current.ts';
import { goToCell, tableName } from '../inputs/held-texts.ts';
import { openOwnerForm } from '../tables/open-owner-form.tsx';

const SHOWN = 5;

function goTo(blank: Blank, { planId, quest }: Current): void {
  if (blank.list === 'hero') document.getElementById(`hero-${blank.field}`)?.focus();
  else if (blank.list === 'groups')
    goToCell(tableName(planId, 'groups', quest?.id), { rowId: blank.id, columnId: blank.field });
  else openOwnerForm({ planId, list: blank.list, id: blank.id, blank });
}

function labelOf(blank: Blank, { plan, quest }: Current): string {
  const field = t(`column.${blank.field}`).toLowerCase();
  if (blank.list === 'hero') return `${t('side.hero')}: ${field}`;
  const rows: readonly Row[] = blank.list === 'groups' ? (quest?.groups ?? []) : plan[blank.list];
  const place = rows.findIndex(({ id }) => id === blank.id);
  return `${rows[place]?.name || t('blanks.row', { list: t(`list.${blank.list}`), row: place + 1 })}: ${field}`;
}

/** Each blank is a link to its cell. */
export function Blanks({ blanks, current }: { blanks: readonly Blank[]; current: Current }): ReactNode {
  const links = blanks
    .slice(0, SHOWN)
    .map((blank) => ({ label: labelOf(blank, current), go: () => goTo(blank, current) }));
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
        {links.map(({ label, go }, index) => (
          <li key={index}>
            <button type="button" className="link" onClick={go}>
              {label}
            </button>
          </li>
        ))}
      </ul>
      {blanks[0]?.list === 'hero' && <p className="muted">{t('hero.hint')}</p>}
      {blanks.length > SHOWN && <p className="muted">{t('more', { count: blanks.length - SHOWN })}</p>}
    </>
  );
}
