// What tonight would give with less safety.
import { DEFAULT_SAFETY, type Safety } from '../core/safety.ts';
import { planEvening } from '../search/evening.ts';
import type { QuestLoadout } from '../search/evening/types.ts';
import { isBetter, type Totals } from './assignment.ts';
import { eveningRequest, type MapQuestion } from './map-question.ts';
import { type Outlook, outlookOf } from './outlook.ts';

export interface Relaxed extends Outlook {
  /** The safety that this evening is planned for. */
  safety: Safety;
}

/** The safety with the default reserve or none, without the other readings, and with both changes. */
function relaxationsOf(safety: Safety): Safety[] {
  const reserves = new Set([safety.reserve, Math.min(safety.reserve, DEFAULT_SAFETY.reserve), 0]);
  const all = [...new Set([safety.allReadings, false])].flatMap((allReadings) =>
    Array.from(reserves, (reserve) => ({ ...safety, allReadings, reserve })),
  );
  return all.slice(1);
}

/** `known` is tonight's evening. Each search starts from that and from the evenings before it, and has `seconds` of its own. */
export async function relaxedEvenings({
  question,
  known,
  seconds,
}: {
  question: MapQuestion;
  known: QuestLoadout[];
  seconds: number;
}): Promise<Relaxed[]> {
  const found: Relaxed[] = [];
  for (const safety of relaxationsOf(question.safety)) {
    const relaxed = { ...question, safety };
    const starts = [...known, ...found.flatMap(({ assignments }) => assignments)];
    const { quests, proved } = await planEvening(eveningRequest(relaxed, seconds, starts));
    found.push({ ...outlookOf(relaxed, quests, proved), safety });
  }
  return found;
}

/** Those that beat tonight's totals, and every evening that gives up less safety. */
export function gainfulAmong(all: readonly Relaxed[], now: Totals): Relaxed[] {
  const isSafer = ({ safety: a }: Relaxed, { safety: b }: Relaxed): boolean =>
    a !== b && a.reserve >= b.reserve && a.allReadings >= b.allReadings;
  return all.filter((each) =>
    [now, ...all.filter((other) => isSafer(other, each))].every((other) => isBetter(each, other)),
  );
}
