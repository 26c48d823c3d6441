const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const LINK = /(?:^|#)plan=(?:3D)?(\d+\.(?:[\w-]|\s[\s>]*(?=[\w-]))*)/gi;

/** Escapes that are not UTF-8 stay as they are. */
function unescaped(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => new URLSearchParams(`a=${escapes}`).get('a')!);
}

/**
 * The fragment of a link to a plan, at any address and among any words, as chats and mail leave it.
 * A space stands wherever it may have been wrapped, so its last pieces may be words of the message.
 */
export function fragmentIn(text: string): string | undefined {
  // A redirecting service escapes the address once more, Markdown puts a backslash before its marks, and mail ends a cut line with =.
  const plain = unescaped(unescaped(text))
    .replace(INVISIBLE, '')
    .replace(/\\+(?=[-_.#=])|=\r?\n/g, '');
  // Markdown may show a shortened link beside the whole one.
  const [longest] = Array.from(plain.matchAll(LINK), ([, found]) => found!).sort(
    (a, b) => b.length - a.length,
  );
  return longest && `#plan=${longest.replace(/[\s>]+/g, ' ')}`;
}

/** For text that may be anything. A table that has a link in a cell is no link. */
export function linkIn(text: string): string | undefined {
  return /\S *\t.*\n.*\t/.test(text.slice(0, 1000)) ? undefined : fragmentIn(text);
}
