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
import {
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { Ellipsis, GripVertical, Lock } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { findRow, type Spell, timesIn, type Variant } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { markCast, moveCast, removeCast } from '../../state/edits/loadout.ts';
import { current, usePlanId } from '../app-state.ts';
import { MenuButton, type MenuItem } from '../common/menu.tsx';
import { nameOf } from '../common/names.ts';
import { edit } from '../editing.ts';

const POINTER = { activationConstraint: { distance: 3 } };
const KEYBOARD = { coordinateGetter: sortableKeyboardCoordinates };

function castMenu(variant: Variant, place: number): MenuItem[] {
  const fixed = variant.alreadyCast ?? 0;
  const { planId } = current();
  const change = (made: Edit) => (): unknown => edit(planId, made);
  return [
    {
      label: t('cast.earlier'),
      isDisabled: place <= fixed,
      run: change(moveCast(variant, place, place - 1)),
    },
    {
      label: t('cast.later'),
      isDisabled: place < fixed || place === variant.spells.length - 1,
      run: change(moveCast(variant, place, place + 1)),
    },
    {
      label: t(place < fixed ? 'cast.unmark' : 'cast.mark'),
      run: change(markCast(variant, place < fixed ? place : place + 1)),
    },
    {
      label: t('cast.remove'),
      isDangerous: true,
      run: change(removeCast(variant, place)),
    },
  ];
}

function Cast({
  id,
  name,
  variant,
  place,
}: {
  id: string;
  name: string;
  variant: Variant;
  place: number;
}): ReactNode {
  const isCast = place < (variant.alreadyCast ?? 0);
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } =
    useSortable({
      id,
      disabled: { draggable: isCast, droppable: isCast },
      attributes: { roleDescription: t('cast.movable') },
    });
  return (
    <li
      ref={setNodeRef}
      className={isDragging ? 'dragged' : ''}
      style={{ transform: CSS.Translate.toString(transform && { ...transform, x: 0 }), transition }}
      {...(!isCast && listeners)}
    >
      {isCast ? (
        <span className="handle" title={t('cast.already')}>
          <Lock role="img" aria-hidden={false} aria-label={t('cast.already')} />
        </span>
      ) : (
        <button
          ref={setActivatorNodeRef}
          type="button"
          className="icon handle"
          {...attributes}
          aria-label={t('cast.move', { name })}
        >
          <GripVertical />
        </button>
      )}
      <span className="place">{place + 1}</span>
      <span className="cell-text" title={name}>
        {name}
      </span>
      <MenuButton label={t('menu.of', { name })} items={() => castMenu(variant, place)}>
        <Ellipsis />
      </MenuButton>
    </li>
  );
}

/** The spells in cast order. A mouse drags the whole line, a finger and the keys its handle. */
export const CastList = memo(function CastList({
  variant,
  spells,
}: {
  variant: Variant;
  spells: readonly Spell[];
}): ReactNode {
  const planId = usePlanId();
  const sensors = useSensors(useSensor(PointerSensor, POINTER), useSensor(KeyboardSensor, KEYBOARD));
  const ids = variant.spells.map((id, place) => `${timesIn(variant.spells.slice(0, place), id)}:${id}`);
  const placeOf = (id: UniqueIdentifier): number => ids.indexOf(String(id));
  const nameAt = (place: number): string => nameOf(findRow(spells, variant.spells[place]));
  const tell = ({ active, over }: Pick<DragEndEvent, 'active' | 'over'>): string =>
    t('cast.at', { name: nameAt(placeOf(active.id)), place: placeOf((over ?? active).id) + 1 });
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragEnd={({ active, over }) =>
        over && edit(planId, moveCast(variant, placeOf(active.id), placeOf(over.id)))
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
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <ol className="casts" aria-label={t('cast.order')}>
          {ids.map((id, place) => (
            <Cast key={id} id={id} name={nameAt(place)} variant={variant} place={place} />
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
});
