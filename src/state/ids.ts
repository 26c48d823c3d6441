/** Random, so that two tabs never give two things one id. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(7)), (byte) => (byte % 36).toString(36)).join('');
}
