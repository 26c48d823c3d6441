import { type ReactNode, useMemo } from 'react';
import { t } from '../../i18n/all-words.ts';
import type { Change } from '../../planner/changes.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { useDeferred } from '../app-state.ts';
import { useOffers } from './use-offers.ts';

interface Props {
  change: Change;
  label: string;
  /** The notice once it is taken. */
  done: string;
  /** In place of the change's own edit. */
  edit?: Edit;
  className?: string;
  onTaken?: () => void;
}

/** A button that says first what tonight would lose by it, and waits until that is known. */
export function OfferButton({ change, label, done, edit, className, onTaken }: Props): ReactNode {
  const key = JSON.stringify(change);
  const [offer] = useOffers(
    useDeferred(),
    useMemo(() => [JSON.parse(key) as Change], [key]),
  );
  return (
    <span className="offer">
      <button
        type="button"
        className={className}
        disabled={!offer}
        onClick={() => offer?.take(done, edit) && onTaken?.()}
      >
        {label}
      </button>{' '}
      {offer?.price ?? t('offer.weighing')}
    </span>
  );
}
