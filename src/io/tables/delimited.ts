import Papa from 'papaparse';
import { checkTextBytes } from '../limits.ts';
import { fail } from '../problem.ts';
import { linesOf, unguardParts, unguardText } from './exchange.ts';
import { headerStrength } from './layout.ts';
import { mendQuotes } from './quotes.ts';
import { addRow, type Line, type Sheet } from './sheet.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_LINES = 50;

/** A title or decimal commas mislead a count of characters, so each delimiter is judged by the table that it gives. */
function findDelimiter(text: string): string {
  const head = text.trimStart().slice(0, 100_000);
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(mendQuotes(head, delimiter), {
      delimiter,
      newline: '\n',
      preview: SAMPLE_LINES,
    });
    const rows = linesOf(data.map((cells) => cells.slice(0, 100)));
    const splitRows = rows.filter(({ cells }) => cells.length > 1).length;
    return headerStrength(rows) * SAMPLE_LINES * 2 + splitRows;
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))]!;
}

export function readDelimited(source: string): Sheet {
  checkTextBytes(source);
  let text = source.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  // Old DOS programs end a file with this character.
  text = text.replace(/\p{Cc}$/u, '');
  if (text.includes('\0')) fail('not-a-table');
  const declared = /^"?sep=(.)"?.*/i.exec(text);
  if (declared) text = text.slice(declared[0].length);
  const delimiter = declared && DELIMITERS.includes(declared[1]!) ? declared[1]! : findDelimiter(text);
  const mended = mendQuotes(text, delimiter, (offset) =>
    fail('unclosed-quote', {}, { line: text.slice(0, offset).split('\n').length }),
  );

  const rows: Line[] = [];
  let index = 0;
  Papa.parse<string[]>(mended.trimEnd(), {
    delimiter,
    newline: '\n',
    step({ data }) {
      const cells = data.map((cell) =>
        unguardText(unguardParts(cell.trim(), delimiter)).replace(/^="(.*)"$/, '$1'),
      );
      addRow(rows, index, cells);
      index += 1;
    },
  });
  return rows.length > 0 ? { name: '', rows, delimiter } : fail('empty-file');
}
