// Takes in the list of quests.
import { dequal } from 'dequal/lite';
import { compact, type Quest, rewardOf, rowById } from '../../../core/plan.ts';
import { snippet } from '../../problem.ts';
import { questRecords } from '../export/records.ts';
import { finderIn } from '../names.ts';
import type { TableRow } from '../row.ts';
import { readName, saysNone, variantNumberIn } from '../texts.ts';
import { replaceQuest, type Task } from './draft.ts';
import { withFurtherRows } from './further-rows.ts';
import { checkCasts, idsIn, namedIn } from './loadout.ts';
import { NamedRows } from './named-rows.ts';

/** An empty cell keeps what there was, and a dash brings back the default. */
function rewardIn(row: TableRow, before: Pick<Quest, 'reward'> = {}): number | undefined {
  const reward = row.value('reward');
  return reward === undefined || reward === rewardOf(before) ? before.reward : (reward ?? undefined);
}

export function takeQuests({ draft, rows, outcomes }: Task): void {
  const findSpell = finderIn(draft.plan.spells);
  // Only a long list of casts goes on in further rows.
  const things = rows[0]?.has('castOn') ? withFurtherRows(rows) : rows.map((row) => [row] as const);
  const quests = new NamedRows(draft.plan.quests, things, (quest) => questRecords(draft.plan, quest));
  for (const lines of things) {
    const [row] = lines;
    const before = quests.meet(row);
    const casts = namedIn(lines, 'castOn', findSpell);
    checkCasts('castOn', casts ?? []);
    const cast = casts ? idsIn(casts) : before?.cast;
    const quest: Quest = {
      ...(before ?? { id: draft.newId(), name: row.name, groups: [] }),
      reward: rewardIn(row, before),
      cast: cast?.length ? cast : undefined,
      note: row.valueOr('note', before?.note),
    };
    const outcome = { change: quests.put(before, quest), record: {} };
    outcomes.set(row.line.index, outcome);

    draft.later.push(() => {
      const current = rowById(draft.plan.quests, quest.id);
      const own = draft.plan.variants.filter((variant) => variant.quest === quest.id);
      const findVariant = finderIn(own);
      const [chosen, baseline] = (['chosen', 'baseline'] as const).map((column) => {
        const text = row.text(column);
        if (saysNone(text)) return text === '' ? current[column] : undefined;
        const variant = own[(variantNumberIn(text) ?? 0) - 1] ?? findVariant(readName(text));
        if (!variant) row.assume('variant-left-out', [column], { name: snippet(text) });
        return variant?.id ?? current[column];
      });
      const linked = compact({ ...current, chosen, baseline });
      if (dequal(linked, compact(current))) return;
      replaceQuest(draft, linked);
      if (before) outcome.change = 'updated';
    });
  }
  draft.plan.quests = quests.result();
}
