/** Browsers withhold `crypto.randomUUID` on plain HTTP, but not this. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
