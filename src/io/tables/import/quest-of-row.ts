// Finds the quest that a row of another table belongs to.
import { group as groupBy } from 'd3-array';
import { nameKey } from '../../../catalog/names.ts';
import type { Quest } from '../../../core/plan.ts';
import { checkText, LIMITS } from '../../limits.ts';
import { textOfLine } from '../describe.ts';
import { plainVocabulary } from '../headers.ts';
import type { TableRow } from '../row.ts';
import { filledCells, type Line, textOf } from '../sheet.ts';
import type { Table } from '../table.ts';
import { readName } from '../texts.ts';
import { addQuest, finderFor, meet, type Task } from './draft.ts';

/** The name in a line such as “Quest: Old Tomb”, in one cell or two. */
export function questLabelIn(line: Line): string | undefined {
  const texts = filledCells(line).map(textOf);
  const isHeader = texts.length === 2 && !texts[0]!.endsWith(':') && plainVocabulary('groups')(texts[1]!);
  const text =
    texts.length === 2 ? `${texts[0]!.replace(/:$/, '')}:${texts[1]}` : texts.length === 1 ? texts[0]! : '';
  const [label = '', ...rest] = text.split(':');
  const isLabel = plainVocabulary('groups')(label)?.role === 'quest' && !isHeader;
  return (isLabel && readName(rest.join(':').trim())) || undefined;
}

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
    return title && (questLabelIn(title) ?? readName(textOfLine(title))).slice(0, LIMITS.text);
  };
}

/** Groups things by the quest of their first row. An empty cell means the quest above. A new name adds one. */
export function rowsByQuest<Thing extends readonly [TableRow, ...unknown[]]>(
  { draft, table, ownQuest }: Task,
  things: readonly Thing[],
  column: 'quest' | 'forQuest' = 'quest',
): Map<Quest, Thing[]> {
  const findQuest = finderFor(draft, 'quests');
  const titleOf = titlesIn(table);
  const made = new Map<string, Quest>();
  const quests: Quest[] = [];
  let quest: Quest | undefined;
  for (const [row] of things) {
    // The second quest of a name has a number, which may take its reference past the limit of a name.
    const reference =
      row.read(column, (text) => (findQuest(readName(text)) ? readName(text) : checkText(readName(text)))) ??
      titleOf(row);
    if (reference !== undefined) {
      quest = findQuest(reference) ?? made.get(nameKey(reference));
      if (!quest && draft.plan.quests.length >= LIMITS.quests) {
        row.refuse(column, 'too-many', { max: LIMITS.quests });
        break;
      }
      quest ??= addQuest(draft, reference);
      made.set(nameKey(reference), quest);
    }
    quest ??= ownQuest();
    if (reference !== undefined) meet(draft, 'quests', quest.id, []);
    quests.push(quest);
  }
  return groupBy(things.slice(0, quests.length), (_, place) => quests[place]!);
}
