import { fail, snippet } from '../problem.ts';

export const TICK = 'x';

export function readTick(text: string): boolean {
  if (/^(|0|[-–—]|n|no|ne|nie|false|nepravda)$/i.test(text)) return false;
  return (
    /^([x×✓✔ay]|yes|[aá]no|true|pravda|\d+)$/i.test(text) || fail('not-yes-or-no', { value: snippet(text) })
  );
}
