import { type ReactNode, useEffect, useState } from 'react';
import { checkBytes } from '../../../io/limits.ts';
import { InputError, type Problem } from '../../../io/problem.ts';
import { readDelimited } from '../../../io/tables/delimited.ts';
import type { Sheet } from '../../../io/tables/sheet.ts';
import { likelySheets, readTableFile } from '../../../io/tables/table-file.ts';
import { pickFile } from '../../common/browser-files.ts';
import { describeProblem } from '../../../i18n/problems.ts';
import { t } from '../../../i18n/all-words.ts';
import { pastedText } from '../../common/clipboard.ts';
import { Dialog } from '../../common/dialog.tsx';
import { type ImportTarget, Preview } from './Preview.tsx';

type Source = string | File | null;

async function readSheets(source: string | File): Promise<Sheet[]> {
  if (typeof source === 'string') return [readDelimited(source)];
  checkBytes(source.size);
  return readTableFile(new Uint8Array(await source.arrayBuffer()));
}

export default function TableImportDialog({
  initial,
  ...target
}: { initial: Source } & ImportTarget): ReactNode {
  const [source, setSource] = useState(initial);
  const [isTyped, setIsTyped] = useState(false);
  const [read, setRead] = useState<{ sheets: Sheet[]; shown: Sheet } | Problem | null>(null);
  useEffect(() => {
    let isWanted = true;
    const show = (result: typeof read): void => {
      if (isWanted) setRead(result);
    };
    if (source) {
      readSheets(source).then(
        (sheets) => show({ sheets, shown: likelySheets(sheets)[0]! }),
        (error: unknown) =>
          show(error instanceof InputError ? error.problem : { code: 'not-loaded', details: {} }),
      );
    }
    return () => void (isWanted = false);
  }, [source]);

  return (
    <Dialog
      title={t('table.title')}
      className="wide"
      isFilled={isTyped || (read !== null && 'sheets' in read)}
    >
      {read && 'sheets' in read ? (
        <>
          {read.sheets.length > 1 && (
            <label className="row">
              {t('table.sheet')}
              <select
                value={read.sheets.indexOf(read.shown)}
                onChange={(event) => setRead({ ...read, shown: read.sheets[Number(event.target.value)]! })}
              >
                {read.sheets.map(({ name }, index) => (
                  <option key={name} value={index}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          )}
          <Preview key={read.shown.name} sheet={read.shown} {...target} />
        </>
      ) : (
        <>
          {read && (
            <p className="message error" role="alert">
              {describeProblem(read)}
            </p>
          )}
          <p>{t('table.hint')}</p>
          <textarea
            data-first
            rows={5}
            aria-label={t('table.paste')}
            placeholder={t('table.paste')}
            onPaste={(event) => setSource(pastedText(event.clipboardData))}
            onChange={() => setIsTyped(true)}
            onBlur={(event) => event.target.value.includes('\n') && !read && setSource(event.target.value)}
          />
          <footer>
            <button
              type="button"
              className="primary"
              onClick={() => pickFile('.csv,.tsv,.txt,.xlsx', setSource)}
            >
              {t('table.file')}
            </button>
          </footer>
        </>
      )}
    </Dialog>
  );
}
