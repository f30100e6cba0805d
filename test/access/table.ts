import type { World } from './world';

/** In the order of the columns below. The reader owns everything in the world, and hosts the guest's book date. */
export const CALLERS = ['anonymous', 'guest', 'reader', 'another reader', 'admin'] as const;

/** `in` is any answer from behind the door, even that the input is wrong. `yes` is success. */
export type Answer = 'in' | 'yes' | 401 | 403 | 404 | 409;

const ANYONE: Answer[] = ['in', 'in', 'in', 'in', 'in'];
const READERS: Answer[] = [401, 401, 'in', 'in', 'in'];
const OWNER: Answer[] = [401, 401, 'yes', 404, 404];
const ADMIN: Answer[] = [401, 401, 403, 403, 'in'];
const MEMBERS: Answer[] = [401, 'yes', 'yes', 404, 404];
const HOST: Answer[] = [401, 403, 'yes', 404, 404];
const GUEST: Answer[] = [401, 'yes', 409, 404, 404];

interface Call {
  id?: Promise<string>;
  body?: object;
  query?: Record<string, string>;
}

const undoBody = async (world: World) => ({ body: { swipeId: await world.swipeId() } });

export const ACCESS: Record<string, [Answer[], ((world: World) => Call | Promise<Call>)?]> = {
  'DELETE /api/account': [READERS],
  'GET /api/account': [READERS],
  'GET /api/account/libraries': [READERS],
  'DELETE /api/account/libraries/[id]': [READERS],
  'PUT /api/account/libraries/[id]': [READERS],
  'PUT /api/account/password': [READERS],
  'GET /api/account/suggestions': [READERS],
  'POST /api/account/suggestions': [READERS],
  'PUT /api/account/suggestions': [READERS],
  'GET /api/account/tokens': [READERS],
  'POST /api/account/tokens': [READERS],
  'DELETE /api/account/tokens/[id]': [OWNER, (world) => ({ id: world.tokenId() })],
  'GET /api/admin/backup': [ADMIN],
  'GET /api/admin/backups/[name]': [ADMIN],
  'POST /api/admin/backups/[name]': [ADMIN],
  'GET /api/admin/catalogue': [ADMIN],
  'GET /api/admin/catalogue/books': [ADMIN],
  'PATCH /api/admin/catalogue/books/[id]': [ADMIN],
  'POST /api/admin/catalogue/books/[id]/merge': [ADMIN],
  'POST /api/admin/catalogue/books/[id]/revert': [ADMIN],
  'PATCH /api/admin/catalogue/lookups': [ADMIN],
  'POST /api/admin/catalogue/downloads': [ADMIN],
  'GET /api/admin/catalogue/lists': [ADMIN],
  'POST /api/admin/catalogue/lists': [ADMIN],
  'DELETE /api/admin/catalogue/lists/[id]': [ADMIN],
  'GET /api/admin/connections': [ADMIN],
  'POST /api/admin/connections': [ADMIN],
  'DELETE /api/admin/connections/[id]': [ADMIN],
  'PATCH /api/admin/connections/[id]': [ADMIN],
  'GET /api/admin/connections/[id]/sync': [ADMIN],
  'POST /api/admin/connections/[id]/sync': [ADMIN],
  'POST /api/admin/connections/[id]/test': [ADMIN],
  'GET /api/admin/deliveries': [ADMIN],
  'POST /api/admin/deliveries/[id]/retry': [ADMIN],
  'POST /api/admin/deliveries/retry': [ADMIN],
  'GET /api/admin/guests': [ADMIN],
  'PUT /api/admin/guests': [ADMIN],
  'GET /api/admin/invitations': [ADMIN],
  'POST /api/admin/invitations': [ADMIN],
  'DELETE /api/admin/invitations/[id]': [ADMIN],
  'GET /api/admin/odd-rows': [ADMIN],
  'GET /api/admin/readers': [ADMIN],
  'POST /api/admin/readers': [ADMIN],
  'DELETE /api/admin/readers/[id]': [ADMIN],
  'PATCH /api/admin/readers/[id]': [ADMIN],
  'PUT /api/admin/readers/[id]/password': [ADMIN],
  'DELETE /api/admin/repairs': [ADMIN],
  'DELETE /api/admin/repairs/[id]': [ADMIN],
  'GET /api/admin/requests': [ADMIN],
  'PATCH /api/admin/requests': [ADMIN],
  'GET /api/admin/requests/settings': [ADMIN],
  'PATCH /api/admin/requests/settings': [ADMIN],
  'POST /api/admin/restore': [ADMIN],
  'POST /api/admin/training': [ADMIN],
  'POST /api/auth/sign-in': [ANYONE],
  'POST /api/auth/sign-out': [ANYONE],
  'POST /api/auth/sign-up': [ANYONE],
  'POST /api/bookdate/generate': [READERS],
  'GET /api/bookdate/preferences': [READERS],
  'PATCH /api/bookdate/preferences': [READERS],
  'PUT /api/bookdate/preferences': [READERS],
  'GET /api/bookdate/recommendations': [READERS],
  'GET /api/bookdate/wish': [READERS],
  'GET /api/bookdate/wish/ideas': [READERS],
  'GET /api/bookdate/swipe': [READERS],
  'POST /api/bookdate/swipe': [
    OWNER,
    async (world) => ({ body: { recommendationId: await world.cardId(), action: 'up' } }),
  ],
  'PATCH /api/bookdate/swipe/[id]': [OWNER, (world) => ({ id: world.swipeId(), body: { action: 'up' } })],
  'POST /api/bookdate/swipe/undo': [OWNER, undoBody],
  'POST /api/bookdate/undo': [OWNER, undoBody],
  'GET /api/books': [READERS],
  'GET /api/books/[id]': [READERS],
  'GET /api/covers/[bookId]': [READERS],
  'GET /api/dates': [READERS],
  'POST /api/dates': [READERS],
  'DELETE /api/dates/[code]': [HOST],
  'GET /api/dates/[code]': [MEMBERS],
  'PATCH /api/dates/[code]': [HOST],
  'POST /api/dates/[code]/account': [
    GUEST,
    (world) => world.letGuestsBecomeReaders().then(() => ({ body: { name: 'New', password: 'a long password' } })),
  ],
  'GET /api/dates/[code]/books': [MEMBERS, () => ({ query: { q: 'title' } })],
  'GET /api/dates/[code]/covers/[id]': [[401, 'in', 'in', 404, 404]],
  'GET /api/dates/[code]/events': [MEMBERS],
  'PUT /api/dates/[code]/favourites': [MEMBERS, () => ({ body: { favoriteBookIds: [] } })],
  'POST /api/dates/[code]/join': [ANYONE],
  'DELETE /api/dates/[code]/members/[id]': [HOST, (world) => ({ id: world.otherGuestId() })],
  'POST /api/dates/[code]/next': [HOST, (world) => world.closeDate().then(() => ({}))],
  'POST /api/dates/[code]/nominations': [MEMBERS, (world) => ({ body: { bookId: world.bookId } })],
  'DELETE /api/dates/[code]/nominations/[id]': [HOST, (world) => ({ id: world.nominationId() })],
  'POST /api/dates/[code]/swipe': [
    MEMBERS,
    async (world) => ({ body: { cardId: await world.dateCardId(), action: 'up' } }),
  ],
  'POST /api/dates/[code]/swipe/undo': [MEMBERS, (world) => world.vote().then(() => ({}))],
  'GET /api/dates/[code]/wall': [MEMBERS],
  'POST /api/dates/[code]/winner': [HOST, async (world) => ({ body: { cardId: await world.dateCardId() } })],
  'GET /api/export': [READERS],
  'GET /api/health': [ANYONE],
  'GET /api/imports': [READERS],
  'POST /api/imports': [READERS],
  'DELETE /api/imports/[id]': [OWNER, (world) => ({ id: world.importId() })],
  'GET /api/onboarding/wall': [READERS],
  'GET /api/openapi.json': [ANYONE],
  'GET /api/openlibrary/works': [READERS],
  'POST /api/openlibrary/works': [READERS],
  'GET /api/requests': [READERS],
  'POST /api/requests': [READERS],
  'DELETE /api/requests/[id]': [OWNER, (world) => ({ id: world.requestId() })],
  'GET /api/requests/books/[id]': [READERS],
  'GET /api/requests/news': [READERS],
  'POST /api/requests/news': [READERS],
  'GET /api/share-link': [READERS],
  'GET /api/shelves': [READERS],
  'POST /api/shelves': [READERS],
  'DELETE /api/shelves/[id]': [OWNER, (world) => ({ id: world.entryId() })],
  'PATCH /api/shelves/[id]': [OWNER, (world) => ({ id: world.entryId(), body: { rating: 3 } })],
  'GET /api/shelves/counts': [READERS],
  'GET /api/taste': [READERS],
  'PATCH /api/taste/leanings': [READERS],
};
