import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, inject, it } from 'vitest';
import { mergeBooks } from '@/server/core/sources/merge';
import { removeReader } from '@/server/features/readers/manage';
import { connection, db, transaction } from '@/server/platform/db/client';
import { failureResponse } from '@/server/platform/http/failure';
import { call } from './access/world';
import { emptyDatabase } from './database/empty';
import { addBooks, addReader } from './database/rows';

const PROPER = [200, 401, 404, 409, 503];

/** A reader who is dealt `doomed`, alone and in a date, and another book that it can be merged into. */
async function createScene() {
  await emptyDatabase();
  await addBooks(6);
  const reader = await addReader();
  const ask = (route: string, body?: unknown, params = {}) =>
    call(route, { token: reader.token, body, params: { code, ...params } });
  let code = '';
  code = (await ask('POST /api/dates', {})).body.code;
  const [card, other] = (await ask('GET /api/bookdate/recommendations')).body.recommendations;
  const { bookId: doomed } = await db().recommendation.findUniqueOrThrow({ where: { id: card.id } });
  const { bookId: kept } = await db().recommendation.findUniqueOrThrow({ where: { id: other.id } });
  const swipe = (action: string) => ask('POST /api/bookdate/swipe', { recommendationId: card.id, action });
  const { cards } = (await ask('GET /api/dates/[code]')).body;
  const cardId = cards.find(({ bookId }: { bookId: string }) => bookId === doomed).id;
  const history = `Title,Author\n${card.title},${card.author}\nLow Tide,Someone`;
  return { reader, ask, swipe, doomed, kept, cardId, history };
}

type Scene = Awaited<ReturnType<typeof createScene>>;
type Act = () => ReturnType<typeof call>;

/** Each prepares what it needs, and gives the request that is to race. */
const ACTS: Record<string, (scene: Scene) => Act | Promise<Act>> = {
  'a deck': (s) => () => s.ask('GET /api/bookdate/recommendations'),
  'a new round': (s) => () => s.ask('POST /api/bookdate/generate', {}),
  'a swipe': (s) => () => s.swipe('right'),
  'an undo': (s) => s.swipe('right').then(() => () => s.ask('POST /api/bookdate/swipe/undo', {})),
  'a changed decision': async (s) => {
    const id = (await s.swipe('left')).body.swipeId;
    return () => s.ask('PATCH /api/bookdate/swipe/[id]', { action: 'right' }, { id });
  },
  'a request': (s) => () => s.ask('POST /api/requests', { bookId: s.doomed }),
  'a cancelled request': async (s) => {
    const { id } = (await s.ask('POST /api/requests', { bookId: s.doomed })).body;
    return () => s.ask('DELETE /api/requests/[id]', undefined, { id });
  },
  'a shelving': (s) => () => s.ask('POST /api/shelves', { bookId: s.doomed, status: 'read' }),
  'a fixed match': async (s) => {
    const { id } = (await s.ask('POST /api/shelves', { bookId: s.kept, status: 'read' })).body;
    return () => s.ask('PATCH /api/shelves/[id]', { bookId: s.doomed }, { id });
  },
  'an import': (s) => () => s.ask('POST /api/imports', s.history),
  'an undone import': async (s) => {
    const { id } = (await s.ask('POST /api/imports', s.history)).body;
    return () => s.ask('DELETE /api/imports/[id]', undefined, { id });
  },
  'a wish': (s) => () => s.ask('PUT /api/bookdate/preferences', { customPrompt: 'short' }),
  'a new token': (s) => () => s.ask('POST /api/account/tokens', { name: 'Spare' }),
  'a new date': (s) => () => s.ask('POST /api/dates', {}),
  'a vote': (s) => () => s.ask('POST /api/dates/[code]/swipe', { cardId: s.cardId, action: 'up' }),
  'a nomination': (s) => () => s.ask('POST /api/dates/[code]/nominations', { bookId: s.doomed }),
  'a winner': (s) => () => s.ask('POST /api/dates/[code]/winner', { cardId: s.cardId }),
};

const UPHEAVALS: Record<string, (scene: Scene) => Promise<void>> = {
  'a merge': ({ doomed, kept }) => mergeBooks({ duplicateId: doomed, keptId: kept }),
  'the deletion of the account': ({ reader }) => removeReader(reader.id),
};

async function isAnyoneWaiting(): Promise<boolean> {
  const { rowCount } = await connection().pool.query(
    `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
  );
  return Boolean(rowCount);
}

/** The request reads the world as it was, and the upheaval commits once the request is waiting for it. */
async function overtaken(act: Act, upheaval: () => Promise<void>) {
  const [begun, mayCommit] = [gate(), gate()];
  const committed = transaction(() =>
    upheaval()
      .then(begun.open)
      .then(() => mayCommit.opened),
  );
  await Promise.race([begun.opened, committed]);
  let isAnswered = false;
  const answer = act().finally(() => (isAnswered = true));
  while (!isAnswered && !(await isAnyoneWaiting())) await sleep(5);
  mayCommit.open();
  await committed;
  return answer;
}

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

describe.each(Object.entries(UPHEAVALS))('during %s', (_, upheaval) => {
  // The embedded database has one session, so there an open transaction cannot be overtaken.
  it.skipIf(inject('databaseKind') === 'embedded')('a request that is overtaken answers properly', async () => {
    for (const [name, prepare] of Object.entries(ACTS)) {
      const scene = await createScene();
      const { status } = await overtaken(await prepare(scene), () => upheaval(scene));
      expect.soft(PROPER, name).toContain(status);
    }
  });

  it('a request that is a step ahead of it answers properly', async () => {
    for (const [index, [name, prepare]] of Object.entries(ACTS).entries()) {
      const scene = await createScene();
      const act = await prepare(scene);
      const upheaved = sleep((index * 7) % 20)
        .then(() => upheaval(scene))
        .then(() => Response.json({}), failureResponse);
      for (const { status } of await Promise.all([act(), upheaved])) expect.soft(PROPER, name).toContain(status);
    }
  });
});
