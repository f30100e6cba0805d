import { z } from 'zod';
import type { Series } from '@/contracts/book';
import { secretText } from '../connector';
import { ConnectorError } from '../connector-error';
import { requestJson, type OutboundRequest } from '../http';
import { withRetry } from '../retry';
import {
  AT_ONCE,
  libraryFields,
  librarySettings,
  MAX_AUTHORS,
  MAX_FIELD_LENGTH,
  MAX_PAGE_BYTES,
  PAGE_RETRY,
  PAGE_TIMEOUT_MS,
  positionOf,
  yearOf,
} from './library';
import type { CallOptions, LibraryConnector, LibraryItem, LibraryUser } from './library';
import { plainText } from './plain-text';

const SERVICE = 'Audiobookshelf';
const PAGE_SIZE = 100;
/** Less than this share of a book, about ten minutes of most, is only a sample. */
const BEGUN = 0.02;

const settings = librarySettings.extend({ apiKey: secretText });
type Account = z.infer<typeof settings>;

const text = z
  .string()
  .transform((whole) => whole.slice(0, MAX_FIELD_LENGTH))
  .catch('');
const itemSchema = z.object({
  id: z.string(),
  isMissing: z.boolean().catch(false),
  media: z.object({
    coverPath: text,
    duration: z.number().catch(0),
    tags: z.array(text).catch([]),
    metadata: z.object({
      title: text,
      authorName: text,
      narratorName: text,
      seriesName: text,
      description: z.string().catch(''),
      isbn: text,
      asin: text,
      language: text,
      publishedYear: z.coerce.string().catch(''),
      genres: z.array(text).catch([]),
      // Only an expanded item has these two.
      authors: z.array(z.object({ name: text })).catch([]),
      series: z.array(z.object({ name: text, sequence: text })).catch([]),
    }),
  }),
});
type Item = z.infer<typeof itemSchema>;

const librariesSchema = z.object({ libraries: z.array(z.object({ id: z.string(), mediaType: text })) });
const pageSchema = z.object({ results: z.array(itemSchema), total: z.number() });
const moment = z
  .number()
  .positive()
  .max(Date.UTC(9999, 0))
  .transform((ms) => new Date(ms))
  .nullable()
  .catch(null);
const meSchema = z.object({
  username: text,
  mediaProgress: z.array(
    z.object({
      libraryItemId: text,
      episodeId: text,
      isFinished: z.boolean().catch(false),
      progress: z.number().catch(0),
      startedAt: moment,
      finishedAt: moment,
    }),
  ),
});

export const audiobookshelf: LibraryConnector<Account> = {
  kind: 'audiobookshelf',
  label: SERVICE,
  description: 'Your audiobooks, with their narrators and lengths.',
  settings,
  fields: {
    url: { label: 'Server address', type: 'address', placeholder: 'http://nas.local:13378' },
    apiKey: {
      label: 'API key',
      type: 'text',
      secret: true,
      hint: 'From Settings, API Keys. Everyone here will see the books that its user can.',
    },
    ...libraryFields,
  },
  test,
  list,
  readUser,
  coverRequest: async (account, itemId) => ({
    ...outbound(account, `/api/items/${encodeURIComponent(itemId)}/cover?width=600&format=jpeg`),
    publicOnly: { exceptOrigins: [new URL(account.url).origin] },
  }),
};

async function* list(account: Account, options: CallOptions = {}): AsyncGenerator<LibraryItem[]> {
  for (const library of await bookLibraries(account, options)) {
    const seen = new Set<string>();
    for (let page = 0, total = 1; seen.size < total; page += 1) {
      const reply = await call(account, itemsPath(library, PAGE_SIZE, page), pageSchema, options);
      const fresh = reply.results.filter(({ id }) => !seen.has(id));
      // A book removed from an earlier page shifts the rest, so that one of them is never seen.
      const hasShrunk = page > 0 && reply.total < total;
      total = reply.total;
      if (hasShrunk || (fresh.length === 0 && seen.size < total)) {
        throw new ConnectorError('bad_reply', `${SERVICE} changed while it was being read.`, { retryable: true });
      }
      for (const { id } of fresh) seen.add(id);
      const present = fresh.filter(({ isMissing }) => !isMissing);
      yield (await withNamesApart(account, present, options)).map((item) => toLibraryItem(account, item));
    }
  }
}

async function test(account: Account): Promise<string> {
  const libraries = await bookLibraries(account, AT_ONCE);
  if (libraries.length === 0) {
    throw new ConnectorError('refused', `${SERVICE} took the key, but its user can see no library of books.`);
  }
  let books = 0;
  for (const library of libraries) books += (await call(account, itemsPath(library, 1, 0), pageSchema, AT_ONCE)).total;
  // Not the number: it counts books whose files are missing, and the card shows what the last sync read.
  return books > 0 ? `Connected to ${SERVICE}.` : `Connected to ${SERVICE}, but no books were found.`;
}

async function readUser(account: Account, apiKey: string, options: CallOptions = {}): Promise<LibraryUser> {
  const { username, mediaProgress } = await call({ ...account, apiKey }, '/api/me', meSchema, options);
  const books = mediaProgress.filter(({ libraryItemId, episodeId }) => libraryItemId && !episodeId);
  return {
    username,
    finished: books.flatMap(({ libraryItemId: key, isFinished, finishedAt }) =>
      isFinished ? { key, finishedAt } : [],
    ),
    begun: books.flatMap(({ libraryItemId: key, isFinished, progress, startedAt }) =>
      !isFinished && progress >= BEGUN ? { key, startedAt } : [],
    ),
  };
}

async function bookLibraries(account: Account, options: CallOptions): Promise<string[]> {
  const { libraries } = await call(account, '/api/libraries', librariesSchema, options);
  return libraries.filter(({ mediaType }) => mediaType === 'book').map(({ id }) => id);
}

function itemsPath(library: string, limit: number, page: number): string {
  return `/api/libraries/${encodeURIComponent(library)}/items?limit=${limit}&page=${page}&sort=addedAt&minified=1`;
}

/** A listing joins authors with commas, and a name may hold one. Items in doubt are fetched again in full. */
async function withNamesApart(account: Account, items: Item[], options: CallOptions): Promise<Item[]> {
  const libraryItemIds = items
    .filter(({ media: { metadata } }) => (metadata.authorName + metadata.seriesName).includes(','))
    .map(({ id }) => id);
  if (libraryItemIds.length === 0) return items;
  const schema = z.object({ libraryItems: z.array(itemSchema) });
  const { libraryItems } = await call(account, '/api/items/batch/get', schema, options, { libraryItemIds });
  return items.map((item) => libraryItems.find(({ id }) => id === item.id) ?? item);
}

function toLibraryItem(account: Account, { id, media }: Item): LibraryItem {
  const { metadata } = media;
  return {
    key: id,
    title: metadata.title.replace(/ ?[([](un)?abridged[)\]]/i, ''),
    authors:
      metadata.authors.length > 0
        ? metadata.authors.slice(0, MAX_AUTHORS).map(({ name }) => name)
        : [metadata.authorName],
    subjects: [...metadata.genres, ...media.tags],
    year: yearOf(metadata.publishedYear),
    language: metadata.language,
    description: plainText(metadata.description),
    series: seriesOf(metadata),
    isbn: metadata.isbn,
    asin: metadata.asin,
    narrator: metadata.narratorName,
    durationMinutes: media.duration > 0 ? Math.ceil(media.duration / 60) : undefined,
    link: `${account.url}/item/${encodeURIComponent(id)}`,
    cover: media.coverPath ? id : undefined,
  };
}

/** Of several, the first in which it has a number. The others tend to be a shared world or a publisher's line. */
function seriesOf({ series, seriesName }: Item['media']['metadata']): Series | undefined {
  const [name = '', sequence] = seriesName.split(/ #(?=[^#]*$)/);
  const places = (series.length > 0 ? series : [{ name, sequence }]).flatMap(({ name, sequence }) =>
    name ? { name, position: positionOf(sequence) } : [],
  );
  return places.find(({ position }) => position !== null) ?? places[0];
}

function outbound(account: Account, path: string): OutboundRequest {
  return { service: SERVICE, url: account.url + path, headers: { authorization: `Bearer ${account.apiKey}` } };
}

function call<Shape>(
  account: Account,
  path: string,
  schema: z.ZodType<Shape>,
  { signal, timeoutMs = PAGE_TIMEOUT_MS, retry = PAGE_RETRY }: CallOptions,
  json?: object,
): Promise<Shape> {
  const request = { ...outbound(account, path), json, signal, timeoutMs, maxBytes: MAX_PAGE_BYTES };
  return withRetry(() => requestJson(request, schema), retry, signal);
}
