// What the picker lists, and what a click on each line gives.
import type { Worths } from '../../advice/worth.ts';
import { relativeChange } from '../../core/evaluate.ts';
import { type Item, type Owner, type Plan, type Spell, timesIn } from '../../core/plan.ts';
import { formatChance, formatChange, formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { stockOf } from '../../planner/stock.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { addCast, setWorn } from '../../state/edits/loadout.ts';
import { type Obstacle, obstacleTo } from '../../planner/standing.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { rebelsText } from '../wording/effect-text.ts';
import { idleText } from '../wording/idle-text.ts';
import { nameOf } from '../wording/names.ts';
import { obstacleIfSwitched } from '../tables/worth.tsx';

export interface PickerRow {
  owner: Owner;
  /** Its name, which the search goes by. */
  text: string;
  /** Null if it cannot be picked. */
  change: Edit | null;
  isOn: boolean;
  /** What the click does to the ratio. */
  gain: number | null;
  promise: string;
  facts: string;
}

function promiseOf(
  worths: Worths | null,
  list: 'spells' | 'items',
  id: string,
  obstacle: Obstacle | null,
): Pick<PickerRow, 'gain' | 'promise'> {
  const worth = worths?.lists[list].get(id);
  if (!worths || !worth) return { gain: null, promise: '' };
  const after = list === 'spells' && worth.isOn ? worth.again : worth.switched;
  if (!after)
    return {
      gain: null,
      promise: worth.switched ? '' : worth.idle ? idleText(worth.idle) : t('worth.blank'),
    };
  const gain = relativeChange(worths.own, after);
  const chance = obstacle ? t(`worth.${obstacle}`) : t('chance.of', { chance: formatChance(after) });
  if (worth.idle && !worth.isOn && gain === 0) return { gain, promise: idleText(worth.idle) };
  const promise = [gain === null ? '' : formatChange(gain), chance].filter(Boolean).join(' → ');
  return {
    gain: gain ?? (after.ratio === null ? Infinity : 0),
    promise: list === 'items' && worth.isOn ? t('picker.without', { promise }) : promise,
  };
}

function spellRow(plan: Plan, variant: ShownVariant, worths: Worths | null, spell: Spell): PickerRow {
  const { id, cost, maxPerFight } = spell;
  const casts = timesIn(variant.spells, id);
  const free = Math.max(0, stockOf(plan).usableFor(variant.quest, id) - casts);
  const obstacle = obstacleTo(plan, { ...variant, spells: [...variant.spells, id] });
  const hasRoom = casts < maxPerFight;
  return {
    owner: spell,
    text: nameOf(spell),
    change: hasRoom ? addCast(variant, id) : null,
    isOn: casts > 0,
    ...(hasRoom
      ? promiseOf(worths, 'spells', id, obstacle)
      : { gain: null, promise: t(casts > 0 ? 'picker.isCast' : 'picker.never') }),
    facts: [
      t('picker.facts', { cost: spell.unpriced ? '?' : formatNumber(cost, 10), free }),
      spell.keep && t('keep.count', { count: spell.keep }),
      rebelsText(spell.name),
    ]
      .filter(Boolean)
      .join(', '),
  };
}

function itemRow(plan: Plan, variant: ShownVariant, worths: Worths | null, item: Item): PickerRow {
  const isOn = variant.items.includes(item.id);
  return {
    owner: item,
    text: nameOf(item),
    change: setWorn(variant, item.id, !isOn),
    isOn,
    ...promiseOf(worths, 'items', item.id, obstacleIfSwitched(plan, variant, 'items', item.id)),
    facts: item.slot ?? '',
  };
}

/** In the plan's own order, so that no line moves from under a finger when its figures arrive. Spells that are cast go last. */
export function pickerRows(
  plan: Plan,
  variant: ShownVariant,
  list: 'spells' | 'items',
  worths: Worths | null,
): PickerRow[] {
  if (list === 'items') return plan.items.map((item) => itemRow(plan, variant, worths, item));
  return plan.spells
    .map((spell) => spellRow(plan, variant, worths, spell))
    .sort((a, b) => Number(!a.change) - Number(!b.change));
}
