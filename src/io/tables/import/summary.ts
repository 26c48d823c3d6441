import type { TableId } from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import type { Change } from './draft.ts';
import type { SheetReport } from './import-sheets.ts';
import type { Proposal } from './propose.ts';

export const CHANGES: readonly Change[] = ['added', 'updated', 'same'];

export function countOf({ outcomes }: SheetReport, ...changes: Change[]): number {
  return [...outcomes.values()].filter(({ change }) => change && changes.includes(change)).length;
}

export function hasQuestions({ table }: SheetReport): boolean {
  return [...table.words.values()].some(({ meaning }) => meaning === undefined);
}

/** Such as “3 new, 22 unchanged”. */
export function changesText(report: SheetReport): string {
  const counts = CHANGES.flatMap((change) => {
    const count = countOf(report, change);
    return count > 0 ? t(`table.count.${change}`, { count }) : [];
  });
  return counts.join(', ') || t('table.empty');
}

export function tableNames(tables: readonly TableId[]): string {
  return tables.map((table) => t(`list.${table}`)).join(', ');
}

/** Why the sheet is passed over. */
export function reasonText({ reason, options }: Proposal): string {
  return reason ? t(`table.reason.${reason}`, { options: tableNames(options) }) : '';
}
