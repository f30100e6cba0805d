// A book date with 50 members, all listening: the time from sending a vote until the last of the other 49 has it.
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_MEMBERS } from '@/contracts/date-terms';
import { createDatabase, TEST_POSTGRES } from '@test/database/create';
import { FollowedDate } from '@test/event-stream';
import { TestServer } from '@test/server';
import { startFullInstall } from './support/full-install';
import { millisecondsFor, percentile, verdict } from './support/timing';

const TARGET_MS = 300;
const READERS = 10;
const HISTORY_LENGTH = 200;
const LONE_VOTES = 100;
const CARDS_IN_A_RUSH = 6;
/** A card's animation and a glance at the next. Nobody who reads the cards goes faster. */
const RUSH_PACE_MS = 2000;

interface Seat {
  server: TestServer;
  token: string;
  screen: FollowedDate;
  voted: Set<string>;
}

async function addReaderWithHistory(server: TestServer): Promise<string> {
  const { id, token } = await server.addReader();
  await server.sql(
    `INSERT INTO shelf_entries (reader_id, book_id, title, author, status, rating)
     SELECT $1, id, title, author, 'read', 4 FROM books ORDER BY hashtext(id || $1) LIMIT $2`,
    [id, HISTORY_LENGTH],
  );
  return token;
}

/** Members are spread over the servers in turn. */
async function fillDate(servers: TestServer[]): Promise<{ path: string; seats: Seat[] }> {
  const hostToken = await addReaderWithHistory(servers[0]!);
  const path = `/api/dates/${(await servers[0]!.api('/api/dates', { token: hostToken, body: {} })).body.code}`;
  const seats: Seat[] = [];
  for (let place = 0; place < MOST_MEMBERS; place++) {
    const server = servers[place % servers.length]!;
    const reader = place === 0 ? hostToken : place < READERS ? await addReaderWithHistory(server) : undefined;
    const joined = await server.api(`${path}/join`, { token: reader, body: { name: `Guest ${place}` } });
    const token: string = reader ?? joined.body.token;
    const events = await fetch(`${server.url}${path}/events`, { headers: { authorization: `Bearer ${token}` } });
    seats.push({ server, token, screen: new FollowedDate(events), voted: new Set() });
  }
  for (const { screen } of seats)
    await screen.until(({ members }) => members.filter((member) => member.isPresent).length === MOST_MEMBERS);
  return { path, seats };
}

async function timeVote(path: string, seats: Seat[], place: number): Promise<number> {
  const { server, token, screen, voted } = seats[place]!;
  const cardId = screen.state.order.find((id) => !voted.has(id))!;
  const count = voted.add(cardId).size;
  const action = (place + count) % 3 ? 'right' : 'left';
  const sent = performance.now();
  const heard = seats.map((seat) => seat.screen.until(({ members }) => members[place]!.swiped >= count));
  const { status, body } = await server.api(`${path}/swipe`, { token, body: { cardId, action } });
  if (status !== 200) throw new Error(body.error);
  return Math.max(...(await Promise.all(heard))) - sent;
}

function row(setUp: string, load: string, times: number[], target?: number): object {
  const [p50, p95, worst] = [0.5, 0.95, 1].map((share) => Math.round(percentile(times, share)));
  return {
    'set-up': setUp,
    load,
    'p50 ms': p50,
    'p95 ms': p95,
    'worst ms': worst,
    target: target ? `p95 < ${target}: ${verdict(p95! < target)}` : '',
  };
}

async function measure(setUp: string, servers: TestServer[]): Promise<object[]> {
  const { path, seats } = await fillDate(servers);
  const [lone, baseline, rush]: [number[], number[], number[]] = [[], [], []];
  for (let vote = 0; vote < LONE_VOTES; vote++) {
    lone.push(await timeVote(path, seats, vote % seats.length));
    baseline.push(await millisecondsFor(() => servers[0]!.api('/api/health')));
  }
  await Promise.all(
    seats.map(async (_, place) => {
      await sleep((place * RUSH_PACE_MS) / seats.length);
      for (let card = 0; card < CARDS_IN_A_RUSH; card++) {
        const [time] = await Promise.all([timeVote(path, seats, place), sleep(RUSH_PACE_MS)]);
        rush.push(time);
      }
    }),
  );
  await Promise.all(seats.map(({ screen }) => screen.close()));
  return [
    row(setUp, 'baseline: a health check', baseline),
    row(setUp, 'one vote at a time', lone, TARGET_MS),
    row(setUp, `all 50 swiping, ${(1000 * seats.length) / RUSH_PACE_MS} votes a second`, rush, TARGET_MS),
  ];
}

const rows: object[] = [];
const embedded = await startFullInstall();
try {
  rows.push(...(await measure('embedded', [embedded])));
} finally {
  await embedded.stop();
}

if (TEST_POSTGRES) {
  const database = await createDatabase('postgres');
  const env = { DATABASE_URL: database.url };
  const servers = [await TestServer.start({ env }), await TestServer.start({ env })];
  try {
    rows.push(...(await measure('Postgres, 2 processes', servers)));
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await database.drop();
  }
} else {
  console.log('BOOKDATE_TEST_POSTGRES is not set, so two processes on one Postgres are not measured.');
}
console.table(rows);
