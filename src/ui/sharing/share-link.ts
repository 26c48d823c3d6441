import { compact, type Excerpt, findRow, type Plan } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { addressFor, CHAT_LIMIT, writeFragment } from '../../io/link.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import type { Current } from '../../state/current.ts';
import { helpfulSpells, sharedFight } from '../../state/sharing.ts';
import { sentVariant } from '../wording/names.ts';

export interface Link {
  text: string;
  /** The helpful spells that it had no room for. */
  leftOut: string[];
}

export async function linkTo(plan: Plan | Excerpt, leftOut: string[] = []): Promise<Link> {
  return { text: `${addressFor(location.href)}#${await writeFragment(plan)}`, leftOut };
}

/** It opens on the quest and the variant that are on screen. Recommended is worked out again where it arrives. */
export function planLink({ imports: _imports, ...sent }: Plan, { quest, variant }: Current): Promise<Link> {
  const shown = quest && compact({ quest: quest.id, variant: findRow(sent.variants, variant?.id)?.id });
  return linkTo(compact({ ...sent, shown: shown ?? undefined }));
}

export function leftOutNote(count: number): string {
  return LANGUAGES.map((each) => t('link.leftOut', { count }, each)).join(' / ');
}

/** With as many of the scrolls that could help as a chat's message has room for. Its note tells the receiver of the rest. */
export async function fightLink(plan: Plan, variant: ShownVariant): Promise<Link> {
  const helpful = helpfulSpells(plan, variant);
  const linkWith = (count: number): Promise<Link> => {
    const leftOut = helpful.slice(count);
    const note = leftOut.length > 0 ? leftOutNote(leftOut.length) : undefined;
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
