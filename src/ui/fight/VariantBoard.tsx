import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useEffect, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Current } from '../../state/current.ts';
import { variantsOf } from '../../state/variants.ts';
import { useLive } from '../app-state.ts';
import { VariantColumn } from './VariantColumn.tsx';

// Two columns fit side by side on a phone.
const COLUMN_WIDTH = innerWidth < 480 ? Math.max(172, Math.floor((innerWidth - 14) / 2)) : 232;

/** A column for each of the quest's variants. Only those in view are drawn. */
export default function VariantBoard(): ReactNode {
  const variants = useLive(
    useShallow(({ plan, quest }: Current) => (quest ? variantsOf(plan, quest.id) : [])),
  );
  const shownId = useLive(({ variant }) => variant?.id);
  const shown = variants.findIndex(({ id }) => id === shownId);
  const board = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    horizontal: true,
    count: variants.length,
    getScrollElement: () => board.current,
    estimateSize: () => COLUMN_WIDTH,
    useFlushSync: false,
  });
  // Not while a pointer is down on it: the column would slide from under the click.
  useEffect(() => {
    if (shown >= 0 && !board.current?.matches(':active')) virtualizer.scrollToIndex(shown);
  }, [virtualizer, shown]);

  const drawn = virtualizer.getVirtualIndexes().filter((index) => variants[index]);
  return (
    <div ref={board} className="board">
      <div
        style={{
          width: variants.length * COLUMN_WIDTH,
          paddingLeft: (drawn[0] ?? 0) * COLUMN_WIDTH,
          gridAutoColumns: COLUMN_WIDTH,
        }}
      >
        {drawn.map((index) => (
          <VariantColumn key={variants[index]!.id} variant={variants[index]!} number={index + 1} />
        ))}
      </div>
    </div>
  );
}
