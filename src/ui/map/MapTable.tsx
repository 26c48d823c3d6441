import { type ReactNode, useMemo } from 'react';
import { findRow, type Plan, type Quest } from '../../core/plan.ts';
import { shortagesOf } from '../../core/warnings.ts';
import { checkText } from '../../io/limits.ts';
import type { Prospects } from '../../advice/prospects.ts';
import { formatChance } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { inSteps } from '../../state/edits/steps.ts';
import { reservedCasts } from '../../state/stock.ts';
import { addQuest, changeQuest, duplicateQuest, questAt } from '../../state/edits/quests.ts';
import { adoptVariant, chooseVariant, clearChoice } from '../../state/edits/variants.ts';
import { newId } from '../../state/ids.ts';
import { variantsOf } from '../../state/variants.ts';
import { current, useLive, useSettled } from '../app-state.ts';
import { csvItems } from '../common/download.ts';
import { tableName, useHeldTexts } from '../common/held-texts.ts';
import { nameOf, namesOf, variantName } from '../common/names.ts';
import { Warning } from '../common/Warning.tsx';
import { tableOf } from '../grid/cells.ts';
import { Grid } from '../grid/Grid.tsx';
import type { CellView } from '../grid/types.ts';
import { refusalsFor } from '../common/Refusals.tsx';
import { variantOf } from '../fight/actions.ts';
import { applyChanges, type Table } from '../tables/apply-changes.ts';
import { type Column, listCommands, noteColumn, type Option, typedOption } from '../tables/columns.ts';
import { showQuest } from '../frame/quest-actions.ts';
import { Section } from '../tables/Section.tsx';
import { type ProspectState, useProspects } from './use-prospects.ts';

function mapColumns(
  plan: Plan,
  prospects: ReadonlyMap<string, ProspectState>,
  openId: string | undefined,
  refusedIn: (questId: string) => number,
): Column<Quest>[] {
  const answered = (id: string, view: (prospect: Prospects) => CellView, explains = false): CellView => {
    const state = prospects.get(id) ?? 'working';
    if (typeof state === 'string') return { value: explains ? t(`map.${state}`) : '', tone: 'muted' };
    const count = explains ? refusedIn(id) : 0;
    return { ...view(state), ...(count > 0 && { tone: 'warning', hint: t('verdict.refused', { count }) }) };
  };
  const choices = (questId: string): Option<Edit>[] => {
    const state = prospects.get(questId);
    const isFound = typeof state === 'object' && state.sureWin.reached;
    return [
      ...(isFound
        ? [
            {
              value: adoptVariant(variantOf(questId, state.sureWin), { isChosen: true, isShown: false }),
              text: t('map.sureWin'),
            },
          ]
        : []),
      ...variantsOf(plan, questId).map((variant) => ({
        value: chooseVariant(variant),
        text: variantName(plan, variant),
      })),
      { value: clearChoice(questId), text: t('map.unchosen') },
    ];
  };
  const sureWin = ({ sureWin: { reached, proved, spells, odds } }: Prospects): CellView => {
    const found = reached
      ? namesOf(plan.spells, spells, ' → ') || t('noSpells')
      : t('map.atBest', { chance: formatChance(odds) });
    return { value: proved ? found : t('map.unproved', { found }), tone: reached ? undefined : 'bad' };
  };
  const columns: Column<Quest>[] = [
    {
      id: 'name',
      label: t('side.quest'),
      kind: 'text',
      width: 120,
      grow: 2,
      view: ({ name }) => ({ value: name }),
      edit: ({ id }, text) => changeQuest(id, { name: checkText(text) }),
    },
    {
      id: 'open',
      label: t('map.open'),
      kind: 'computed',
      alignsLeft: true,
      width: 74,
      view: ({ id }) =>
        id === openId
          ? { value: '', text: t('map.isOpen'), tone: 'muted' }
          : { value: '', text: t('map.open'), tone: 'link' },
    },
    {
      id: 'unaided',
      label: t('map.unaided'),
      hint: t('map.unaided.hint'),
      kind: 'computed',
      width: 84,
      view: ({ id }) =>
        answered(id, ({ unaided: { odds, proved } }) => ({
          value: (100 * odds.winningRolls) / odds.rolls,
          text: `${proved ? '' : '≥ '}${formatChance(odds)}`,
        })),
    },
    {
      id: 'cost',
      label: t('column.cost'),
      kind: 'computed',
      width: 54,
      view: ({ id }) => answered(id, ({ sureWin: { reached, cost } }) => ({ value: reached ? cost : '' })),
    },
    {
      id: 'spells',
      label: t('map.sureWin'),
      kind: 'computed',
      alignsLeft: true,
      width: 190,
      grow: 5,
      view: ({ id }) => answered(id, sureWin, true),
    },
    {
      id: 'chosen',
      label: t('map.chosen'),
      hint: t('variant.choose.hint'),
      kind: 'one',
      width: 130,
      grow: 2,
      view({ chosen }) {
        const variant = findRow(plan.variants, chosen);
        return variant
          ? { value: variantName(plan, variant) }
          : { value: '', text: t('map.choose'), tone: 'muted' };
      },
      suggestions: (quest) => (quest ? choices(quest.id) : []),
      edit: ({ id, chosen }, text) =>
        text ? typedOption(text, choices(id), Boolean(chosen)) : clearChoice(id),
    },
    noteColumn(
      (quest) => quest,
      ({ id }, fields) => changeQuest(id, fields),
    ),
  ];
  return columns.map((column) =>
    column.kind === 'computed' ? { ...column, activate: ({ id }) => showQuest(id) } : column,
  );
}

export default function MapTable(): ReactNode {
  const { plan, planId, quest: open } = useSettled();
  const quests = useLive((live) => live.plan.quests);
  const prospects = useProspects(plan);
  const held = useHeldTexts();
  const columns = useMemo(
    () => mapColumns(plan, prospects, open?.id, (id) => refusalsFor(held, planId, id).length),
    [plan, prospects, open?.id, held, planId],
  );
  const name = tableName(planId, 'quests');
  const table: Table<Quest> = {
    columns,
    rowAt: questAt,
    addRow: (id) => addQuest(id, '', current().variant?.items ?? []),
  };

  return (
    <Section
      title={t('map')}
      count={quests.length}
      startsOpen
      table={name}
      menu={() =>
        csvItems(t('map'), () =>
          tableOf(
            quests,
            columns.filter(({ id }) => id !== 'open'),
          ),
        )
      }
    >
      <Grid
        name={name}
        label={t('map')}
        rows={quests}
        columns={columns}
        placeholder={t('add.quests')}
        makeId={newId}
        onChange={(changes) => applyChanges(planId, table, changes)}
        commands={listCommands(planId, 'quests', (ids) =>
          inSteps(ids.map((id) => duplicateQuest(id, false))),
        )}
      />
      {shortagesOf(plan.spells, reservedCasts(plan)).map(({ spell, needs }) => (
        <Warning key={spell.id}>
          {nameOf(spell)}: {t('shortage', { needs, own: spell.count })}
        </Warning>
      ))}
      <p className="message">{t('map.hint')}</p>
    </Section>
  );
}
