import { z } from 'zod';
import { baseAddress, secretText } from '../connector';
import { parseJsonReply, request, requestJson, type OutboundRequest } from '../http';
import type { Forwarder, Listing } from './forwarder';

const SERVICE = 'ReadMeABook';
/** It searches Audible while we wait. */
const TIMEOUT_MS = 45_000;
const MAX_NAME_LENGTH = 2000;

const settings = z.object({ url: baseAddress, token: secretText });
type Settings = z.infer<typeof settings>;

/** ReadMeABook's replies hold nulls, but it refuses them in a request, so they become undefined. */
const optionalText = z
  .string()
  .nullish()
  .transform((text) => text || undefined);

const resultSchema = z.object({
  asin: z.string(),
  title: z.string().max(MAX_NAME_LENGTH),
  author: z.string().max(MAX_NAME_LENGTH),
  narrator: optionalText,
  coverArtUrl: optionalText,
  isAvailable: z.boolean().nullish(),
  isRequested: z.boolean().nullish(),
});
type Found = Listing & { narrator?: string; coverArtUrl?: string };

const duplicateSchema = z.object({ error: z.enum(['AlreadyAvailable', 'BeingProcessed', 'DuplicateRequest']) });

function call({ url, token }: Settings, path: string, signal?: AbortSignal): OutboundRequest {
  const headers = { authorization: `Bearer ${token}` };
  return { service: SERVICE, url: url + path, headers, timeoutMs: TIMEOUT_MS, signal };
}

export const readMeABook: Forwarder<Settings, Found> = {
  kind: 'readmeabook',
  label: SERVICE,
  description: 'Asks for the audiobook of each approved request, when its title and author match.',
  settings,
  fields: {
    url: { label: 'Server address', type: 'address', placeholder: 'http://192.168.1.20:3030' },
    token: {
      label: 'API token',
      type: 'text',
      secret: true,
      hint: 'It starts with rmab_. Requests will belong to its owner.',
    },
  },

  async test(to) {
    // Its search answers without a token too, so that would prove nothing.
    await requestJson({ ...call(to, '/api/auth/me'), timeoutMs: undefined }, z.object({}));
    return 'ReadMeABook accepted the token.';
  },

  async search(to, words, signal) {
    const { results } = await requestJson(
      call(to, `/api/audiobooks/search?${new URLSearchParams({ q: words, page: '1' })}`, signal),
      z.object({ results: z.array(resultSchema.nullable().catch(null)) }),
    );
    return results
      .filter((result) => result !== null)
      .map(({ asin, isAvailable, isRequested, ...rest }) => ({
        ...rest,
        id: asin,
        isTaken: Boolean(isAvailable || isRequested),
      }));
  },

  async submit(to, { id, title, author, narrator, coverArtUrl }, signal) {
    const json = { audiobook: { asin: id, title, author, narrator, coverArtUrl } };
    const reply = await request({ ...call(to, '/api/requests', signal), json, acceptStatuses: [409] });
    if (reply.status === 409) {
      parseJsonReply(SERVICE, reply, duplicateSchema);
      return 'It already has this book, or a request for it.';
    }
    const made = parseJsonReply(SERVICE, reply, z.object({ request: z.object({ status: z.string() }) })).request;
    return made.status === 'awaiting_approval' ? 'Requested. It waits for approval there too.' : 'Requested.';
  },
};
