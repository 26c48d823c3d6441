// Takes in the list of quests.
import { dequal } from 'dequal/lite';
import { compact, type Quest, rowById } from '../../../core/plan.ts';
import { snippet } from '../../problem.ts';
import { questRecords } from '../export/records.ts';
import { withFurtherRows } from '../further-rows.ts';
import { finderIn } from '../names.ts';
import { readName, saysNone, variantNumberIn } from '../texts.ts';
import { finderFor, meet, replaceQuest, type Task } from './draft.ts';
import { checkCasts, idsIn, namedIn } from './loadout.ts';
import { NamedRows } from './named-rows.ts';

export function takeQuests({ draft, rows, outcomes }: Task): void {
  const findSpell = finderFor(draft, 'spells');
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
      ...row.into(before ?? { id: draft.newId(), name: row.name, groups: [] }),
      cast: cast?.length ? cast : undefined,
    };
    meet(draft, 'quests', quest.id, lines);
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
