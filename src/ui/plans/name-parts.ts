/** A difference this near the start of a name or of a word is seen without a cut of its own. */
const SEEN = 3;
/** More parts would leave each too narrow to read. */
const MOST_CUTS = 2;

/**
 * Cuts a name where it parts from each of the others. When room is short, each part is shortened at its own end,
 * so what tells the name from the others stays in view.
 */
export function nameParts(name: string, others: Iterable<string>): string[] {
  const letters = Array.from(name);
  const cuts = new Set<number>();
  for (const other of others) {
    const theirs = Array.from(other);
    const parting = letters.findIndex((letter, place) => letter !== theirs[place]);
    const wordStart = letters.lastIndexOf(' ', parting) + 1;
    if (parting > SEEN) cuts.add(parting - wordStart > SEEN ? parting : wordStart);
  }
  const starts = [0, ...[...cuts].sort((a, b) => a - b).slice(-MOST_CUTS)];
  return starts.map((start, place) => letters.slice(start, starts[place + 1]).join(''));
}
