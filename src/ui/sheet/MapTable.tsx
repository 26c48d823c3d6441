import { type ReactNode, useMemo } from 'react';
import { findRow, type Plan, type Quest, type Variant } from '../../core/plan.ts';
import { shortagesOf } from '../../core/warnings.ts';
import { checkText } from '../../io/limits.ts';
import type { Prospects } from '../../advice/prospects.ts';
import { formatChance } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { variantsOf } from '../../state/current.ts';
import { reservedCasts } from '../../state/stock.ts';
import { addQuest, duplicateQuest } from '../../state/edits/quests.ts';
import { adoptVariant, setChosen } from '../../state/edits/variants.ts';
import { newId } from '../../state/ids.ts';
import { current, edit, useLive, useSettled } from '../app-state.ts';
import { csvItems } from '../common/download.ts';
import { nameOf, namesOf, variantName } from '../common/names.ts';
import { Warning } from '../common/Warning.tsx';
import { tableOf } from '../grid/cells.ts';
import { Grid } from '../grid/Grid.tsx';
import type { CellView } from '../grid/types.ts';
import { variantOf } from '../variants/actions.ts';
import {
  applyChanges,
  type Column,
  gridName,
  listCommands,
  noteColumn,
  type Option,
  typedOption,
} from './columns.ts';
import { showQuest } from './quest-actions.ts';
import { Section } from './Section.tsx';
import { type ProspectState, useProspects } from './use-prospects.ts';

function mapColumns(
  plan: Plan,
  prospects: ReadonlyMap<string, ProspectState>,
  openId: string | undefined,
): Column<Quest>[] {
  const answered = (id: string, view: (prospect: Prospects) => CellView, explains = false): CellView => {
    const state = prospects.get(id) ?? 'working';
    return typeof state === 'string'
      ? { value: explains ? t(`map.${state}`) : '', tone: 'muted' }
      : view(state);
  };
  const choices = (questId: string): Option<Variant | null>[] => {
    const state = prospects.get(questId);
    const isFound = typeof state === 'object' && state.sureWin.reached;
    return [
      ...(isFound ? [{ value: variantOf(questId, state.sureWin), text: t('map.sureWin') }] : []),
      ...variantsOf(plan, questId).map((variant) => ({ value: variant, text: variantName(plan, variant) })),
      { value: null, text: t('map.unchosen') },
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
      write: (quest, text) => void (quest.name = checkText(text)),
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
      write(quest, text, { plan: draft }) {
        const variant = text ? typedOption(text, choices(quest.id)) : null;
        setChosen(
          draft,
          quest.id,
          variant ? (findRow(draft.variants, variant.id)?.id ?? adoptVariant(draft, variant)) : undefined,
        );
      },
    },
    noteColumn((quest) => quest),
  ];
  return columns.map((column) =>
    column.kind === 'computed' ? { ...column, activate: ({ id }) => showQuest(id) } : column,
  );
}

export default function MapTable(): ReactNode {
  const { plan, planId, quest: open } = useSettled();
  const quests = useLive((live) => live.plan.quests);
  const prospects = useProspects(plan);
  const columns = useMemo(() => mapColumns(plan, prospects, open?.id), [plan, prospects, open?.id]);
  const name = gridName(planId, 'quests');
  const locate = (draft: Plan, id: string, mayAdd: boolean): Quest | undefined =>
    findRow(draft.quests, id) ??
    (mayAdd ? addQuest(draft, id, '', current().variant?.items ?? []) : undefined);

  return (
    <Section
      title={t('map')}
      count={quests.length}
      startsOpen
      grid={name}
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
        onChange={(changes) => applyChanges(changes, columns, locate)}
        commands={{
          ...listCommands((draft) => draft.quests),
          duplicate: (ids) => edit((draft) => ids.forEach((id) => duplicateQuest(draft, id, newId()))),
        }}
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
