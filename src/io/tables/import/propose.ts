// How a file's sheets are read unless the player says otherwise.
import { isSameName } from '../../../catalog/names.ts';
import { type Plan, STATS, TABLE_IDS, type TableId } from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { tableCalculationWords } from '../../../i18n/words/table-calculation.ts';
import { LIMITS } from '../../limits.ts';
import { answerTo } from '../answers.ts';
import { wordsOf } from '../headers.ts';
import type { Layout } from '../layout.ts';
import { filledCells, type Sheet } from '../sheet.ts';
import type { SheetChoice } from './import-sheets.ts';
import { questLabelIn } from './quest-of-row.ts';
import { isNamesAlone, recognise } from './recognise.ts';
import { heroBlockIn, stackedTables, tablesSideBySide } from './sheet-parts.ts';
import { withPairsParted } from './stat-pairs.ts';

export type Reason = 'hidden' | 'calculation' | 'unrelated' | 'names' | 'unclear' | 'answered';

export interface Proposal extends SheetChoice {
  /** Why it is passed over. */
  reason?: Reason;
  /** The tables that it could be. */
  options: TableId[];
  isOwn: boolean;
  /** It was cut from a sheet whose name another table keeps. */
  isPart?: boolean;
}

/** Where the player began the import. */
export interface Origin {
  table?: TableId;
  questId?: string;
}

const LINES_ABOVE = 6;
// What Excel or a player calls a sheet that is not named after its quest.
const GENERAL_NAME =
  /^((list|sheet|harok|sesit|book|tabulka|table|prisery|monsters?|questy|quests|vypocet|calculation|calc) ?\d*)?$/;

function reasonFor(sheet: Sheet, options: readonly TableId[], hasVisible: boolean): Reason | undefined {
  if (sheet.isHidden && hasVisible) return 'hidden';
  if (options.length === 0) return isNamesAlone(sheet) ? 'names' : 'unrelated';
  return options.length > 1 ? 'unclear' : undefined;
}

/** A label above the table goes before the sheet's name. */
export function questNameOf({ name, rows }: Sheet): string | undefined {
  const labelled = rows.slice(0, LINES_ABOVE).map(questLabelIn).find(Boolean);
  return (labelled ?? (GENERAL_NAME.test(wordsOf(name)) ? undefined : name))?.slice(0, LIMITS.text);
}

/** Each sheet's tables. Of several blocks with the hero's figures, the one that is plainest about it counts. */
function partsOf(whole: readonly Proposal[], proposalFor: (sheet: Sheet) => Proposal): Proposal[] {
  const partsIn = (of: Proposal, sheets: Sheet[]): Proposal[] =>
    sheets.map((sheet, index) =>
      sheet === of.sheet ? of : { ...proposalFor(sheet), isPart: index > 0 || of.isPart },
    );
  const sides = whole.flatMap((each) => partsIn(each, tablesSideBySide(each.sheet)));
  const hasHero = sides.some(({ table }) => table === 'hero');
  const blocks = sides.map(({ sheet }) => (sheet.isHidden || sheet.problem ? null : heroBlockIn(sheet)));
  const [best] = blocks
    .filter((block, place) => block && (block.rank === 2 || !hasHero || sides[place]!.table === 'hero'))
    .sort((a, b) => b!.rank - a!.rank);
  return sides.flatMap((side, place): Proposal[] => {
    const block = blocks[place] === best ? best : null;
    const tables = (): Proposal[] =>
      partsIn(side, stackedTables(block?.rest ?? side.sheet).map(withPairsParted));
    if (!block) return tables();
    const plain = { options: [], isOwn: false, corrections: {} };
    const layout: Layout = { isTurned: true, header: 0, roles: [...STATS], basis: 'header' };
    const hero: Proposal = { ...plain, sheet: block.hero, table: 'hero', layout, isPart: side.isPart };
    if (block.hasTable) return [{ ...hero, isPart: true }, ...tables()];
    if (block.rest.rows.every((line) => filledCells(line).length < 2)) return [hero];
    // What else stands there is listed. It is not read unasked, since it may hold the hero's totals.
    const rest = { ...block.rest, name: t('table.part.rest', { name: side.sheet.name }).trim() };
    return [hero, { ...plain, sheet: rest, table: null, reason: 'unrelated', isPart: true }];
  });
}

function withAnswered(proposal: Proposal, { importAnswers }: Plan): Proposal {
  const { name } = proposal.sheet;
  const meaning = name ? answerTo(importAnswers, { about: 'sheet', text: name }) : undefined;
  const table = TABLE_IDS.find((each) => each === meaning) ?? null;
  if (meaning === undefined || table === proposal.table) return proposal;
  return { ...proposal, table, layout: undefined, reason: table ? undefined : 'answered' };
}

/** A second download is “Name (1)”, Google Sheets saves “Workbook - Name”, and many write “a_name”. */
function namesInFile(name = ''): string[] {
  const plain = name.replace(/ ?\(\d+\)$/, '');
  return [name, plain, plain.split(' - ').at(-1)!, plain.replace(/[_-]/g, ' ')].filter(Boolean);
}

/** One table of monsters is for the open quest, unless it is named after another. In a workbook, each is a quest of its own. */
export function aimOf(
  { sheet, table }: SheetChoice,
  all: readonly SheetChoice[],
  plan: Plan,
  origin: Origin,
): Pick<SheetChoice, 'questId' | 'questName'> {
  if (table !== 'groups') return { questId: origin.questId, questName: undefined };
  const questName = questNameOf(sheet);
  if (all.filter((each) => each.table).length !== 1) return { questId: undefined, questName };
  const quests = [...plan.quests, ...(plan.diary ?? [])];
  const [known] = namesInFile(questName).flatMap((each) =>
    quests.filter(({ name }) => isSameName(name, each)),
  );
  return known ? { questId: undefined, questName: known.name } : { questId: origin.questId, questName };
}

export function propose(sheets: readonly Sheet[], plan: Plan, origin: Origin = {}): Proposal[] {
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const isLone = visible.length === 1 || sheets.length === 1;
  const proposalFor = (sheet: Sheet): Proposal => {
    const { tables: options, isOwn } = recognise(sheet, plan, isLone, origin.table);
    const reason = reasonFor(sheet, options, visible.length > 0);
    return { sheet, table: reason ? null : options[0]!, reason, options, isOwn, corrections: {} };
  };
  const whole = sheets.map(proposalFor);
  const isExport = whole.some(({ table, isOwn }) => table && isOwn);
  // The planner's own export has one table on each sheet, and its names are not the player's.
  const proposals = isExport ? whole : partsOf(whole, proposalFor).map((each) => withAnswered(each, plan));

  return proposals.map((proposal): Proposal => {
    const { sheet } = proposal;
    if (isExport && !isLone && tableCalculationWords.title.some((title) => title === sheet.name))
      return { ...proposal, table: null, reason: 'calculation' };
    return { ...proposal, ...aimOf(proposal, proposals, plan, origin) };
  });
}
