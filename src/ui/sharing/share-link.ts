import { compact, findRow, type Plan } from '../../core/plan.ts';
import { CHAT_LIMIT, writeFragment } from '../../io/link.ts';
import type { Current } from '../../state/current.ts';
import { helpfulSpells, sharedFight, withVariant } from '../../state/sharing.ts';
import { isEmpty } from '../../state/variants.ts';
import { sentVariant } from '../wording/names.ts';

async function linkTo(plan: Plan): Promise<string> {
  return `${location.href.split('#')[0]}#${await writeFragment(plan)}`;
}

/** It opens on the quest and the variant that are on screen. */
export function planLink({ plan, quest, variant }: Current): Promise<string> {
  if (!quest || !variant) return linkTo(plan);
  const sent = isEmpty(variant) ? plan : withVariant(plan, sentVariant(variant));
  return linkTo({
    ...sent,
    shown: compact({ quest: quest.id, variant: findRow(sent.variants, variant.id)?.id }),
  });
}

/** With as many of the scrolls that could help as a chat's message has room for. */
export async function fightLink(shown: Current): Promise<string> {
  const { plan, variant } = shown;
  if (!variant) return planLink(shown);
  const helpful = helpfulSpells(plan, variant);
  const linkWith = (count: number): Promise<string> =>
    linkTo(sharedFight(plan, sentVariant(variant), helpful.slice(0, count)));
  let [fits, tooMany] = [0, helpful.length + 1];
  while (tooMany - fits > 1) {
    const middle = Math.floor((fits + tooMany) / 2);
    if ((await linkWith(middle)).length <= CHAT_LIMIT) fits = middle;
    else tooMany = middle;
  }
  return linkWith(fits);
}
