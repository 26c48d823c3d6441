import { CircleCheck, CircleDashed, CircleX, Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Odds } from '../../core/evaluate.ts';
import { formatChance } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';

export const VERDICT_ICONS = {
  'sure-win': CircleCheck,
  gamble: Dices,
  'sure-loss': CircleX,
  incomplete: CircleDashed,
};

/** The verdict's icon and the win chance, with the verdict's word where there is room. */
export function Chance({ odds, hasWord }: { odds: Odds | null | undefined; hasWord?: boolean }): ReactNode {
  const verdict = odds?.verdict ?? 'incomplete';
  const Icon = VERDICT_ICONS[verdict];
  const word = t(`verdict.${verdict}`);
  return (
    <span className={`chance ${verdict}`} title={word}>
      <Icon />
      <span className={hasWord ? '' : 'for-readers'}>{`${word} `}</span>
      {odds && <span>{formatChance(odds)}</span>}
    </span>
  );
}
