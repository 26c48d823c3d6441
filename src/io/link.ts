import type { Excerpt, Plan } from '../core/plan.ts';
import { parseJson } from './json.ts';
import { checkBytes, LIMITS } from './limits.ts';
import { checkVersion, readPlanData, VERSION } from './plan-data.ts';
import { fail, InputError } from './problem.ts';

export const CHAT_LIMIT = 2000;

// Small pieces, so that a link which unpacks to gigabytes is stopped after its first megabytes.
const PIECE_BYTES = 1024;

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
export async function writeFragment(plan: Plan | Excerpt): Promise<string> {
  const packed = await pipe(new TextEncoder().encode(JSON.stringify(plan)), new CompressionStream('deflate'));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return `plan=${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function readFragment(fragment: string): Promise<Plan> {
  checkBytes(fragment.length);
  // Chats often take a sentence's closing marks into the link. A link that is cut short fails its checksum.
  const [, version, payload] = /^#?plan=(\d+)\.([\w-]+)/.exec(fragment) ?? [];
  if (!payload) return fail('damaged-link');
  checkVersion(version);
  let bytes: Uint8Array;
  try {
    const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
    bytes = await pipe(
      Uint8Array.from(binary, (char) => char.charCodeAt(0)),
      new DecompressionStream('deflate'),
    );
  } catch (error) {
    if (error instanceof InputError) throw error;
    return fail('damaged-link');
  }
  return readPlanData(parseJson(new TextDecoder().decode(bytes)));
}

/** Who can open an address on this host, where that is not everyone. */
export function reachOf(hostname: string): 'computer' | 'network' | undefined {
  if (/^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname)) return 'computer';
  const isPrivate = /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}$/.test(hostname);
  return isPrivate || /^[\w-]+$|\.(local|lan|internal|home\.arpa)$|^\[f[cde]/.test(hostname)
    ? 'network'
    : undefined;
}
