// Puts an upgrade and its effect on the evening into words, for the page and the command alike.
import { exact, plain } from '../core/numbers.ts';
import { findRow, type Plan } from '../core/plan.ts';
import { t } from './all-words.ts';

interface Evening {
  reward: number;
  cost: number;
  won: readonly string[];
  proved: boolean;
}

export function upgradeName(
  { abilities }: Plan,
  { kind, id }: { kind: 'ability' | 'advisor' | 'item' | 'spell'; id: string },
  name: string,
): string {
  return t(`upgrade.${kind}`, { name, level: (findRow(abilities, id)?.level ?? 0) + 1 });
}

/** A difference between evenings that are not both proved is marked as an estimate. */
export function eveningChangeText(
  now: Evening,
  after: Evening,
  namesOf: (quests: string[]) => string,
): string {
  const isExact = now.proved && after.proved;
  const [reward, cost] = (['reward', 'cost'] as const).map((key) =>
    plain(exact.of(after[key]).minus(now[key])),
  );
  if (reward === 0 && cost === 0) return t(isExact ? 'upgrade.same' : 'upgrade.unclear');
  const gained = after.won.filter((id) => !now.won.includes(id));
  const isOnlyMore = now.won.every((id) => after.won.includes(id));
  let text = t(cost! < 0 ? 'upgrade.saves' : 'upgrade.costs', { cost: Math.abs(cost!) });
  if (reward! < 0) text = t('upgrade.lessReward', { reward: -reward! });
  if (reward! > 0)
    text = t(isOnlyMore ? 'upgrade.wins' : 'upgrade.moreReward', {
      quests: namesOf(gained),
      reward: reward!,
    });
  return isExact ? text : t('estimate', { text });
}
