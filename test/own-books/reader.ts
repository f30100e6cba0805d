import type { Card, Deck } from '@/contracts/deck';
import type { OwnFacts } from '@/contracts/own-facts';
import type { Entry } from '@/contracts/shelves';
import { fillOwnBooks } from '@/server/core/shelves/write';
import { call } from '../access/world';
import { addReader } from '../database/rows';

interface Options {
  body?: unknown;
  params?: Record<string, string>;
  query?: Record<string, string>;
}

/** Someone with a token, who does everything through the routes. */
export function callerWith(token: string) {
  const ask = (route: string, options: Options = {}) => call(route, { token, ...options });
  async function get(route: string, options?: Options) {
    const { status, body } = await ask(route, options);
    if (status !== 200) throw new Error(`${route}: ${status} ${body?.error}`);
    return body;
  }
  return { ask, get };
}

export async function newReader(options?: Parameters<typeof addReader>[0]) {
  const { id, token } = await addReader(options);
  const { ask, get } = callerWith(token);
  const deck = (): Promise<Deck> => get('GET /api/bookdate/recommendations');
  return {
    id,
    ask,
    get,
    deck,
    /** Resolves to the id of the book, whether the catalogue's or their own. */
    async add(title: string, author: string, status = 'want', facts?: OwnFacts): Promise<string> {
      const entry: Entry = await get('POST /api/shelves', { body: { title, author, status } });
      if (facts) await fillOwnBooks(id, [{ entryId: entry.id, title: entry.title, facts }]);
      return (entry.book ?? entry.ownBook)!.id;
    },
    async wantDeck(preferences: object = {}): Promise<Deck> {
      await get('PATCH /api/bookdate/preferences', { body: { dealFrom: 'want', ...preferences } });
      return deck();
    },
    swipe: (card: Card, action: string, more = {}) =>
      get('POST /api/bookdate/swipe', { body: { recommendationId: card.id, action, ...more } }),
    shelves: async (query = {}): Promise<Entry[]> => (await get('GET /api/shelves', { query })).entries,
    search: async (q: string): Promise<string[]> =>
      (await get('GET /api/books', { query: { q } })).books.map(({ title }: { title: string }) => title),
  };
}

export const titlesIn = ({ recommendations }: Deck): string[] => recommendations.map(({ title }) => title);
