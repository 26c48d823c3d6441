// Hands each file to the reader for what it holds.
import { HEAD_BYTES, kindOfFile } from '../../io/file-kind.ts';
import { LIMITS } from '../../io/limits.ts';
import { linkIn } from '../../io/link-text.ts';
import { withModule } from '../loading/lazy-parts.tsx';
import { openTableImport } from '../tables/table-import/open.tsx';
import { openLink } from './files.ts';

/** A text that is called JSON and is not gets the plan reader's word on what is wrong. So does a file that cannot be read. */
async function contentOf(file: File): Promise<'plan' | 'link' | 'table'> {
  const head = await file
    .slice(0, HEAD_BYTES)
    .arrayBuffer()
    .catch(() => null);
  const kind = head ? kindOfFile(new Uint8Array(head)) : 'json';
  if (kind === 'text' && linkIn(new TextDecoder().decode(head!))) return 'link';
  return kind === 'json' || (kind === 'text' && /\.json$/i.test(file.name)) ? 'plan' : 'table';
}

export async function importByContent(files: readonly File[]): Promise<void> {
  const contents = await Promise.all(files.map(contentOf));
  const filesOf = (content: (typeof contents)[number]): File[] =>
    files.filter((_, place) => contents[place] === content);
  const [plans, tables] = [filesOf('plan'), filesOf('table')];
  for (const file of filesOf('link')) await openLink(linkIn(await file.slice(0, LIMITS.fileBytes).text())!);
  if (plans.length > 0) {
    await withModule(
      () => import('./plan-file-import.ts'),
      ({ importPlanFiles }) => importPlanFiles(plans),
    );
  }
  if (tables.length > 0) openTableImport(tables);
}
