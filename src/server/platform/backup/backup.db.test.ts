import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, inject, it, onTestFinished, vi } from 'vitest';
import { prepareDatabase } from '@/server/boot/open-database';
import { loadDeck } from '@/server/features/deck/load-deck';
import { swipeCard } from '@/server/features/deck/swipe';
import { undoSwipe } from '@/server/features/deck/undo';
import {
  createInvitation,
  isOpenInvitation,
  listInvitations,
  spendInvitation,
} from '@/server/platform/auth/invitations';
import { clearCaches } from '@/server/platform/config/per-process';
import { connect, connection, db, disconnect } from '@/server/platform/db/client';
import { readMigrations } from '@/server/platform/db/migrate';
import { enqueue } from '@/server/platform/jobs/enqueue';
import { createWorld } from '@test/access/world';
import { createDatabase, TEST_POSTGRES } from '@test/database/create';
import { emptyDatabase } from '@test/database/empty';
import { runQueued } from '@test/database/jobs';
import { addBooks, addReader } from '@test/database/rows';
import { temporaryFolder } from '@test/server';
import { listAutomaticBackups, pruneAutomaticBackups, removeLeftovers, takeAutomaticBackup } from './automatic';
import { createBackup } from './create';
import { dailyBackupJob } from './jobs';
import { scratchName } from './leftovers';
import { ownedTables, TABLES_AFTER } from './owned-tables';
import { restoreBackup } from './restore';
import { withSnapshot } from './snapshot';

const AWKWARD = 'A "title"\\ with\nlines\u2028and 三体 😀';

let folder: string;
let file: string;
let readerId: string;

async function swipeTop(action: 'left' | 'right') {
  const [top] = (await loadDeck(readerId)).recommendations;
  return swipeCard(readerId, { recommendationId: top.id, action });
}

/** Every table's rows, read with none of the backup's code. A restore renews the catalogue's epoch. */
async function contents() {
  const { pool } = connection();
  const { rows: tables } = await pool.query(
    `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'`,
  );
  const dump: Record<string, string[]> = {};
  for (const { tablename } of tables) {
    const columns = tablename === 'catalogue_state' ? 'id, revision' : '*';
    const { rows } = await pool.query(`SELECT ${columns} FROM "${tablename}"`);
    dump[tablename] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return dump;
}

function rewrite(backup: string, change: (text: string) => string) {
  writeFileSync(backup, gzipSync(change(gunzipSync(readFileSync(backup)).toString())));
}

const scratchRelations = () => db().$queryRaw`
  SELECT nspname FROM pg_namespace WHERE nspname LIKE 'bookdate_scratch%'
  UNION SELECT relname FROM pg_class WHERE relname LIKE 'bookdate_scratch%'`;

async function onAnotherDatabase(kind: 'embedded' | 'postgres', work: () => Promise<void>) {
  const other = await createDatabase(kind);
  await disconnect();
  connect(other.url);
  clearCaches();
  try {
    await prepareDatabase();
    await work();
  } finally {
    await disconnect();
    await other.drop();
    connect(inject('databaseUrl'));
  }
}

beforeEach(async () => {
  folder = temporaryFolder();
  vi.stubEnv('BOOKDATE_DATA', folder);
  file = path.join(folder, 'test.bookdate');
  await addBooks(30, (index) => ({ description: AWKWARD, rating: 4 + 1 / (index + 3), tags: ['fantasy'] }));
  readerId = (await addReader()).id;
  await swipeTop('left');
  await swipeTop('right');
  await createBackup(file);
});

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

it('brings back every row, the queued jobs and a deck that still works', async () => {
  const world = await createWorld();
  await world.importId();
  await world.requestId();
  await world.vote();
  await world.letGuestsBecomeReaders();
  await enqueue(dailyBackupJob, {});
  const [deck, before] = [await loadDeck(readerId), await contents()];
  await createBackup(file);
  await emptyDatabase();
  await addBooks(1);

  await restoreBackup(file);
  // Sign-ins stay with the running install.
  const settings = before.settings.filter((row) => !row.includes('session-secret'));
  expect(await contents()).toEqual({ ...before, settings, sessions: [], attempts: [], invitations: [] });
  expect(before.books.join()).toContain(JSON.stringify(AWKWARD));
  expect(await loadDeck(readerId)).toEqual(deck);
  expect(
    await db().$queryRaw`SELECT name FROM pgboss.job WHERE name = 'daily-backup' AND state = 'created'`,
  ).toHaveLength(1);
  expect((await listAutomaticBackups()).map(({ reason }) => reason)).toEqual(['before-restore']);
});

it.skipIf(!TEST_POSTGRES)('carries everything to the other kind of database', async () => {
  const before = await contents();
  await onAnotherDatabase(inject('databaseKind') === 'embedded' ? 'postgres' : 'embedded', async () => {
    await restoreBackup(file);
    expect(await contents()).toEqual(before);
    const { swipeId } = await swipeTop('left');
    expect((await undoSwipe(readerId, {})).round.swiped.map((swipe) => swipe.swipeId)).not.toContain(swipeId);
  });
});

it('leaves alone another program’s table, even one named like a column of ours', async () => {
  const { pool } = connection();
  await pool.query(`CREATE TABLE title (note text); INSERT INTO title VALUES ('their first note')`);
  try {
    await createBackup(file);
    expect(gunzipSync(readFileSync(file)).includes('their first note')).toBe(false);
    await pool.query(`UPDATE title SET note = 'their second note'`);
    await restoreBackup(file);
    expect((await pool.query('SELECT * FROM title')).rows).toEqual([{ note: 'their second note' }]);
  } finally {
    await pool.query('DROP TABLE title');
  }
});

it.each([false, true])('is of one instant while swipes go on (alone: %s)', async (isAlone) => {
  const swiping = (async () => {
    for (let swipe = 0; swipe < 12; swipe++) await swipeTop('left');
  })();
  await Promise.all([swiping, createBackup(file, { isAlone })]);
  await restoreBackup(file);
  const swipes = await db().swipe.count();
  expect([await db().shelfEntry.count(), await db().recommendation.count({ where: { state: 'swiped' } })]).toEqual([
    swipes,
    swipes,
  ]);
});

it('lets swipes through while it is being written, and holds none of them', async () => {
  await withSnapshot(false, async ({ tables }) => {
    const swipes = tables.find(({ table }) => table === 'swipes')!;
    expect(await swipes.next(1)).toHaveLength(1);
    await swipeTop('left');
    expect(await swipes.next(10)).toHaveLength(1);
  });
  expect(await scratchRelations()).toEqual([]);
});

it('revives no invitation, even from a backup that holds it, and names the admins', async () => {
  await addReader({ name: 'Ida', isAdmin: true });
  const [used, open] = [await createInvitation(), await createInvitation({ name: 'Gran' })];
  await createBackup(file);
  const [{ row }] = await db().$queryRaw<
    { row: object }[]
  >`SELECT to_jsonb(i) AS row FROM invitations i WHERE id = ${used.id}`;
  rewrite(file, (text) =>
    text.replace(/\{"totalRows":(\d+)\}/, (_, total) =>
      [{ table: 'invitations', rows: [row] }, { totalRows: +total + 1 }].map((line) => JSON.stringify(line)).join('\n'),
    ),
  );
  await spendInvitation(used.token);

  expect((await restoreBackup(file)).admins).toEqual(['Ida']);
  expect([await isOpenInvitation(used.token), await isOpenInvitation(open.token)]).toEqual([false, true]);
  expect(await listInvitations()).toMatchObject([{ name: 'Gran' }]);
});

it('refuses a damaged, foreign or newer file, and changes nothing', async () => {
  const sound = readFileSync(file);
  const text = gunzipSync(sound).toString();
  const flipped = Buffer.from(sound);
  flipped[flipped.length - 6] ^= 1;
  const cases: [Buffer, RegExp][] = [
    [Buffer.alloc(0), /not a BookDate backup/],
    [Buffer.from('Title,Author\n'), /not a BookDate backup/],
    [sound.subarray(0, -200), /damaged/],
    [flipped, /damaged/],
    [gzipSync(text.replace(/.*\n$/, '')), /damaged or incomplete/],
    [gzipSync(text.replace('"version":1', '"version":2')), /newer BookDate/],
    [gzipSync(text.replace('"]}', '","29990101000000_later"]}')), /newer BookDate/],
    [
      gzipSync(text.replace(`"id": "${readerId}"`, '"id": "someone else"')),
      /not sound: some of its [a-z ]+ belong to readers that it lacks/,
    ],
    [
      gzipSync(text.replace('"popularity": 0', '"popularity": 7')),
      /one of its books holds a value that is not allowed/,
    ],
    [gzipSync(text.replace(/"popularity": [\d.]+/, '"popularity": null')), /one of its books has no popularity/],
  ];
  await swipeTop('left');
  const before = await contents();
  for (const [bytes, message] of cases) {
    writeFileSync(file, bytes);
    await expect(restoreBackup(file)).rejects.toThrow(message);
  }
  expect(await contents()).toEqual(before);
});

it('backs up before an upgrade, and restores that older backup though its tables differ', async () => {
  await onAnotherDatabase(inject('databaseKind'), async () => {
    await restoreBackup(file);
    await db().$executeRaw`INSERT INTO verifications (id, identifier, value, expires_at) VALUES ('1', 'a', 'b', now())`;
    const released = await readMigrations();
    cpSync('prisma/migrations', path.join(folder, 'prisma/migrations'), { recursive: true });
    const later = path.join(folder, 'prisma/migrations/29990101000000_later');
    mkdirSync(later);
    appendFileSync(
      `${later}/migration.sql`,
      `ALTER TABLE books ADD loud text; UPDATE books SET loud = upper(title);
       CREATE TABLE titles AS SELECT title FROM books; DROP TABLE verifications`,
    );
    const kept = ownedTables(released).filter((table) => table !== 'verifications');
    TABLES_AFTER['29990101000000_later'] = [...kept, 'titles'];
    onTestFinished(() => void delete TABLES_AFTER['29990101000000_later']);
    vi.stubEnv('BOOKDATE_ROOT', folder);
    await prepareDatabase();

    const [latest] = await listAutomaticBackups();
    expect(latest.reason).toBe('before-upgrade');
    await db().book.deleteMany();
    await db().$executeRaw`DELETE FROM titles`;
    await restoreBackup(path.join(folder, 'backups', latest.name));
    expect(await db().$queryRaw`SELECT id FROM books WHERE loud = upper(title)`).toHaveLength(30);
    expect(await db().$queryRaw`SELECT title FROM titles`).toHaveLength(30);
    expect((await loadDeck(readerId)).round.swiped).toHaveLength(2);
  });
});

it('makes one daily backup a day, and keeps the latest five', async () => {
  for (let run = 0; run < 2; run++) {
    await enqueue(dailyBackupJob, {});
    expect(await runQueued(dailyBackupJob)).toEqual([]);
  }
  const [oldest, ...others] = await listAutomaticBackups();
  expect(others).toEqual([]);

  for (let day = 0; day < 5; day++) await takeAutomaticBackup('daily');
  await pruneAutomaticBackups();
  const kept = await listAutomaticBackups();
  expect(kept).toHaveLength(5);
  expect(kept).not.toContainEqual(oldest);
});

it('prunes nothing until a newer backup has been restored in a trial', async () => {
  for (let day = 0; day < 5; day++) await takeAutomaticBackup('daily');
  const sound = await listAutomaticBackups();
  const before = await contents();
  for (let day = 0; day < 2; day++) {
    await takeAutomaticBackup('daily');
    const [{ name }] = await listAutomaticBackups();
    rewrite(path.join(folder, 'backups', name), (text) => text.replace(`"id": "${readerId}"`, '"id": "lost"'));
    await pruneAutomaticBackups();
  }
  const failed = expect.objectContaining({ problem: expect.stringContaining('readers that it lacks') });
  expect(await listAutomaticBackups()).toEqual([failed, failed, ...sound]);

  await takeAutomaticBackup('daily');
  await pruneAutomaticBackups();
  expect((await listAutomaticBackups()).slice(1)).toEqual([failed, failed, ...sound.slice(0, 4)]);
  expect(await contents()).toEqual(before);
  expect(await scratchRelations()).toEqual([]);
});

it('removes what killed backups left, but not the work of one that may be running', async () => {
  await takeAutomaticBackup('daily');
  const backups = path.join(folder, 'backups');
  const kept = [...readdirSync(backups), 'notes.partial'];
  const [old, fresh] = ['daily-1.bookdate.partial', `${crypto.randomUUID()}.scratch`];
  for (const name of [old, fresh, 'notes.partial']) writeFileSync(path.join(backups, name), '');
  for (const name of [old, ...kept]) utimesSync(path.join(backups, name), 0, 0);
  await connection().pool.query(`CREATE SCHEMA bookdate_scratch_1000000000000_a; CREATE SCHEMA ${scratchName()}`);

  await removeLeftovers();
  expect(readdirSync(backups).sort()).toEqual([fresh, ...kept].sort());
  expect(await scratchRelations()).toHaveLength(1);
  await removeLeftovers({ isAlone: true });
  expect(readdirSync(backups).sort()).toEqual(kept.sort());
  expect(await scratchRelations()).toEqual([]);
});
