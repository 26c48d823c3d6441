import type { ReactNode } from 'react';
import { t } from '../../i18n/all-words.ts';
import { describePlan } from '../../state/edits/plan.ts';
import { usePlan } from '../app-state.ts';
import { editOrThrow } from '../editing.ts';
import { NameAndNote, typedNameAndNote } from '../inputs/NameAndNote.tsx';
import { useTexts } from '../inputs/figure-form.tsx';
import { FormDialog } from '../overlays/FormDialog.tsx';

export default function RenameDialog({ planId }: { planId: string }): ReactNode {
  const form = useTexts();
  const save = (): unknown => editOrThrow(planId, describePlan(typedNameAndNote(form[0])));
  return (
    <FormDialog title={t('plan.rename')} isFilled={form[0].size > 0} onSave={save}>
      <NameAndNote row={usePlan(planId)} form={form} />
    </FormDialog>
  );
}
