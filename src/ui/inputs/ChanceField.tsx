import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/all-words.ts';
import { RANGES } from '../../io/limits.ts';
import { type Entry, EntryInput, entryOf } from './figure-form.tsx';
import { figureText } from './figures.ts';

function chanceEntry(text: string): Entry {
  const entry = entryOf(new Map([['chance', text]]), 'chance', RANGES.percent);
  return entry.error || entry.value ? entry : { ...entry, error: t('cheapest.zero') };
}

/** The chance that a search must reach. It asks again with each key, so leaving the field changes nothing under the next click. */
export function ChanceField({
  initial,
  onChange,
}: {
  initial: number;
  onChange: (chance: number) => void;
}): ReactNode {
  const [entry, setEntry] = useState(() => chanceEntry(figureText(initial)));
  const onType = (_: string, text: string): void => {
    const typed = chanceEntry(text);
    setEntry(typed);
    if (typed.value) onChange(typed.value);
  };
  return (
    <label className="field-line">
      {t('cheapest.chance')} <EntryInput entry={entry} label={t('cheapest.chance')} onType={onType} /> %
      {entry.error && entry.text !== '' && (
        <small className="bad" role="alert">
          {entry.error}
        </small>
      )}
    </label>
  );
}
