import type { ReactNode } from 'react';
import { changeBetween } from '../../planner/outlook.ts';
import { isWeighable, keyOf, levelAfter, LIST_OF, rowOf, type Upgrade } from '../../catalog/upgrades.ts';
import type { Plan } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { eveningChangeText } from '../../i18n/upgrades.ts';
import { takeUpgrade } from '../../state/edits/upgrades.ts';
import { current } from '../app-state.ts';
import { edit } from '../editing.ts';
import { editWithEvening } from '../recommendation/recommender.ts';
import { openOwnerForm } from '../tables/open-owner-form.tsx';
import { nameOf, someNames } from '../wording/names.ts';
import type { EveningGainsState } from './use-evening-gains.ts';
import './upgrades.css';

export interface UpgradeLine {
  upgrade: Upgrade;
  /** From −1 to 1. */
  bar: number;
  /** Its strength, in words. */
  figure?: string;
}

interface Props extends EveningGainsState {
  plan: Plan;
  label: string;
  lines: readonly UpgradeLine[];
  isLate?: boolean;
  onTaken?(this: void, upgrade: Upgrade): void;
}

/** A blank in use would hold up every verdict, so the figures come first. An ability is listed at level 0 for that. */
function fillIn({ kind, id, added }: Upgrade): void {
  const { planId } = current();
  if (added && !edit(planId, takeUpgrade({ kind, id, added: { ...added, level: 0 } }))) return;
  openOwnerForm({ planId, list: LIST_OF[kind], id: added ? current().plan.abilities.at(-1)!.id : id });
}

export function UpgradeList({
  plan,
  label,
  lines,
  gains,
  isDone,
  hasFailed,
  stop,
  isLate,
  onTaken,
}: Props): ReactNode {
  const tonightText = (upgrade: Upgrade): string => {
    const after = gains?.after.get(keyOf(upgrade));
    if (!isWeighable(plan, upgrade)) return t('upgrade.blank');
    if (!gains || !after) return isDone ? t(hasFailed ? 'search.failed' : 'upgrade.late') : stop ? '…' : '';
    return eveningChangeText(changeBetween(gains.now, after), (ids) => someNames(plan.quests, ids));
  };
  const hasFigures = lines.some(({ figure }) => figure !== undefined);
  return (
    <table className="upgrades" aria-label={label} aria-busy={Boolean(stop)}>
      <thead>
        <tr>
          <td />
          {hasFigures ? <th scope="col">{t('upgrade.strength')}</th> : <td />}
          <th scope="col">
            {gains || stop ? (
              t('upgrade.tonight')
            ) : (
              <span className="for-readers">{t('upgrade.tonight')}</span>
            )}
          </th>
          <td />
        </tr>
      </thead>
      <tbody>
        {lines.map(({ upgrade, bar, figure }) => {
          const name = t(`upgrade.${upgrade.kind}`, {
            name: nameOf(rowOf(plan, upgrade)),
            level: levelAfter(plan, upgrade),
          });
          const isBlank = !isWeighable(plan, upgrade);
          const take = (): void => {
            if (isBlank) return fillIn(upgrade);
            editWithEvening(
              takeUpgrade(upgrade),
              gains?.after.get(keyOf(upgrade))?.assignments,
              t('upgrade.taken', { name }),
            );
            onTaken?.(upgrade);
          };
          return (
            <tr key={`${keyOf(upgrade)} ${name}`}>
              <th scope="row">{name}</th>
              <td className={isLate ? 'strength stale' : 'strength'}>
                {hasFigures && <span className="figure">{figure}</span>}
                <span className="track">
                  <span
                    className={bar < 0 ? 'bar harm' : 'bar'}
                    style={{ width: `${100 * Math.abs(bar)}%` }}
                  />
                </span>
              </td>
              <td className="tonight">{tonightText(upgrade)}</td>
              <td className="take">
                <button
                  type="button"
                  className="quiet"
                  aria-label={t(isBlank ? 'upgrade.fill.label' : 'upgrade.take.label', { name })}
                  onClick={take}
                >
                  {t(isBlank ? 'upgrade.fill' : 'upgrade.take')}
                </button>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
