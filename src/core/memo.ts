import { type Blank, findBlanks } from './blanks.ts';
import { cached } from './cached.ts';
import { type Answer, answerOf } from './evaluate.ts';
import { againstQuest, type Fight, fightOf } from './fight.ts';
import { OWNER_LISTS, type Plan, type Variant } from './plan.ts';

export interface Evaluation {
  fight: Fight;
  blanks: Blank[];
  /** Null while there are blanks. */
  answer: Answer | null;
}

// The verdict shows the newest plan while the charts still show the one before.
const KEPT_PER_VARIANT = 2;
const MOST_VARIANTS = 2000;

function sameElements(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((element, index) => element === b[index]);
}

function sameButForHero(a: Fight, b: Fight): boolean {
  return (
    a.groups === b.groups &&
    OWNER_LISTS.every((list) => sameElements(a[list], b[list])) &&
    sameElements(Object.values(a.rules), Object.values(b.rules))
  );
}

/** Both then give each group the same fate. */
export function differsInHeroAlone(a: Evaluation, b: Evaluation): boolean {
  return sameButForHero(a.fight, b.fight) && (a.answer === null) === (b.answer === null);
}

/** For immutable plans: gives the same object back until something that the variant uses is replaced. */
export function createEvaluator(): (plan: Plan, variant: Variant) => Evaluation {
  const recent = new Map<string, Evaluation[]>();
  const questSides = new WeakMap<Evaluation, ReturnType<typeof againstQuest>>();

  const findOrWorkOut = (plan: Plan, variant: Variant): Evaluation => {
    const fight = fightOf(plan, variant);
    const kept = recent.get(variant.id) ?? [];
    const known = kept.find((each) => each.fight.hero === fight.hero && sameButForHero(each.fight, fight));
    if (known) return known;
    const blanks = findBlanks(fight);
    const fresh: Evaluation = { fight, blanks, answer: null };
    if (blanks.length === 0) {
      const alike = kept.find((each) => sameButForHero(each.fight, fight));
      const against = (alike && questSides.get(alike)) ?? againstQuest(fight, true);
      questSides.set(fresh, against);
      fresh.answer = answerOf(fight, against);
    }
    if (recent.size > MOST_VARIANTS) recent.clear();
    recent.set(variant.id, [fresh, ...kept].slice(0, KEPT_PER_VARIANT));
    return fresh;
  };

  const inPlan = cached((plan: Plan) => cached((variant: Variant) => findOrWorkOut(plan, variant)));
  return (plan, variant) => inPlan(plan)(variant);
}
