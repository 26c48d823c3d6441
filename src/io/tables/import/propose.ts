// How a file's sheets are read unless the player says otherwise.
import type { Plan } from '../../../core/plan.ts';
import { LIMITS } from '../../limits.ts';
import { CALCULATION_NAMES } from '../calculation-sheet.ts';
import type { TableId } from '../columns.ts';
import { wordsOf } from '../headers.ts';
import type { Sheet } from '../sheet.ts';
import type { SheetChoice } from './import-sheets.ts';
import { recognise } from './recognise.ts';

export type Reason = 'hidden' | 'calculation' | 'unrelated' | 'unclear';

export interface Proposal extends SheetChoice {
  /** Why it is passed over. */
  reason?: Reason;
  /** The tables that it could be. */
  options: TableId[];
  isOwn: boolean;
}

/** Where the player began the import. */
export interface Origin {
  table?: TableId;
  questId?: string;
}

// What Excel or a player calls a sheet that is not named after its quest.
const GENERAL_NAME = /^((list|sheet|harok|sesit|book|tabulka|table|prisery|monsters?|questy|quests) ?\d*)?$/;

function reasonFor(sheet: Sheet, options: readonly TableId[], hasVisible: boolean): Reason | undefined {
  if (sheet.isHidden && hasVisible) return 'hidden';
  if (options.length === 0) return 'unrelated';
  return options.length > 1 ? 'unclear' : undefined;
}

export function questNameOf({ name }: Sheet): string | undefined {
  return GENERAL_NAME.test(wordsOf(name)) ? undefined : name.slice(0, LIMITS.text);
}

export function propose(sheets: readonly Sheet[], plan: Plan, origin: Origin = {}): Proposal[] {
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const isLone = visible.length === 1 || sheets.length === 1;
  const proposals = sheets.map((sheet): Proposal => {
    const { tables: options, isOwn } = recognise(sheet, plan, isLone, origin.table);
    const reason = reasonFor(sheet, options, visible.length > 0);
    return { sheet, table: reason ? null : options[0]!, reason, options, isOwn, corrections: {} };
  });
  const taken = proposals.filter(({ table }) => table);
  const isExport = taken.some(({ isOwn }) => isOwn) && !isLone;

  return proposals.map((proposal): Proposal => {
    const { sheet, table } = proposal;
    if (isExport && Object.values<string>(CALCULATION_NAMES).includes(sheet.name))
      return { ...proposal, table: null, reason: 'calculation' };
    if (table !== 'groups') return { ...proposal, questId: origin.questId };
    // One table of monsters is for the open quest. In a workbook, each is a quest of its own.
    return {
      ...proposal,
      questId: taken.length === 1 ? origin.questId : undefined,
      questName: questNameOf(sheet),
    };
  });
}
