// Links as they stand in text.

/** The fragment of a link to a plan, at any address and among any words. A table that has a link in a cell is no link. */
export function linkIn(text: string): string | undefined {
  // A redirecting service escapes the address that it leads to.
  const found = /(?:^|#|%23)plan(?:=|%3D)(\d+\.[\w-]*)/i.exec(text)?.[1];
  return found === undefined || /\S *\t.*\n.*\t/.test(text.slice(0, 1000)) ? undefined : `#plan=${found}`;
}

/** Who can open an address on this host, where that is not everyone. */
export function reachOf(hostname: string): 'computer' | 'network' | undefined {
  if (/^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname)) return 'computer';
  const isPrivate = /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}$/.test(hostname);
  return isPrivate || /^[\w-]+$|\.(local|lan|internal|home\.arpa)$|^\[f[cde]/.test(hostname)
    ? 'network'
    : undefined;
}
