// Takes in the list of quests, and finds the quest of another table's row.
import { nameKey } from '../../../catalog/names.ts';
import { compact, type Quest, rewardOf, rowById } from '../../../core/plan.ts';
import { checkText, LIMITS } from '../../limits.ts';
import { snippet } from '../../problem.ts';
import { textOfLine } from '../describe.ts';
import { finderIn } from '../names.ts';
import type { TableRow } from '../row.ts';
import type { Table } from '../table.ts';
import { readName, saysNone, variantNumberIn } from '../texts.ts';
import { addQuest, isSame, NamedRows, replaceQuest, type Task } from './draft.ts';
import { withFurtherRows } from './further-rows.ts';
import { checkCasts, idsIn, namedIn } from './loadout.ts';

/** Tables that stand one under another, each with a title and a header, are quests. Gives the title over a row. */
function titlesIn(table: Table): (row: TableRow) => string | undefined {
  const { lines, titles, layout } = table;
  if (table.id !== 'groups' || layout.roles.includes('quest')) return () => undefined;
  const isTitle = (position: number): boolean =>
    lines[position]?.kind === 'remark' && !lines[position].isTaken;
  const starts = [...lines.keys()].filter(
    (position) => isTitle(position) && lines[position + 1]?.kind === 'header',
  );
  const last = lines.findLastIndex(({ isTaken }) => isTaken);
  for (const [position, line] of lines.entries()) {
    if (isTitle(position) && position < last && !starts.includes(position) && lines[position - 1]?.isTaken)
      table.assumptions.push({ code: 'one-quest', details: {}, roles: [], name: textOfLine(line) });
  }
  if (starts.length === 0) return () => undefined;
  return ({ position }) => {
    const title = lines[starts.findLast((start) => start < position) ?? -1] ?? titles.at(-1);
    return title && readName(textOfLine(title)).slice(0, LIMITS.text);
  };
}

/** A quest's name may stand on its first row only. One that the plan lacks is made. */
export function rowsByQuest<T>(
  { draft, table, ownQuest }: Task,
  things: readonly T[],
  rowOf: (thing: T) => TableRow,
): Map<Quest, T[]> {
  const findQuest = finderIn(draft.plan.quests);
  const titleOf = titlesIn(table);
  const made = new Map<string, Quest>();
  const byQuest = new Map<Quest, T[]>();
  let quest: Quest | undefined;
  for (const thing of things) {
    const row = rowOf(thing);
    const reference = row.read('quest', (text) => checkText(readName(text))) ?? titleOf(row);
    if (reference !== undefined) {
      quest = findQuest(reference) ?? made.get(nameKey(reference));
      if (!quest && draft.plan.quests.length >= LIMITS.quests) {
        row.refuse('quest', 'too-many', { max: LIMITS.quests });
        break;
      }
      quest ??= addQuest(draft, reference);
      made.set(nameKey(reference), quest);
    }
    quest ??= ownQuest();
    if (!byQuest.get(quest)?.push(thing)) byQuest.set(quest, [thing]);
  }
  return byQuest;
}

/** An empty cell keeps what there was, and a dash brings back the default. */
function rewardIn(row: TableRow, before: Pick<Quest, 'reward'> = {}): number | undefined {
  const reward = row.value('reward');
  return reward === undefined || reward === rewardOf(before) ? before.reward : (reward ?? undefined);
}

export function takeQuests({ draft, rows, outcomes }: Task): void {
  const quests = new NamedRows(draft.plan.quests);
  const findSpell = finderIn(draft.plan.spells);
  // Only a long list of casts goes on in further rows.
  const things = rows[0]?.has('castOn') ? withFurtherRows(rows) : rows.map((row): [TableRow] => [row]);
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
      if (isSame(linked, current)) return;
      replaceQuest(draft, linked);
      if (before) outcome.change = 'updated';
    });
  }
  draft.plan.quests = quests.result();
}
