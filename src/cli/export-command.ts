import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { findRow, type Plan, type Variant } from '../core/plan.ts';
import { writePlanWorkbook } from '../io/tables/export/plan-workbook.ts';
import { type Language, languageStore } from '../i18n/language.ts';
import { carriedOnIn } from '../planner/variants.ts';
import { pick, readPlan, reasonOf, UsageError } from './input.ts';

interface ExportOptions {
  out: string;
  variant?: string;
  language: Language;
}

/** The one that a link shows, or else the chosen or the first one. */
function shownVariant({ quests, variants, shown }: Plan): Variant | undefined {
  const quest = findRow(quests, shown?.quest) ?? quests[0];
  if (!quest) return undefined;
  return (
    findRow(variants, shown?.variant ?? quest.chosen) ??
    variants.find((variant) => variant.quest === quest.id) ?? {
      id: '',
      name: '',
      quest: quest.id,
      spells: [],
      items: [],
    }
  );
}

export async function exportCommand(file: string, { out, variant, language }: ExportOptions): Promise<void> {
  if (out !== '-' && resolve(out) === resolve(file))
    throw new UsageError('The workbook would overwrite the plan.');
  const plan = await readPlan(file);
  const shown = variant === undefined ? shownVariant(plan) : pick(plan.variants, variant, 'variant');
  languageStore.setState(language, true);
  const bytes = await writePlanWorkbook(plan, shown && carriedOnIn(plan, shown));
  if (out === '-') return void process.stdout.write(bytes);
  await writeFile(out, bytes).catch((error: Error) => {
    throw new UsageError(`Cannot write ${out}: ${reasonOf(error)}.`);
  });
}
