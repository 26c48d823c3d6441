// Control characters steer a terminal, and direction marks reorder the text after a name, figures included.
const STEERING = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** A player's text as it may stand in one line of other text. */
export function printable(text: string): string {
  return text.replace(STEERING, (char) => (/\p{Bidi_Control}/u.test(char) ? '' : ' '));
}

/** JSON that reads back the same, with those characters as escapes. */
export function printableJson(data: unknown): string {
  return JSON.stringify(data, null, 2).replace(STEERING, (char) =>
    char === '\n' ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
