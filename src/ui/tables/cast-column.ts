// The column of Spells that holds the cast order of the variant on screen.
import { dequal } from 'dequal/lite';
import { castOn } from '../../core/casts.ts';
import { findRow, placesOf, type Spell } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { formatOrdinal } from '../../i18n/format.ts';
import { fail, snippet } from '../../io/problem.ts';
import { ANY_PLACE, OWNER_COLUMNS } from '../../io/tables/columns/owners.ts';
import { castsPlaced, setCast, setSpells } from '../../state/edits/loadout.ts';
import { inSteps, planSoFar, remark, type Step } from '../../state/edits/steps.ts';
import { type ShownVariant, variantsOf } from '../../planner/variants.ts';
import { type ColumnCell, type EditableColumn, headingOf, viewIn } from './columns.ts';
import { locked } from './effect-columns.ts';
import type { EffectRow } from './effect-rows.ts';

type CastCell = ColumnCell<EffectRow> & { places: number[] };

/** Leaves out the cells that it refuses. */
function readCells(cast: readonly string[], cells: readonly ColumnCell<EffectRow>[]): CastCell[] {
  return cells.flatMap((cell) => {
    const { row, text, input, refuse } = cell;
    try {
      const read = OWNER_COLUMNS.cast.parse(text, input.context);
      // Filling down cannot give every spell the first one's place.
      const places = input.origin === 'fill' ? read.slice(0, 1).fill(ANY_PLACE) : read;
      const { name, maxPerFight } = row.owner as Spell;
      if (places.length > maxPerFight) fail('cast-too-often', { name: snippet(name), max: maxPerFight });
      if (places.length === 0 && cast.includes(row.owner.id)) fail('already-cast');
      return { ...cell, places };
    } catch (error) {
      refuse(error);
      return [];
    }
  });
}

function placing(seen: ShownVariant, cells: readonly CastCell[]): Step {
  return (draft) => {
    const plan = planSoFar(draft);
    const variant = findRow(variantsOf(plan, seen.quest), seen.id) ?? seen;
    const all = cells.flatMap(({ places }) => places);
    try {
      const spells = castsPlaced(
        plan,
        variant,
        new Map(cells.map(({ row, places }) => [row.owner.id, places])),
      );
      const isTied = new Set(all).size < all.length;
      return inSteps([
        setSpells(variant, spells),
        ...(isTied ? [remark({ code: 'casts-in-table-order' })] : []),
      ]);
    } catch (error) {
      for (const { row, places, refuse } of cells)
        if (!dequal(places, placesOf(variant.spells, row.owner.id))) refuse(error);
      return null;
    }
  };
}

/** A number is the spell's place in the order, a tick casts it where it does the most, and an empty cell takes it out. */
export function castColumn(seen: ShownVariant | null): EditableColumn<EffectRow> {
  return {
    ...headingOf('cast', OWNER_COLUMNS.cast),
    isHarmless: true,
    hint: t('column.cast.hint'),
    alignsLeft: true,
    width: 54,
    view({ owner, index }) {
      if (index > 0 || !seen) return locked(t(seen ? 'locked.further' : 'locked.noQuest'));
      const places = placesOf(seen.spells, owner.id);
      return { ...viewIn(OWNER_COLUMNS.cast, places), text: places.map(formatOrdinal).join(' ') };
    },
    editTogether(all) {
      if (!seen) return [];
      const cells = readCells(all[0] ? castOn(all[0].input.before, seen.quest) : [], all);
      const placed = cells.filter(({ places }) => places.length > 0 && !places.includes(ANY_PLACE));
      const switched = (isCast: boolean): Step[] =>
        cells
          .filter(({ places }) => (isCast ? places.includes(ANY_PLACE) : places.length === 0))
          .map(({ row }) => setCast(seen, row.owner.id, isCast));
      return [...switched(false), ...(placed.length > 0 ? [placing(seen, placed)] : []), ...switched(true)];
    },
  };
}
