// Proposes sets of quests to the set search. There are too many to list, so only the borderline quests vary.
import type { ModelQuest } from '../model.ts';

/** The number of borderline quests. Every subset of them is considered. */
const BORDERLINE = 10;
/** Each try puts a set back in the queue by as much as this much more shortfall would. */
const DELAY = 1;

export interface QuestSet {
  quests: readonly ModelQuest[];
  reward: number;
  /** The sum of the quests' shortfalls with no scrolls. */
  baseShortfall: number;
  tries: number;
}

export class QuestSets {
  /** The quests, with the least shortfall for a unit of reward first. */
  readonly ranking: ModelQuest[];
  private readonly known = new Map<string, QuestSet>();
  private turns = 0;
  private around: { quests: readonly ModelQuest[]; sets: QuestSet[] } | undefined;

  /** `shortfalls` maps each quest that may be won to its shortfall with no scrolls. */
  constructor(private readonly shortfalls: ReadonlyMap<ModelQuest, number>) {
    const rate = (quest: ModelQuest): number => shortfalls.get(quest)! / quest.reward;
    this.ranking = [...shortfalls.keys()].sort((a, b) => rate(a) - rate(b));
  }

  /** Returns the same object for the same quests. */
  of(some: readonly ModelQuest[]): QuestSet {
    const quests = some.toSorted((a, b) => a.index - b.index);
    const key = String.fromCharCode(...quests.map(({ index }) => index));
    if (!this.known.has(key))
      this.known.set(key, {
        quests,
        reward: Number(quests.reduce((all, { reward }) => all + reward, 0).toPrecision(14)),
        baseShortfall: quests.reduce((all, quest) => all + (this.shortfalls.get(quest) ?? 0), 0),
        tries: 0,
      });
    return this.known.get(key)!;
  }

  /** The next set to try, from the neighbours of the best set. Sets with more reward and with equal reward take turns. */
  next({ quests, reward }: QuestSet): QuestSet {
    if (this.around?.quests !== quests)
      this.around = {
        quests,
        sets: this.near(quests).filter((set) => set.reward >= reward && set.quests.length > 0),
      };
    const wantsMore = this.turns++ % 2 === 0;
    const wanted = this.around.sets.filter((set) => set.reward > reward === wantsMore);
    const turnOf = (set: QuestSet): number => set.baseShortfall + DELAY * set.tries;
    return (wanted.length > 0 ? wanted : this.around.sets).reduce((first, set) =>
      turnOf(set) < turnOf(first) ? set : first,
    );
  }

  /** The neighbours of a set. They vary its lowest-ranked quests and the highest-ranked ones outside it. */
  private near(quests: readonly ModelQuest[]): QuestSet[] {
    const outside = this.ranking.filter((quest) => !quests.includes(quest));
    const inside = this.ranking.filter((quest) => quests.includes(quest) && this.shortfalls.get(quest)! > 0);
    const coming = outside.slice(0, Math.max(BORDERLINE / 2, BORDERLINE - inside.length));
    const going = inside.slice(coming.length - BORDERLINE);
    let sets = [quests.filter((quest) => !going.includes(quest))];
    for (const quest of [...coming, ...going]) sets = sets.flatMap((set) => [set, [...set, quest]]);
    return sets.map((set) => this.of(set));
  }
}
