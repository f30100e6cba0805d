import type { z } from 'zod';
import { Refusal } from '@/contracts/errors';
import { fieldInWords, plainFault } from '@/contracts/faults';
import { listed, sizeName } from '@/contracts/wording';

export const MAX_JSON_BYTES = 256 * 1024;
/** zod describes every bad item of a list before it counts them. The longest list that a route takes has 1,000. */
const MAX_JSON_VALUES = 5000;

/** The request's bytes, refused as soon as they pass the limit. */
export async function* readChunks(request: Request, maxBytes: number): AsyncGenerator<Uint8Array> {
  const tooLarge = (): Refusal =>
    new Refusal(413, 'too_large', `That is too large. The limit is ${sizeName(maxBytes)}.`);
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge();

  let size = 0;
  const reader = request.body?.getReader();
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal(400, 'interrupted', 'The upload was interrupted. Send it again.');
    });
    if (done) break;
    size += value.length;
    if (size > maxBytes) throw tooLarge();
    yield value;
  }
}

export async function readBytes(request: Request, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of readChunks(request, maxBytes)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Postgres stores neither a NUL nor half a surrogate pair. */
const UNSTORABLE = /\0|\p{Surrogate}/u;

export function requireStorable(text: string): void {
  if (UNSTORABLE.test(text))
    throw new Refusal(400, 'invalid_input', 'The text holds a character that cannot be stored.');
}

/** An empty body reads as `{}`. */
export function parseJson(bytes: Uint8Array): unknown {
  const text = new TextDecoder().decode(bytes);
  if (text.trim() === '') return {};
  let values = 0;
  try {
    return JSON.parse(text, (key, value: unknown) => {
      if (++values > MAX_JSON_VALUES)
        throw new Refusal(
          400,
          'invalid_input',
          `The body holds more than ${MAX_JSON_VALUES.toLocaleString('en')} values.`,
        );
      requireStorable(typeof value === 'string' ? `${key} ${value}` : key);
      return value;
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(400, 'malformed_json', 'The body is not valid JSON.');
  }
}

export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown, nameField = fieldInWords): Value {
  const result = schema.safeParse(input, { error: plainFault });
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, 3)
    .map(({ path, message }) =>
      (path.length > 0 ? `Check ${nameField(path)}: ${message}` : listed([message])).slice(0, 300),
    );
  throw new Refusal(400, 'invalid_input', `${faults.map((fault) => fault.replace(/\.$/, '')).join('. ')}.`);
}
