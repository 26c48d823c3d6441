import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import { castChanges } from '../../advice/changes.ts';
import type { Variant } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { baselineIn } from '../../state/current.ts';
import { pageOf } from '../../planner/variants.ts';
import { useLive } from '../app-state.ts';
import { Boundary } from '../errors/Boundary.tsx';
import { showVariant } from '../variant-actions.ts';
import { Explanation } from './Explanation.tsx';
import { VariantColumn } from './VariantColumn.tsx';
import { useBoardKeys } from './use-board-keys.ts';

/** A column for Recommended and for each of the quest's variants, marked where it differs from the baseline. */
export default function Board(): ReactNode {
  const variants = useLive(({ columns }) => columns);
  const baseline = useLive(baselineIn);
  const shown = useLive(({ variant }) => variant);
  const board = useRef<HTMLDivElement>(null);
  const onKeyDown = useBoardKeys(board);
  // The selected column may lie behind the sideways scroll. The page itself must not move.
  useEffect(() => {
    const [frame, column] = [board.current, board.current?.querySelector<HTMLElement>('[aria-current=true]')];
    if (!frame || !column || frame.scrollWidth <= frame.clientWidth) return;
    const least = column.offsetLeft + column.offsetWidth - frame.clientWidth;
    frame.scrollLeft = Math.min(Math.max(frame.scrollLeft, least), column.offsetLeft);
  }, [shown?.id]);
  if (!baseline || !shown) return null;
  const { first, end } = pageOf(variants, shown);
  const page = variants.slice(first, end);
  const lines = Math.max(
    ...page.map(({ spells }) => spells.length + castChanges(baseline.spells, spells).dropped.length),
  );
  const pager = (to: Variant | undefined, label: string, icon: ReactNode): ReactNode => (
    <button
      type="button"
      className="icon"
      aria-label={label}
      disabled={!to}
      onClick={() => to && showVariant(to)}
    >
      {icon}
    </button>
  );

  return (
    <>
      {page.length < variants.length && (
        <p className="row message">
          {pager(variants[first - 1], t('variants.previous'), <ChevronLeft />)}
          {`${first + 1}–${end} / ${variants.length}`}
          {pager(variants[end], t('variants.next'), <ChevronRight />)}
        </p>
      )}
      <Boundary>
        <Explanation />
      </Boundary>
      <div
        ref={board}
        className="board"
        onKeyDown={onKeyDown}
        style={{ '--lines': lines, '--columns': page.length } as CSSProperties}
      >
        {page.map((variant, place) => (
          <VariantColumn
            key={variant.id}
            variant={variant}
            baseline={baseline}
            number={first + place + (variants[0]!.recommended ? 0 : 1)}
            isAlone={variants.length === 1}
          />
        ))}
      </div>
    </>
  );
}
