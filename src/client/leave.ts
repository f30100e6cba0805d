/** Loads another page afresh. It stays pending until then, so a form stays busy and cannot be sent twice. */
export function leaveFor(path: string): Promise<unknown> {
  location.replace(path);
  return new Promise((resolve) => window.addEventListener('pagehide', resolve));
}
