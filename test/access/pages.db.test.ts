import type { ReactElement } from 'react';
import { expect, it, vi } from 'vitest';
import { createInvitation } from '@/server/platform/auth/invitations';
import { createWorld } from './world';

// Next gives a page its request through these two, which work only inside its server.
const request = vi.hoisted(() => ({ headers: new Headers() }));
vi.mock('next/headers', () => ({ headers: async () => request.headers, cookies: async () => new Map() }));

type Page = (props: { params: Promise<object>; searchParams: Promise<object> }) => Promise<ReactElement> | ReactElement;

const PAGES = new Map(
  Object.entries(import.meta.glob<Page>('/src/app/**/page.tsx', { eager: true, import: 'default' })).map(
    ([file, page]) => [file.replace(/^\/src\/app|\/\(\w+\)|\/page\.tsx$/g, '') || '/', page],
  ),
);

/** A page is shown, is not found, or redirects to a path. */
type Outcome = 'shown' | 404 | `/${string}`;
type Row = [signedOut: Outcome, reader: Outcome, admin: Outcome];

const ANYONE: Row = ['shown', 'shown', 'shown'];
const READERS: Row = ['/sign-in', 'shown', 'shown'];
const ADMIN: Row = ['/sign-in', 404, 'shown'];

const ACCESS: Record<string, Row> = {
  '/': ['/sign-in', '/welcome', '/welcome'],
  '/account': READERS,
  '/admin': ['/sign-in', 404, '/admin/requests'],
  '/admin/backup': ADMIN,
  '/admin/catalogue': ADMIN,
  '/admin/connections': ADMIN,
  '/admin/data': ADMIN,
  '/admin/readers': ADMIN,
  '/admin/requests': ADMIN,
  '/bookdate': READERS,
  '/books/[id]': READERS,
  '/clubs/[code]': [404, 'shown', 404],
  '/dates': READERS,
  // Anyone with the link may see the invitation.
  '/dates/[code]': ANYONE,
  '/join/[token]': ANYONE,
  '/offline': ANYONE,
  '/requests': READERS,
  '/search': READERS,
  '/setup': ['/', '/', '/'],
  '/shelves': READERS,
  '/sign-in': ['shown', '/', '/'],
  '/taste': READERS,
  '/welcome': READERS,
};

/** Calls the page without its layouts: a browser can ask for a page alone, so a layout cannot guard it. */
async function open(path: string, token: string | undefined, params: object): Promise<ReactElement> {
  request.headers = new Headers({ host: 'localhost', ...(token && { authorization: `Bearer ${token}` }) });
  return PAGES.get(path)!({ params: Promise.resolve(params), searchParams: Promise.resolve({}) });
}

/** `redirect` and `notFound` throw errors that say what they are in a digest. */
function outcomeOf(error: Error & { digest?: string }): string | number {
  const [kind, status, target = ''] = error.digest?.split(';') ?? [];
  if (kind === 'NEXT_REDIRECT') return target.split('?')[0];
  if (kind === 'NEXT_HTTP_ERROR_FALLBACK') return Number(status);
  throw error;
}

it('has a row for every page, and a page for every row', () => {
  expect(Object.keys(ACCESS).sort()).toEqual([...PAGES.keys()].sort());
});

it('lets into each page only those in its row', async () => {
  const { tokens, code, clubCode, bookId } = await createWorld();
  const [signedOut, , reader, , admin] = tokens;
  const params = { code, id: bookId, token: (await createInvitation()).token };
  for (const [path, row] of Object.entries(ACCESS)) {
    const outcomes = [];
    for (const token of [signedOut, reader, admin])
      outcomes.push(
        await open(path, token, path.startsWith('/clubs') ? { code: clubCode } : params).then(() => 'shown', outcomeOf),
      );
    expect.soft(outcomes, path).toEqual(row);
  }
});

it('gives a book date’s cards to its members alone', async () => {
  const world = await createWorld();
  const cardId = await world.dateCardId();
  const [signedOut, , host, , admin] = world.tokens;
  const seesCards = [];
  for (const token of [signedOut, host, admin]) {
    const { props } = await open('/dates/[code]', token, { code: world.code });
    seesCards.push(JSON.stringify(props).includes(cardId));
  }
  expect(seesCards).toEqual([false, true, false]);
});
