import { LOG_TOLERANCE } from './gain.ts';

/** Brackets the least logarithm that `isEnough`, by bisection. The test must stay true for every greater one. */
export function leastLog(
  isEnough: (log: number) => boolean,
  // Luck moves the logarithm of the ratio by less than 1 either way.
  [tooLow, enough] = [-1, 1],
): { tooLow: number; enough: number } {
  while (enough - tooLow > LOG_TOLERANCE) {
    const middle = (tooLow + enough) / 2;
    if (isEnough(middle)) enough = middle;
    else tooLow = middle;
  }
  return { tooLow, enough };
}
