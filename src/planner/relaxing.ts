// The ways to ask for less safety.
import { DEFAULT_SAFETY, type Safety } from '../core/safety.ts';
import { isBetter, type Totals } from './assignment.ts';

/** The safety with the default reserve or none, without the other readings, and with both changes. */
export function relaxationsOf(safety: Safety): Safety[] {
  const reserves = new Set([safety.reserve, Math.min(safety.reserve, DEFAULT_SAFETY.reserve), 0]);
  const all = [...new Set([safety.allReadings, false])].flatMap((allReadings) =>
    Array.from(reserves, (reserve) => ({ ...safety, allReadings, reserve })),
  );
  return all.slice(1);
}

/** Those that beat tonight's totals, and every evening that gives up less safety. */
export function gainfulAmong<R extends Totals & { safety: Safety }>(all: readonly R[], now: Totals): R[] {
  const isSafer = ({ safety: a }: R, { safety: b }: R): boolean =>
    a !== b && a.reserve >= b.reserve && a.allReadings >= b.allReadings;
  return all.filter((each) =>
    [now, ...all.filter((other) => isSafer(other, each))].every((other) => isBetter(each, other)),
  );
}
