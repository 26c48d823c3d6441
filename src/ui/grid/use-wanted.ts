import { useEffect, useEffectEvent } from 'react';
import { type CellAddress, useWantedCell } from '../inputs/held-texts.ts';

/** Answers `goToCell` for the named table. */
export function useWanted(table: string, goTo: (cell: CellAddress) => void): void {
  const wanted = useWantedCell((state) => (state.wanted?.table === table ? state.wanted : null));
  const answer = useEffectEvent((cell: CellAddress) => {
    useWantedCell.setState({ wanted: null });
    queueMicrotask(() => goTo(cell));
  });
  useEffect(() => {
    if (wanted) answer(wanted);
  }, [wanted]);
}
