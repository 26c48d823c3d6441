import { compact, type Excerpt, findRow, type Plan } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { CHAT_LIMIT, writeFragment } from '../../io/link.ts';
import type { Current } from '../../state/current.ts';
import { openEntry, outgoing } from '../../state/entry.ts';
import { helpfulSpells, sharedFight, withVariant } from '../../state/sharing.ts';
import { isEmpty } from '../../planner/variants.ts';
import { library } from '../app-state.ts';
import { sentVariant } from '../wording/names.ts';

export interface Link {
  text: string;
  /** The helpful spells that it had no room for. */
  leftOut: string[];
}

async function linkTo(plan: Plan | Excerpt, leftOut: string[] = []): Promise<Link> {
  return { text: `${location.href.split('#')[0]}#${await writeFragment(plan)}`, leftOut };
}

/** It opens on the quest and the variant that are on screen. */
export function planLink({ plan: own, quest, variant }: Current): Promise<Link> {
  const plan = outgoing({ ...openEntry(library.store.getState()), plan: own });
  if (!quest || !variant) return linkTo(plan);
  const sent = isEmpty(variant) ? plan : withVariant(plan, sentVariant(variant));
  return linkTo({
    ...sent,
    shown: compact({ quest: quest.id, variant: findRow(sent.variants, variant.id)?.id }),
  });
}

/** With as many of the scrolls that could help as a chat's message has room for. Its note tells the receiver of the rest. */
export async function fightLink(shown: Current): Promise<Link> {
  const { plan, variant } = shown;
  if (!variant) return planLink(shown);
  const helpful = helpfulSpells(plan, variant);
  const linkWith = (count: number): Promise<Link> => {
    const leftOut = helpful.slice(count);
    // The receiver's language is not known.
    const texts = LANGUAGES.map((each) => t('link.leftOut', { count: leftOut.length }, each));
    const note = leftOut.length > 0 ? texts.join(' / ') : undefined;
    return linkTo(
      compact({ ...sharedFight(plan, sentVariant(variant), helpful.slice(0, count)), note }),
      leftOut,
    );
  };
  const whole = await linkWith(helpful.length);
  if (whole.text.length <= CHAT_LIMIT) return whole;
  let [fits, tooMany] = [0, helpful.length];
  while (tooMany - fits > 1) {
    const middle = Math.floor((fits + tooMany) / 2);
    if ((await linkWith(middle)).text.length <= CHAT_LIMIT) fits = middle;
    else tooMany = middle;
  }
  return linkWith(fits);
}
