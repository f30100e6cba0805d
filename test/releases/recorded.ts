import type { TestServer } from '../server';

export const FIXTURES = 'test/fixtures/releases';
export const PASSWORD = 'the password of a fixture';

type Row = Record<string, unknown>;

const only = (rows: Row[], ...fields: string[]) =>
  rows.map((row) => Object.fromEntries(fields.map((field) => [field, row[field]])));

/** What people stored, as the API shows it. Whatever a later engine or catalogue may change is left out. */
export async function whatReadersSee(server: TestServer, { token, code }: { token: string; code: string }) {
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
  };
}
