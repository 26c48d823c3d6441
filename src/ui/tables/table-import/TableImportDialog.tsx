import { type ReactNode, useEffect, useState } from 'react';
import { TABLE_FILES } from '../../../io/file-kind.ts';
import { checkBytes, LIMITS } from '../../../io/limits.ts';
import { linkIn } from '../../../io/link-text.ts';
import { InputError, type Problem, snippet } from '../../../io/problem.ts';
import { readDelimited } from '../../../io/tables/delimited.ts';
import type { Sheet } from '../../../io/tables/sheet.ts';
import { readTableFile } from '../../../io/tables/table-file.ts';
import { describeProblem } from '../../../i18n/problems.ts';
import { t } from '../../../i18n/all-words.ts';
import { pickFiles } from '../../files/browser-files.ts';
import { openLinkInstead } from '../../files/files.ts';
import { pastedText } from '../../inputs/clipboard.ts';
import { Dialog } from '../../overlays/dialog.tsx';
import type { ImportOrigin } from './commit.ts';
import { Preview } from './Preview.tsx';
import './table-import.css';

export type Source = string | readonly File[] | null;

const baseName = ({ name }: File): string => name.replace(/\.[^.]*$/, '');

/** A table in a file of its own goes by the file's name, as a sheet does by its own. */
async function readFile(file: File, isOneOfMany: boolean): Promise<Sheet[]> {
  try {
    checkBytes(file.size);
    const sheets = await readTableFile(new Uint8Array(await file.arrayBuffer()));
    return sheets.map((sheet) => (sheet.delimiter === null ? sheet : { ...sheet, name: baseName(file) }));
  } catch (error) {
    if (!(error instanceof InputError) || !isOneOfMany) throw error;
    throw new InputError({ ...error.problem, name: snippet(file.name) });
  }
}

async function readSheets(source: NonNullable<Source>): Promise<Sheet[]> {
  if (typeof source === 'string') return [readDelimited(source)];
  return (await Promise.all(source.map((file) => readFile(file, source.length > 1)))).flat();
}

export default function TableImportDialog({
  initial,
  origin,
}: {
  initial: Source;
  origin: ImportOrigin;
}): ReactNode {
  const [source, setSource] = useState(initial);
  const [text, setText] = useState(typeof initial === 'string' ? initial : '');
  const [isAnswered, setIsAnswered] = useState(false);
  const [read, setRead] = useState<Sheet[] | Problem | null>(null);
  useEffect(() => {
    let isWanted = true;
    const show = (result: typeof read): void => {
      if (isWanted) setRead(result);
    };
    if (source) {
      readSheets(source).then(show, (error: unknown) =>
        show(error instanceof InputError ? error.problem : { code: 'not-loaded', details: {} }),
      );
    }
    return () => void (isWanted = false);
  }, [source]);
  const ask = (next: Source): void => {
    const link = typeof next === 'string' && linkIn(next);
    if (link) return openLinkInstead(link);
    if (next !== source) setRead(null);
    setSource(next);
  };

  if (Array.isArray(read)) {
    const name =
      source && typeof source !== 'string' && source.length === 1
        ? baseName(source[0]!).slice(0, LIMITS.text)
        : '';
    return (
      <Dialog title={t('table.title')} className="table-import" isFilled={isAnswered}>
        <Preview
          sheets={read}
          name={name}
          origin={origin}
          onBack={() => ask(null)}
          onAnswered={setIsAnswered}
        />
      </Dialog>
    );
  }
  return (
    <Dialog title={t('table.title')} className="wide" isFilled={text !== ''}>
      {read && (
        <p className="message error" role="alert">
          {describeProblem(read)}
        </p>
      )}
      <p role="status">{t(source && !read ? 'table.reading' : 'table.hint')}</p>
      <textarea
        data-first
        autoFocus
        rows={6}
        wrap="off"
        aria-label={t('table.paste')}
        placeholder={t('table.paste')}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onPaste={(event) => {
          const [pasted, { selectionStart, selectionEnd }] = [
            pastedText(event.clipboardData),
            event.currentTarget,
          ];
          // A paste into a text that is being mended is only part of it.
          if (!pasted || selectionEnd - selectionStart < text.length) return;
          event.preventDefault();
          setText(pasted);
          ask(pasted);
        }}
      />
      <footer>
        <button type="button" className={text ? '' : 'primary'} onClick={() => pickFiles(TABLE_FILES, ask)}>
          {t('table.file')}
        </button>
        {text && (
          <button type="button" className="primary" onClick={() => ask(text)}>
            {t('table.preview')}
          </button>
        )}
      </footer>
    </Dialog>
  );
}
