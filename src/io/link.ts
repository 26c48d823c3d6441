import type { Excerpt, Plan } from '../core/plan.ts';
import { parseJson } from './json.ts';
import { checkBytes, LIMITS } from './limits.ts';
import { fragmentIn } from './link-text.ts';
import { checkVersion, readPlanData, VERSION } from './plan-data.ts';
import { fail, InputError } from './problem.ts';

export const CHAT_LIMIT = 2000;

// Small pieces, so that a link which unpacks to gigabytes is stopped after its first megabytes.
const PIECE_BYTES = 1024;

const MOST_ENDS = 40;
const TRACKING =
  /^((utm|mtm|pk|mc|hsa|gad)_\w*|\w*(clid|braid)|_g[al]|_hs\w+|igsh(id)?|mibextid|srsltid|mkt_tok|ref_src|si)(=|$)/i;

async function pipe(
  bytes: Uint8Array<ArrayBuffer>,
  through: CompressionStream | DecompressionStream,
): Promise<Uint8Array<ArrayBuffer>> {
  const writer = through.writable.getWriter();
  const feed = async (): Promise<void> => {
    for (let start = 0; start < bytes.length; start += PIECE_BYTES)
      await writer.write(bytes.subarray(start, start + PIECE_BYTES));
    await writer.close();
  };
  // The reading side below gets the same error.
  feed().catch(() => {});
  const reader = through.readable.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    length += read.value.length;
    if (length > LIMITS.fileBytes) await reader.cancel();
    checkBytes(length);
    chunks.push(read.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** The part of a link after `#`. The zlib wrapper has a checksum, so damage cannot change a figure unseen. */
export async function writeFragment(plan: Plan | Excerpt, padding = ''): Promise<string> {
  const packed = await pipe(
    new TextEncoder().encode(JSON.stringify(plan) + padding),
    new CompressionStream('deflate'),
  );
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const fragment = `plan=${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  // Markdown leaves a closing mark out of a link.
  return /[-_]$/.test(fragment) ? writeFragment(plan, `${padding} `) : fragment;
}

async function unpacked(payload: string): Promise<Uint8Array | undefined> {
  try {
    const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
    return await pipe(
      Uint8Array.from(binary, (char) => char.charCodeAt(0)),
      new DecompressionStream('deflate'),
    );
  } catch (error) {
    if (error instanceof InputError) throw error;
    return undefined;
  }
}

/** Where the link may end. It does not end amid wrapped lines of one length. */
function endsOf(pieces: readonly string[]): number[] {
  const isAmid = (place: number): boolean =>
    [place - 1, place + 1, place + 2].every((other) => pieces[other]?.length === pieces[place]!.length);
  return [...pieces.keys()].filter((place) => !isAmid(place)).slice(0, MOST_ENDS);
}

/** Only the right end passes the checksum, so a link that is cut short or changed never opens. */
export async function readFragment(fragment: string): Promise<Plan> {
  checkBytes(fragment.length);
  const [, version, payload] = /^#plan=(\d+)\.(.+)/.exec(fragmentIn(fragment) ?? '') ?? [];
  if (!payload) return fail('damaged-link');
  checkVersion(version);
  const pieces = payload.split(' ');
  for (const end of endsOf(pieces)) {
    const text = pieces.slice(0, end + 1).join('');
    // Markdown drops an underscore that ends a link of an earlier release, and adds some around one in italics.
    for (const each of new Set([text, `${text}_`, text.replace(/_+$/, '')])) {
      const bytes = await unpacked(each);
      if (bytes) return readPlanData(parseJson(new TextDecoder().decode(bytes)));
    }
  }
  return fail('damaged-link');
}

/** The page's own address, without what a chat or an advertisement has added to it. */
export function addressFor(href: string): string {
  const [address = '', query = ''] = href.split('#')[0]!.split(/\?(.*)/);
  const kept = query.split('&').filter((parameter) => parameter !== '' && !TRACKING.test(parameter));
  return kept.length > 0 ? `${address}?${kept.join('&')}` : address;
}

/** Who can open an address on this host, where that is not everyone. */
export function reachOf(hostname: string): 'computer' | 'network' | undefined {
  if (/^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname)) return 'computer';
  const isPrivate = /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}$/.test(hostname);
  return isPrivate || /^[\w-]+$|\.(local|lan|internal|home\.arpa)$|^\[f[cde]/.test(hostname)
    ? 'network'
    : undefined;
}
