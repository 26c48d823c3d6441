// The lasting worth of an upgrade: what it does to the ratio in the best gear, with no spells.
import { hasBlanks } from '../core/blanks.ts';
import { fightAgainst, NO_LOADOUT } from '../core/fight.ts';
import { usableItems } from '../core/gear.ts';
import type { DiaryLine, Facts, Group } from '../core/plan.ts';
import { SURE_AS_READ } from '../core/safety.ts';
import { kindsTargetedBy } from '../core/targets.ts';
import { cheapestWin } from '../search/cheapest.ts';
import { Deadline, throttled } from '../search/deadline.ts';
import type { HeroQuestion } from '../search/question.ts';
import { capacityOf } from './capacity.ts';
import { matchupsOf } from './matchups.ts';
import { isWeighable, keyOf, type Upgrade, upgraded } from '../catalog/upgrades.ts';

const MOST_GEAR_SECONDS = 2;

/** The monsters of a quest on the map, or of a fight in the diary. */
export interface Foe {
  groups: readonly Group[];
  isPast: boolean;
}

export interface StrengthRequest {
  question: HeroQuestion;
  foes: Foe[];
  upgrades: Upgrade[];
  seconds: number;
  /** With these, the owned items are weighed too. One that is best against any of these monsters is not idle. */
  bestiary?: Facts[];
}

export interface Strengths {
  /** How many quests and past fights the figures are averaged over. */
  quests: number;
  fights: number;
  /** By `keyOf`, the geometric mean of the change: 0.05 is 5% more. An upgrade that was not weighed has none. */
  gains: Map<string, number>;
  /** The item whose loss would lower the ratio most, and the items that are in no best gear. */
  items?: { missed: { id: string; change: number } | null; idle: string[] };
  /** Every best gear was proved. */
  proved: boolean;
}

interface Dressed {
  items: string[];
  /** Infinite where the quest has no strength left. */
  ratio: number;
}

export function foesIn(
  quests: readonly { groups: readonly Group[] }[],
  diary: readonly DiaryLine[] = [],
): Foe[] {
  const past = diary.flatMap(({ plan }) => plan?.quests ?? []);
  return [
    ...quests.map(({ groups }) => ({ groups, isPast: false })),
    ...past.map(({ groups }) => ({ groups, isPast: true })),
  ];
}

/** Measures a changed hero against the same foes as the present one. */
class Baseline {
  proved = true;
  /** Those that have a ratio to compare with, each with the best gear against it. */
  readonly foes: (Foe & Dressed)[];

  constructor(
    question: HeroQuestion,
    foes: readonly Foe[],
    private readonly end: Deadline,
  ) {
    this.foes = foes
      .filter(({ groups }) => !hasBlanks(fightAgainst(question, groups, NO_LOADOUT)))
      .map((foe) => ({ ...foe, ...this.dressed(question, foe.groups, []) }))
      .filter(({ ratio }) => ratio > 0 && ratio < Infinity);
  }

  /** A foe that `mayChange` rules out counts as unchanged. */
  changeIn(question: HeroQuestion, mayChange: (foe: Dressed) => boolean = () => true): number {
    const logs = this.foes
      .filter(mayChange)
      .map(({ groups, items, ratio }) => Math.log(this.dressed(question, groups, items).ratio / ratio));
    // A hero left with no strength against one foe outweighs a foe left with none.
    const sum = logs.includes(-Infinity) ? -Infinity : logs.reduce((all, log) => all + log, 0);
    return Number(Math.expm1(sum / this.foes.length).toFixed(12));
  }

  private dressed(question: HeroQuestion, groups: readonly Group[], known: string[]): Dressed {
    const { items, odds, proved } = cheapestWin({
      ...question,
      // With no luck and no least attack, the best result is the highest ratio.
      rules: { ...question.rules, luckPercent: 0, minAttackPercent: 0 },
      safety: SURE_AS_READ,
      groups,
      cast: [],
      seconds: Math.min(MOST_GEAR_SECONDS, this.end.secondsLeft),
      known: [{ spells: [], items: known }],
      skipsMissing: true,
    });
    this.proved &&= proved;
    return { items, ratio: odds.ratio ?? Infinity };
  }
}

function weighItems(
  question: HeroQuestion,
  baseline: Baseline,
  bestiary: readonly Facts[],
  tick: () => void,
): Strengths['items'] {
  const ids = usableItems(question.items).map(({ id }) => id);
  const used = ids.filter((id) => baseline.foes.some(({ items }) => items.includes(id)));
  const losses = used.map((id) => {
    tick();
    const without = { ...question, items: question.items.filter((item) => item.id !== id) };
    return { id, change: baseline.changeIn(without, ({ items }) => items.includes(id)) };
  });
  let idle = ids.filter((id) => !used.includes(id));
  const spare = ({ items }: { items: string[] }): void =>
    void (idle = idle.filter((id) => !items.includes(id)));
  if (idle.length > 0)
    matchupsOf({ question, worn: [], kinds: kindsTargetedBy(question.items), findsBestGear: true })?.forEach(
      spare,
    );
  for (const monster of bestiary) {
    if (idle.length > 0) spare(capacityOf(question, monster) ?? { items: [] });
    tick();
  }
  return {
    missed: losses.filter(({ change }) => change < 0).sort((a, b) => a.change - b.change)[0] ?? null,
    idle,
  };
}

export function strengthsOf(
  { question, foes, upgrades, seconds, bestiary }: StrengthRequest,
  onProgress?: (soFar: Strengths) => void,
): Strengths {
  const end = new Deadline(seconds);
  const baseline = new Baseline(question, foes, end);
  const fights = baseline.foes.filter(({ isPast }) => isPast).length;
  const gains = new Map<string, number>();
  const answer = (): Strengths => ({
    quests: baseline.foes.length - fights,
    fights,
    gains,
    proved: baseline.proved,
  });
  if (baseline.foes.length === 0) return answer();

  const tick = throttled(() => onProgress?.(answer()));
  for (const upgrade of upgrades) {
    if (upgrade.kind === 'spell' || !isWeighable(question, upgrade) || end.hasPassed) continue;
    gains.set(keyOf(upgrade), baseline.changeIn(upgraded(question, upgrade)));
    tick();
  }
  if (!bestiary || end.hasPassed) return answer();
  onProgress?.(answer());
  const items = weighItems(question, baseline, bestiary, tick);
  return { ...answer(), items };
}
