import type { TestServer } from '../server';

export const FIXTURES = 'test/fixtures/releases';
export const PASSWORD = 'the password of a fixture';

type Row = Record<string, unknown>;

/** 1.0.0 recorded no guest's token. */
interface Keys {
  token: string;
  code: string;
  guestToken?: string;
}

const only = (rows: Row[], ...fields: string[]) =>
  rows.map((row) => Object.fromEntries(fields.map((field) => [field, row[field]])));

/** What people stored, as the API shows it. Whatever a later engine or catalogue may change is left out. */
export async function whatReadersSee(server: TestServer, { token, code, guestToken }: Keys) {
  const get = async (route: string) => (await server.api(route, { token })).body;
  const date = await get(`/api/dates/${code}`);
  const { rules, leanings } = await get('/api/bookdate/preferences');
  return {
    admin: (await server.api('/api/auth/sign-in', { body: { name: 'Admin', password: PASSWORD } })).body.reader,
    preferences: { rules, leanings },
    pile: only((await get('/api/bookdate/recommendations')).round.swiped, 'swipeId', 'action', 'markedAsKnown'),
    shelves: only((await get('/api/shelves')).entries, 'bookId', 'status', 'rating', 'dateRead', 'review'),
    requests: only((await get('/api/requests')).requests, 'id', 'status'),
    date: { members: only(date.members, 'name'), matches: only(date.matches, 'id') },
    ...(guestToken && (await whatCameWithClubs(server, token, guestToken, date.date.clubCode))),
  };
}

/** What can be stored from 1.1.0 on. */
async function whatCameWithClubs(server: TestServer, token: string, guestToken: string, clubCode: string) {
  const get = async (route: string, as = token) => (await server.api(route, { token: as })).body;
  const club = await get(`/api/clubs/${clubCode}`, guestToken);
  const latest = await get(`/api/dates/${club.dates[0].code}`, guestToken);
  const { entries } = await get('/api/shelves');
  return {
    upNext: only((await get('/api/up-next')).entries, 'title'),
    started: only(entries, 'title', 'dateStarted'),
    ownBooks: entries.flatMap(({ ownBook }) => (ownBook ? only([ownBook], 'id', 'title', 'pages') : [])),
    intents: only((await get('/api/bookdate/swipe')).swipes, 'intent'),
    club: {
      members: only(club.members, 'name', 'isGuest'),
      books: club.books.map(({ book, meeting, ratings }) => ({ id: book.id, meeting, ratings })),
      latest: { ...only([latest.date], 'customPrompt', 'nearMisses')[0], members: only(latest.members, 'late') },
    },
  };
}

/** The shelves that a new reader has once they have imported one of a release's exports. */
export async function shelvesFrom(server: TestServer, exported: Buffer) {
  const { token } = await server.addReader();
  await server.api('/api/imports', { token, body: exported });
  const { entries } = (await server.api('/api/shelves', { token })).body;
  return only(entries, 'title', 'status', 'rating', 'dateRead', 'review').sort((a, b) =>
    a.title! < b.title! ? -1 : 1,
  );
}
