/** Gives a number from 0 up to 1. Every game's rules take theirs as an argument. */
export type Random = () => number;

export function pick<T>(options: readonly T[], random: Random): T {
  return options[Math.floor(random() * options.length)]!;
}
