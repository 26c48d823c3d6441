/** The fragment of a link to a plan, at any address and among any words. A table that has a link in a cell is no link. */
export function linkIn(text: string): string | undefined {
  // A redirecting service escapes the address that it leads to.
  const found = /(?:^|#|%23)plan(?:=|%3D)(\d+\.[\w-]*)/i.exec(text)?.[1];
  return found === undefined || /\S *\t.*\n.*\t/.test(text.slice(0, 1000)) ? undefined : `#plan=${found}`;
}
