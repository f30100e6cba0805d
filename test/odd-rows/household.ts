/** An install with a row in every table, and a round of everything that its people do. */
import { retrain } from '@/server/core/recommender/retrain';
import { loadSource } from '@/server/core/sources/loading/load-source';
import { addConnection } from '@/server/platform/connections/manage';
import { db } from '@/server/platform/db/client';
import { call, HANDLERS } from '../access/world';
import { addReader } from '../database/rows';
import { SIGNING_SECRET } from '../fake-outgoing';

const HISTORY = `Title,Author,ISBN13,My Rating,Date Read,Bookshelves,Exclusive Shelf,Additional Authors,Original Publication Year,Book Id
Unheard Of,Nobody,9780141439518,4,2024/03/09,beach,read,Somebody,1999,7`;

const RULES = { max_pages: 900, exclude_tags: ['horror'], years: { from: 1900 }, languages: ['en'], hidden_gems: true };

const BOOKS = Array.from({ length: 12 }, (_, at) => ({
  key: `book-${at}`,
  title: `Salt Road ${at}`,
  author: `Ida Venn${at}`,
  ...{ year: 2001, pages: 300, language: 'en', tags: ['fantasy'], description: 'A road.', rating: 4, popularity: 0.5 },
  series: { name: `Tides ${at}`, position: 1 },
  identifiers: { goodreads: [String(100 + at)] },
  aliases: [{ title: `Sea Lane ${at}`, author: 'I. Venn' }],
}));

export async function createHousehold(url: string) {
  const { bookIds } = await loadSource({ id: 'starter', books: BOOKS });
  const [bookId, otherBookId] = [...bookIds.values()] as [string, string];
  const [admin, reader] = [await addReader({ isAdmin: true }), await addReader()];
  const params = { code: '', id: bookId };
  async function make(route: string, body?: unknown, token = reader.token) {
    const reply = await call(route, { token, params, body });
    if (reply.status !== 200) throw new Error(`${route}: ${reply.body.error}`);
    return reply.body;
  }

  const { id: connectionId } = await addConnection({ kind: 'webhook', settings: { url, secret: SIGNING_SECRET } });
  const leanings = { 'tag:fantasy': 'more' };
  await make('PUT /api/bookdate/preferences', { rules: RULES, leanings, favoriteBookIds: [otherBookId] });
  const { id: importId } = await make('POST /api/imports', HISTORY);
  await db().import.update({
    where: { id: importId },
    data: { previousPreferences: await db().preferences.findFirstOrThrow() },
  });
  await make(
    'PATCH /api/admin/requests/settings',
    { links: [{ label: 'Shop', url: 'https://shop.example/{isbn}' }] },
    admin.token,
  );
  await make('POST /api/admin/invitations', {}, admin.token);

  // A reject of a requested book keeps the entry, the request and the place in Up next that it replaced.
  const [card, next] = (await make('GET /api/bookdate/recommendations')).recommendations;
  await make('POST /api/requests', { bookId: next.bookId });
  await make('POST /api/requests', { bookId: card.bookId });
  const wanted: { id: string }[] = (await make('GET /api/shelves')).entries.filter(({ status }) => status === 'want');
  await make('PUT /api/up-next', { entryIds: wanted.map(({ id }) => id) });
  await make('POST /api/bookdate/swipe', { recommendationId: card.id, action: 'left' });

  params.code = (await make('POST /api/dates', { rules: RULES }, admin.token)).code;
  await make('POST /api/dates/[code]/join', {});
  const guest: string = (await make('POST /api/dates/[code]/join', { name: 'Guest' }, '')).token;
  const cardId = (await make('GET /api/dates/[code]')).cards[0].id;
  await make('POST /api/dates/[code]/swipe', { cardId, action: 'right', markedAsKnown: true, rating: 4 });
  const { id: clubId, code: clubCode, members } = await db().club.findFirstOrThrow({ include: { members: true } });
  const ratings = { create: { clubMemberId: members[0]!.id, stars: 4 } };
  await db().clubBook.create({ data: { clubId, bookId: otherBookId, meetingAt: new Date(), ratings } });
  await retrain();

  const hit = [{ rule: 'max_pages', message: 'Short', warning: false, moment: 'top' }];
  await db().recommendation.updateMany({ data: { ruleHits: hit } });
  await db().dateCard.updateMany({ data: { ruleHits: hit } });
  const [readerId, soon] = [reader.id, new Date(Date.now() + 3_600_000)];
  await db().catalogueSource.create({
    data: { id: 'goodbooks', task: { state: 'failed', message: 'No.', fraction: 0 } },
  });
  await db().catalogueSource.create({ data: { id: 'list:1', name: 'A list', fingerprint: 'print' } });
  await db().holding.create({ data: { bookId: otherBookId, library: 'Hall', url: 'https://hall.example' } });
  await db().librarySync.create({ data: { source: 'library:hall', connectionId } });
  await db().libraryLink.create({ data: { readerId, connectionId, secret: 'lost', username: 'me' } });
  await db().wishState.create({ data: { readerId } });
  await db().suggestion.create({ data: { readerId, bookId, wish: '' } });
  await db().removedEntry.create({ data: { readerId, title: 'Gone', author: 'Ida Venn', status: 'want' } });
  await db().spentRequest.create({ data: { readerId } });
  await db().openLibraryLookup.create({ data: { key: 'a/b', dueAt: soon } });
  await db().openLibraryTurn.create({ data: { nextAt: soon } });
  await db().catalogueLoad.create({ data: { id: 'load', holder: 'gone', seenAt: new Date(0) } });
  await db().session.create({ data: { token: 'token', userId: readerId, expiresAt: soon } });
  await db().account.create({ data: { accountId: readerId, providerId: 'credential', userId: readerId } });
  await db().verification.create({ data: { identifier: 'a', value: 'b', expiresAt: soon } });
  await db().repair.create({ data: { tableName: 'books', rowKey: 'id = 1', columnName: 'tags', cause: 'odd' } });
  return { admin, reader, guest, params, clubCode, importId };
}

export type Household = Awaited<ReturnType<typeof createHousehold>>;

const READS = {
  reader: `bookdate/recommendations bookdate/preferences bookdate/swipe shelves shelves/counts taste books books/[id] export
    export?format=csv books?q=salt requests requests/news requests/books/[id] imports dates account account/tokens
    account/libraries account/suggestions onboarding/wall dates/[code] up-next shelves/contenders`,
  admin: `bookdate/recommendations admin/requests admin/requests/settings admin/readers admin/invitations admin/guests
    admin/catalogue admin/catalogue/books admin/catalogue/lists admin/connections admin/deliveries admin/odd-rows`,
  guest: 'dates/[code] clubs/[code]',
};

/** Resolves to a line for each answer that is a failure, or is not what its route promises. */
export async function useEverything(
  { admin, reader, guest, params, clubCode, importId }: Household,
  mayRefuse = false,
): Promise<string[]> {
  const failures: string[] = [];
  async function ask(token: string, route: string, options: { body?: object; id?: string } = {}) {
    const [name, search] = route.split('?') as [string, string?];
    const query = Object.fromEntries(new URLSearchParams(search));
    const { status, body, response } = await call(name, {
      token,
      query,
      body: options.body,
      params: { ...params, ...(name.includes('/clubs/') && { code: clubCode }), id: options.id ?? params.id },
    });
    await response.arrayBuffer();
    const unfit = status === 200 && HANDLERS.get(name)!.spec.reply?.safeParse(body).error?.message;
    if (unfit || status >= (mayRefuse ? 500 : 400)) failures.push(`${route}: ${status} ${unfit || body.error}`);
    return body;
  }

  const tokens = { reader: reader.token, admin: admin.token, guest };
  for (const [who, paths] of Object.entries(READS))
    for (const path of paths.split(/\s+/)) await ask(tokens[who as keyof typeof tokens], `GET /api/${path}`);

  await ask(reader.token, 'POST /api/bookdate/swipe/undo', { body: {} });
  const [card] = (await ask(reader.token, 'GET /api/bookdate/recommendations')).recommendations ?? [];
  if (card)
    await ask(reader.token, 'POST /api/bookdate/swipe', { body: { recommendationId: card.id, action: 'right' } });
  await ask(reader.token, 'POST /api/dates/[code]/swipe/undo', { body: {} });
  const [dateCard] = (await ask(guest, 'GET /api/dates/[code]')).cards ?? [];
  if (dateCard) await ask(guest, 'POST /api/dates/[code]/swipe', { body: { cardId: dateCard.id, action: 'right' } });
  await ask(reader.token, 'DELETE /api/imports/[id]', { id: importId });
  await ask(reader.token, 'PATCH /api/bookdate/preferences', { body: { rules: { max_pages: 500 } } });
  await ask(admin.token, 'POST /api/admin/catalogue/books/[id]/revert');
  return failures;
}
