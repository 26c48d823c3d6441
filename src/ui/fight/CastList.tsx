import {
  closestCenter,
  DndContext,
  type DragEndEvent,
  KeyboardSensor,
  PointerSensor,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { SortableContext, sortableKeyboardCoordinates, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { type ReactNode, useMemo } from 'react';
import { castChanges } from '../../advice/changes.ts';
import { castKeys } from '../../advice/contributions.ts';
import { findRow } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { moveCast } from '../../state/edits/loadout.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { useLive, usePlanId } from '../app-state.ts';
import { nameOf } from '../wording/names.ts';
import { editVariant, showVariant } from '../variant-actions.ts';
import { Cast } from './Cast.tsx';

const POINTER = { activationConstraint: { distance: 3 } };
const KEYBOARD = { coordinateGetter: sortableKeyboardCoordinates };

/** The spells in cast order, and then those of the baseline that it lacks. A mouse drags a line, a finger and the keys its number. */
export function CastList({
  variant,
  baseline,
}: {
  variant: ShownVariant;
  baseline: ShownVariant;
}): ReactNode {
  const planId = usePlanId();
  const spells = useLive(({ plan }) => plan.spells);
  const fixed = useLive(({ quest }) => quest?.cast?.length ?? 0);
  const sensors = useSensors(useSensor(PointerSensor, POINTER), useSensor(KeyboardSensor, KEYBOARD));
  const keys = useMemo(() => castKeys(variant.spells), [variant.spells]);
  const { marks, dropped } = castChanges(baseline.spells, variant.spells);
  const placeOf = (key: UniqueIdentifier): number => keys.indexOf(String(key));
  const nameAt = (place: number): string => nameOf(findRow(spells, variant.spells[place]));
  const tell = ({ active, over }: Pick<DragEndEvent, 'active' | 'over'>): string =>
    t('cast.at', { name: nameAt(placeOf(active.id)), place: placeOf((over ?? active).id) + 1 });
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragStart={() => showVariant(variant)}
      onDragEnd={({ active, over }) =>
        over && editVariant(planId, variant, moveCast(variant, placeOf(active.id), placeOf(over.id)))
      }
      accessibility={{
        screenReaderInstructions: { draggable: t('cast.instructions') },
        announcements: {
          onDragStart: ({ active }) => tell({ active, over: null }),
          onDragOver: tell,
          onDragEnd: tell,
          onDragCancel: ({ active }) => tell({ active, over: null }),
        },
      }}
    >
      <SortableContext items={keys} strategy={verticalListSortingStrategy}>
        <ol className="casts" aria-label={t('cast.order')}>
          {keys.map((key, place) => (
            <Cast
              key={key}
              id={key}
              name={nameAt(place)}
              mark={marks[place]!}
              variant={variant}
              baseline={baseline}
              place={place}
              fixed={fixed}
            />
          ))}
          {dropped.map((id, place) => (
            <li key={place} className="dropped">
              <span className="handle" aria-hidden>
                −
              </span>
              <del className="cell-text">{nameOf(findRow(spells, id))}</del>
              <span className="for-readers">{t('cast.dropped')}</span>
            </li>
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}
