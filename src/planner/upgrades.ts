// All that would help, in one go: the evening as it is, each upgrade's worth, and the scrolls to get.
import { foesIn, type Strengths, strengthsOf } from '../advice/strength.ts';
import { type Upgrade, upgradesOf } from '../catalog/upgrades.ts';
import { findRow, type Plan } from '../core/plan.ts';
import { Deadline } from '../search/deadline.ts';
import { fairSeconds } from '../search/evening/context.ts';
import type { ToGet } from '../search/to-get.ts';
import { toGetFor } from './assess.ts';
import { foughtAmong } from './assignment.ts';
import { eveningGains, type EveningGains } from './evening-gains.ts';
import { mapQuestion, type MapQuestion } from './map-question.ts';
import type { Outlook } from './outlook.ts';
import { heroQuestion } from './questions.ts';
import { recommend } from './recommend.ts';
import { Stock } from './stock.ts';

/** Fraction of the remaining time that each stage gets. What the last one leaves goes to the scrolls to get. */
const TIME_FRACTIONS = { now: 0.25, strengths: 0.3, evenings: 0.85 };

export interface UpgradesAnswer extends EveningGains {
  upgrades: Upgrade[];
  strengths: Strengths;
  /** For each quest that the evening does not win. */
  toGet: (ToGet & { quest: string })[];
}

function allToGet(plan: Plan, question: MapQuestion, now: Outlook, end: Deadline): UpgradesAnswer['toGet'] {
  const unwon = plan.quests.filter(({ id }) => !now.won.includes(id));
  return unwon.map(({ id, groups }, place) => {
    const quest = findRow(question.quests, id);
    const isEmpty = groups.every(({ count }) => count === 0);
    if (!quest || isEmpty) return { quest: id, reached: false, spells: [], cost: 0, proved: isEmpty };
    const seconds = fairSeconds(end, unwon.length - place, end);
    // The quest's own chosen variant gives way to the win.
    const others = new Stock({
      ...question,
      claims: question.claims.map((claim) => (claim.quest === id ? { ...claim, reserved: [] } : claim)),
    });
    return { quest: id, ...toGetFor(question, quest, others.with(now.assignments), seconds) };
  });
}

export async function weighUpgrades(plan: Plan, seconds: number): Promise<UpgradesAnswer> {
  const [end, question, upgrades] = [new Deadline(seconds), mapQuestion(plan), upgradesOf(plan)];
  const secondsFor = (stage: keyof typeof TIME_FRACTIONS): number => end.secondsLeft * TIME_FRACTIONS[stage];
  const { assignments, gap } = await recommend({ question, seconds: secondsFor('now'), isEveningOnly: true });
  const strengths = strengthsOf({
    question: heroQuestion(question),
    foes: foesIn(question.quests, plan.diary),
    upgrades,
    seconds: secondsFor('strengths'),
  });
  const { now, after } = await eveningGains({
    question,
    assignments: foughtAmong(question, assignments),
    gap,
    upgrades,
    seconds: secondsFor('evenings'),
  });
  return { now, after, upgrades, strengths, toGet: allToGet(plan, question, now, end) };
}
