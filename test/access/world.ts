import type { RouteModule } from '@/server/api/openapi';
import { db } from '@/server/platform/db/client';
import { callRoute } from '../call-route';
import { addBooks, addReader } from '../database/rows';

const FILES = import.meta.glob<RouteModule>(['/src/app/api/**/route.ts', '!/src/app/api/*unknown*/route.ts'], {
  eager: true,
});

/** Every handler in the app, keyed like `GET /api/books`. */
export const HANDLERS = new Map(
  Object.entries(FILES).flatMap(([file, module]) =>
    Object.entries(module)
      .filter(([name]) => /^[A-Z]+$/.test(name))
      .map(
        ([method, handler]) => [`${method} ${file.slice('/src/app'.length, -'/route.ts'.length)}`, handler] as const,
      ),
  ),
);

export function call(route: string, options: Parameters<typeof callRoute>[1]) {
  return callRoute(HANDLERS.get(route)!, { method: route.split(' ')[0], ...options });
}

/** Three readers and a guest, and ways to make things that belong to the first reader. */
export async function createWorld() {
  const bookId = (await addBooks(4))[0].id;
  const [reader, another, admin] = [await addReader(), await addReader(), await addReader({ isAdmin: true })];
  const params = { code: '' };
  async function make(route: string, body?: unknown, token: string | undefined = reader.token) {
    const reply = await call(route, { token, params, body });
    if (reply.status !== 200) throw new Error(`${route}: ${reply.body.error}`);
    return reply.body;
  }

  params.code = (await make('POST /api/dates', {})).code;
  const join = async (name: string): Promise<string> => (await make('POST /api/dates/[code]/join', { name }, '')).token;
  const guest = await join('Guest');
  const date = () => make('GET /api/dates/[code]');
  const club = async () =>
    (await call('GET /api/clubs/[code]', { token: reader.token, params: { code: (await date()).date.clubCode } })).body;
  const cardId = async (): Promise<string> => (await make('GET /api/bookdate/recommendations')).recommendations[0].id;

  return {
    tokens: [undefined, guest, reader.token, another.token, admin.token],
    code: params.code,
    bookId,
    cardId,
    tokenId: async () => (await make('POST /api/account/tokens', { name: 'Spare' })).id,
    swipeId: async () =>
      (await make('POST /api/bookdate/swipe', { recommendationId: await cardId(), action: 'left' })).swipeId,
    importId: async () => (await make('POST /api/imports', 'Title,Author\nLow Tide,Someone')).id,
    requestId: async () => (await make('POST /api/requests', { bookId })).id,
    async entryId(status = 'read') {
      await make('POST /api/shelves', { bookId, status });
      return (await make('GET /api/shelves')).entries[0].id;
    },
    dateCardId: async () => (await date()).cards[0].id,
    async otherGuestId() {
      await join('Other guest');
      return (await date()).members.find(({ name }: { name: string }) => name === 'Other guest').id;
    },
    async nominationId() {
      await make('POST /api/dates/[code]/nominations', { bookId });
      return (await date()).cards.find((card: { bookId: string }) => card.bookId === bookId).id;
    },
    async vote() {
      const vote = { cardId: (await date()).cards[0].id, action: 'up' };
      for (const token of [guest, reader.token]) await make('POST /api/dates/[code]/swipe', vote, token);
    },
    clubCode: (await date()).date.clubCode as string,
    async clubGuestId() {
      await join('Other guest');
      return (await club()).members.at(-1).id;
    },
    /** The club's book, with a meeting. `isOrphan` deletes the date that it won. */
    async clubBookId(isOrphan = false) {
      await make('POST /api/dates/[code]/winner', { cardId: (await date()).cards[0].id });
      const { id } = (await club()).books[0];
      await db().clubBook.update({ where: { id }, data: { meetingAt: new Date(), ...(isOrphan && { dateId: null }) } });
      return id;
    },
    closeDate: () => make('PATCH /api/dates/[code]', { closed: true }),
    letGuestsBecomeReaders: () => make('PUT /api/admin/guests', { mayBecomeReaders: true }, admin.token),
  };
}

export type World = Awaited<ReturnType<typeof createWorld>>;
