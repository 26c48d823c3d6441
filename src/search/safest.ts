// For the searches that only rearrange a loadout. They serve the margin on screen, unless that would cost safety.
import { compareChances } from '../core/evaluate.ts';
import { reachesChance } from '../core/judgement.ts';
import { SURE_WIN } from '../core/plan.ts';
import { type SafeOdds, type Safety, SURE_AS_READ } from '../core/safety.ts';
import { Deadline } from './deadline.ts';

interface Found {
  odds: SafeOdds;
  proved: boolean;
}

/** The best result under the plan's own reading, unless another one wins more rolls under the asked safety. */
export function safest<F extends Found>(
  safety: Safety,
  seconds: number,
  search: (safety: Safety, seconds: number) => F,
): F {
  const end = new Deadline(seconds);
  const asRead = search(SURE_AS_READ, seconds);
  if (reachesChance(asRead.odds.withReserve, SURE_WIN) || (!safety.allReadings && safety.reserve === 0))
    return asRead;
  const safe = search({ ...safety, chance: SURE_WIN }, end.secondsLeft);
  const best = compareChances(safe.odds.withReserve, asRead.odds.withReserve) > 0 ? safe : asRead;
  return { ...best, proved: asRead.proved && safe.proved };
}
