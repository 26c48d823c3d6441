// The reader builds every cell up to the farthest one, so a workbook is measured before it runs.
import { strFromU8, strToU8, zipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { parseCellRef } from 'hucre/xlsx';
import { fail } from '../problem.ts';
import { excessOf, type Extent, type Parts, unpack } from './workbook-sheet.ts';

export interface SheetSurvey {
  /** Its place among the workbook's tabs. */
  index: number;
  /** Up to the last value or formula. */
  filled: Extent;
  /** Also what is only formatted, which Excel often writes down to its millionth row. */
  written: Extent;
  formattedColumns: number;
}

type Attributes = Record<string, string | undefined>;

const UNUSED_PART = /(^|\/)(drawings|charts|pivotCache|pivotTables|externalLinks|theme)\/|comments\d*\.xml$/;

// The reader takes a shared text with no value for the workbook's first text.
const EMPTY_SHARED_TEXT =
  /(<(?:\w+:)?c\b[^<>]*?)\st=["']s["'](?=[^<>]*(?:\/>|>\s*<(?:\/|(?:\w+:)?v\s*(?:\/>|>\s*<))))/g;

function eachTag(
  parts: Parts,
  path: string,
  visit: (tag: string, attributes: Attributes) => void,
  isEnough = (): boolean => false,
): void {
  let [tags, unclosed] = [0, 0];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        tags += 1;
        unclosed += 1;
        visit(name.slice(name.indexOf(':') + 1), attributes);
        if (isEnough()) parser.pause();
      },
      onclosetag: () => (unclosed -= 1),
    },
    { xmlMode: true },
  );
  parser.write(strFromU8(parts[path] ?? fail('damaged-workbook')));
  // The reader would take a sheet that is cut short for a whole one.
  if (tags === 0 || (unclosed > 0 && !isEnough())) fail('damaged-workbook');
}

/** The parts of one type that a part links to, by the id of the link. */
function linksOf(parts: Parts, path: string, type: string): Map<string | undefined, string> {
  const links = new Map<string | undefined, string>();
  eachTag(parts, path.replace(/[^/]*$/, '_rels/$&.rels'), (_, { Id, Type, Target = '' }) => {
    if (Type?.endsWith(`/${type}`))
      links.set(Id, decodeURI(new URL(Target, `file:///${path}`).pathname.slice(1)));
  });
  return links;
}

/** A sheet that does not fit is measured no further. */
function measure(parts: Parts, path: string): Omit<SheetSurvey, 'index'> {
  const survey = { filled: { rows: 0, columns: 0 }, written: { rows: 0, columns: 0 }, formattedColumns: 0 };
  let [row, col] = [-1, -1];
  const reach = (extent: Extent): void => {
    extent.rows = Math.max(extent.rows, row + 1);
    extent.columns = Math.max(extent.columns, col + 1);
  };
  const visit = (tag: string, { r, min, max }: Attributes): void => {
    if (tag === 'row') [row, col] = [Number(r) ? Number(r) - 1 : row + 1, -1];
    else if (tag === 'c') {
      ({ row, col } = r ? parseCellRef(r) : { row, col: col + 1 });
      reach(survey.written);
    } else if (tag === 'v' || tag === 'f' || tag === 'is') reach(survey.filled);
    else if (tag === 'col') survey.formattedColumns += Math.abs(Number(max) - (Number(min) || 1)) || 0;
    // A sparkline after the cells has a formula too.
    else if (tag === 'extLst') [row, col] = [-1, -1];
  };
  eachTag(parts, path, visit, () => Boolean(excessOf(survey.filled)));
  return survey;
}

/** The workbook without what we never read, and its worksheets. A chart's tab is not among them. */
export function surveyWorkbook(bytes: Uint8Array): { workbook: Uint8Array; sheets: SheetSurvey[] } {
  const parts = unpack(bytes, (path) => /\.(xml|rels)$/.test(path) && !UNUSED_PART.test(path));
  const [main = ''] = linksOf(parts, '', 'officeDocument').values();
  const worksheets = linksOf(parts, main, 'worksheet');
  const tabs: (string | undefined)[] = [];
  eachTag(parts, main, (tag, attributes) => {
    if (tag === 'sheet')
      tabs.push(worksheets.get(Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1]));
  });
  // Tabs that share one part would multiply the work past the size limit.
  const paths = tabs.filter((path) => path !== undefined);
  if (new Set(paths).size < paths.length) fail('damaged-workbook');
  for (const path of paths)
    parts[path] = strToU8(
      strFromU8(parts[path] ?? fail('damaged-workbook')).replace(EMPTY_SHARED_TEXT, '$1'),
    );
  return {
    workbook: zipSync(parts, { level: 0 }),
    sheets: tabs.flatMap((path, index) => (path ? { index, ...measure(parts, path) } : [])),
  };
}
