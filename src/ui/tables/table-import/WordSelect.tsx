import type { ReactNode } from 'react';

interface Props<Word> {
  label: string;
  value: Word;
  options: readonly Word[];
  textOf(this: void, word: Word): string;
  onChange(this: void, word: NoInfer<Word>): void;
}

export function WordSelect<Word extends string>({
  label,
  value,
  options,
  textOf,
  onChange,
}: Props<Word>): ReactNode {
  return (
    <label>
      {label}{' '}
      <select
        value={value}
        onChange={({ target }) => onChange(options.find((each) => each === target.value)!)}
      >
        {options.map((each) => (
          <option key={each} value={each}>
            {textOf(each)}
          </option>
        ))}
      </select>
    </label>
  );
}
