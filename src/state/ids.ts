import { LIMITS } from '../io/limits.ts';

/** Random, so that two tabs never give two things one id. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(7)), (byte) => (byte % 36).toString(36)).join('');
}

/** "Wolves" becomes "Wolves 2", or the first number that is free. */
export function freshName(name: string, taken: readonly { name: string }[]): string {
  const names = new Set(taken.map((row) => row.name));
  const stem = Array.from(name.replace(/ \d+$/, ''))
    .slice(0, LIMITS.text - 6)
    .join('');
  let fresh = name;
  for (let number = 2; fresh !== '' && names.has(fresh); number++) fresh = `${stem} ${number}`;
  return fresh;
}
