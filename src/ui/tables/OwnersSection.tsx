import { type ReactNode, use, useMemo, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { multiplies } from '../../core/effect-types.ts';
import { isRemoval, type Owner, type OwnerList, STATS } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { type Current } from '../../state/current.ts';
import { reservedCasts } from '../../state/stock.ts';
import { newId } from '../../state/ids.ts';
import { useLive, usePlanId } from '../app-state.ts';
import { csvItems } from '../common/download.ts';
import { tableName } from '../common/held-texts.ts';
import { nameOf } from '../common/names.ts';
import { notify } from '../common/notices.tsx';
import { Warning } from '../common/Warning.tsx';
import { tableOf } from '../grid/cells.ts';
import { Grid } from '../grid/Grid.tsx';
import type { Change, Rejection } from '../grid/types.ts';
import { wearBestGear } from '../fight/actions.ts';
import { applyChanges } from './apply-changes.ts';
import {
  type EffectRow,
  effectRowCommands,
  effectRowId,
  effectRows,
  effectTable,
  withFurtherEffects,
} from './effect-rows.ts';
import { ownerColumns } from './owner-columns.ts';
import { MoreColumns, Section } from './Section.tsx';
import { NextLevelTip, worthColumn, WorthsContext } from './worth.tsx';

const WARNINGS_SHOWN = 3;

function lacksMinus({ effects }: Owner): boolean {
  return effects.some(
    (effect) =>
      !isRemoval(effect) && multiplies(effect, 'quest') && STATS.some((stat) => (effect[stat] ?? 0) > 0),
  );
}

const newRowId = (): string => effectRowId(newId(), 0);

/** The spells, the items, the abilities or the advisors. */
export function OwnersSection({ list }: { list: OwnerList }): ReactNode {
  const planId = usePlanId();
  const name = tableName(planId, list);
  const owners = useLive(({ plan }): readonly Owner[] => plan[list]);
  const variant = useLive((current) => (list === 'spells' || list === 'items' ? current.variant : null));
  const reserved = useLive(useShallow(({ plan }: Current) => (list === 'spells' ? reservedCasts(plan) : [])));
  const worths = use(WorthsContext);
  const [isWide, setIsWide] = useState(false);
  const rows = useMemo(() => effectRows(list, owners), [list, owners]);
  const columns = useMemo(
    () => [...ownerColumns(list, { owners, variant, reserved, isWide }), worthColumn(list, worths)],
    [list, owners, variant, reserved, isWide, worths],
  );
  const onChange = (typed: Change<EffectRow>[]): Rejection[] => {
    const changes = withFurtherEffects(list, typed);
    if (!changes) notify(t('effect.misplaced'), { isError: true });
    return changes ? applyChanges(planId, { columns, ...effectTable(list) }, changes) : [];
  };
  const title = t(`list.${list}`);

  return (
    <Section
      title={title}
      count={owners.length}
      startsOpen={list !== 'advisors' || owners.length > 0}
      table={name}
      tools={
        <>
          {list === 'items' && owners.length > 0 && (
            <button type="button" className="quiet" onClick={wearBestGear}>
              {t('gear.best')}
            </button>
          )}
          <MoreColumns isOn={isWide} onChange={setIsWide} />
        </>
      }
      menu={() => csvItems(title, () => tableOf(rows, columns))}
    >
      <Grid
        name={name}
        label={title}
        rows={rows}
        columns={columns}
        placeholder={t(`add.${list}`)}
        makeId={newRowId}
        onChange={onChange}
        commands={effectRowCommands(planId, list)}
      />
      {owners.length === 0 && <p className="message">{t(`empty.${list}`)}</p>}
      {list === 'items' && owners.length > 0 && variant?.items.length === 0 && (
        <Warning>{t('gear.none')}</Warning>
      )}
      {owners
        .filter(lacksMinus)
        .slice(0, WARNINGS_SHOWN)
        .map((owner) => (
          <Warning key={owner.id}>
            {nameOf(owner)}: {t('warning.strengthens')}
          </Warning>
        ))}
      {list === 'abilities' && <NextLevelTip />}
    </Section>
  );
}
