import type { ReactNode } from 'react';
import type { Row } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { LIMITS } from '../../io/limits.ts';
import { type Texts, useTexts } from './figure-form.tsx';

type Named = Partial<Pick<Row, 'name' | 'note'>>;

/** Only what was typed is saved, so the other field keeps what another tab has made of it. */
export function typedNameAndNote(typed: Texts): Named {
  return {
    ...(typed.has('name') && { name: typed.get('name')!.trim() }),
    ...(typed.has('note') && { note: typed.get('note')!.trim() || undefined }),
  };
}

export function NameAndNote({
  row,
  form: [typed, onType],
}: {
  row?: Named;
  form: ReturnType<typeof useTexts>;
}): ReactNode {
  return (['name', 'note'] as const).map((key) => (
    <label key={key} className="stacked">
      {t(`column.${key}`)}
      <input
        data-first
        maxLength={LIMITS.text}
        value={typed.get(key) ?? row?.[key] ?? ''}
        onFocus={({ target }) => !typed.has(key) && target.select()}
        onChange={({ target }) => onType(key, target.value)}
      />
    </label>
  ));
}
