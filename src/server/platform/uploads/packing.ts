/** Carries a large result between processes. As one message, it would hold the receiving thread until all was built. */
import { pacer } from '@/contracts/pacing';

const NEWLINE = 0x0a;

/** The lists of an object and of the objects in it, in an order that JSON keeps. */
function listsIn(value: unknown): unknown[][] {
  if (Array.isArray(value)) return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(listsIn) : [];
}

/** Lines of JSON: the value with its lists emptied, then each item with the number of its list. */
export function pack(value: object): Uint8Array {
  const line = (json: string): Buffer => Buffer.from(`${json}\n`);
  const lines = [line(JSON.stringify(value, (_key, part: unknown) => (Array.isArray(part) ? [] : part)))];
  for (const [number, list] of listsIn(value).entries())
    for (const item of list) lines.push(line(JSON.stringify([number, item])));
  return Buffer.concat(lines);
}

export async function unpack<Value>(packed: Uint8Array): Promise<Value> {
  const bytes = Buffer.from(packed.buffer, packed.byteOffset, packed.byteLength);
  let start = 0;
  function nextLine(): unknown {
    const line = bytes.toString('utf8', start, (start = bytes.indexOf(NEWLINE, start) + 1));
    return JSON.parse(line);
  }

  const value = nextLine();
  const lists = listsIn(value);
  const pace = pacer();
  while (start < bytes.length) {
    const [number, item] = nextLine() as [number, unknown];
    lists[number]!.push(item);
    await pace();
  }
  return value as Value;
}
