// How the grid settles what a column leaves in doubt: it asks in a red cell, or reads on and says so.
import { nearKind, nearWord } from '../../catalog/near.ts';
import { distinctKinds, KIND_IDS, kindName } from '../../catalog/terms.ts';
import { fold } from '../../core/targets.ts';
import { language } from '../../i18n/language.ts';
import { t } from '../../i18n/words.ts';
import type { Notation } from '../../io/numbers.ts';
import { fail, type Problem, snippet } from '../../io/problem.ts';
import type { CellContext, Option } from '../../io/tables/columns/column.ts';
import { kindOptions } from '../../io/tables/columns/monsters.ts';
import { asWritten, readList } from '../../io/tables/texts.ts';
import type { Remark } from '../../state/edits/edit.ts';
import { editableText } from '../grid/cells.ts';
import { clearMatch, findSuggestions } from '../grid/suggestions.ts';
import type { Change } from '../grid/types.ts';
import type { Choice } from '../inputs/held-texts.ts';

const listOf = (options: readonly Option<unknown>[]): string => options.map(({ text }) => text).join(', ');

/** The option that only it begins. Undefined if it begins none. */
function completed<Value>(
  text: string,
  options: readonly Option<Value>[],
  isFilled: boolean,
): Option<Value> | undefined {
  const found = findSuggestions(options, text);
  if (found.length === 0) return undefined;
  return (
    clearMatch(found, text, isFilled) ??
    fail('unclear-option', { value: snippet(text), options: listOf(found) })
  );
}

/** A misspelt kind would be a new one, against which no bonus counts. So a near miss is asked about. */
function checkNewKind(value: string, ownKinds: readonly string[], otherWords: readonly string[]): void {
  const near = nearKind(value, ownKinds);
  const word = near === undefined ? nearWord(value, otherWords) : kindName(near, language());
  if (word !== undefined) fail('near-kind', { value, near: word });
  if (value.length === 1) fail('not-one-of', { value, options: listOf(kindOptions(ownKinds)) });
}

interface Surroundings {
  notation: Notation;
  ownKinds(this: void): readonly string[];
  isFilled: boolean;
  tell(this: void, remark: Remark): void;
}

export function contextOf(
  { text, origin, isPasted, isConfirmed }: Change<unknown>,
  { notation, ownKinds, isFilled, tell }: Surroundings,
): CellContext {
  const isTyped = !isPasted && (origin === undefined || origin === 'form');
  return {
    notation,
    // A spreadsheet holds 100% as 1, but nobody types it so.
    isUnitKnown: isTyped && /^[-+−]?1$/.test(text.trim()),
    kind({ text: written, isQuoted }, otherWords) {
      const [kind = ''] = distinctKinds([written]);
      if (KIND_IDS.includes(kind) || ownKinds().some((own) => fold(own) === fold(kind))) return written;
      if (!isQuoted && !isConfirmed) checkNewKind(written, ownKinds(), otherWords);
      tell({ code: 'kind-added', name: kind });
      return written;
    },
    assume: (code) => tell({ code, name: text }),
    complete: isTyped ? (typed, options) => completed(typed, options, isFilled) : undefined,
  };
}

/** The answers that a refusal leaves open. */
export function choicesFor(text: string, { code, details }: Problem): Choice[] | undefined {
  const figures = (...texts: string[]): Choice[] => texts.map((figure) => ({ label: figure, text: figure }));
  if (code === 'ambiguous-number' && !text.startsWith('=')) {
    const sign = text.includes('%') ? '%' : '';
    return figures(editableText(details.small!) + sign, String(details.large) + sign);
  }
  if (code === 'bare-fraction')
    return figures(`${editableText(details.large!)}%`, `${editableText(details.small!)}%`);
  if (code !== 'near-kind') return undefined;
  const [value, near] = [String(details.value), String(details.near)];
  const mended = readList(text).map((each) =>
    !each.isQuoted && ` ${each.text}`.endsWith(` ${value}`) ? near : asWritten(each),
  );
  return [
    { label: t('kind.use', { near }), text: mended.join(', ') },
    { label: t('kind.keep', { value }), text },
  ];
}
