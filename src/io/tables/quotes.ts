// Some programs and people put a cell that begins with a quote, such as "Rudý" vlk, down as it is.

/**
 * Quotes such cells properly, and leaves alone whatever stands inside a properly quoted one.
 * `onUnclosed` hears the place of each cell whose quote is never closed.
 */
export function mendQuotes(text: string, delimiter: string, onUnclosed?: (offset: number) => void): string {
  const end = `${delimiter}\n`;
  // A hand-written file has spaces after its commas. After a tab, a space belongs to the cell.
  const lead = delimiter === '\t' ? '' : ' *';
  const cells = new RegExp(
    `(?<![^${end}])${lead}(?:("[^"]*(?:""[^"]*)*")[^\\S${end}]*(?![^${end}])|("[^${end}]*))`,
    'g',
  );
  return text.replace(cells, (_, quoted: string | undefined, bare: string, offset: number) => {
    if (quoted !== undefined) return quoted;
    const pieces = bare.split('"');
    if (pieces.length % 2 === 0) onUnclosed?.(offset);
    return `"${pieces.join('""')}"`;
  });
}
