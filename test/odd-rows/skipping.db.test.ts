import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { ruleHitSchema, ruleKeySchema } from '@/contracts/rules';
import { IDENTIFIER_KINDS } from '@/contracts/book';
import { retrain } from '@/server/core/recommender/retrain';
import { notifyJob } from '@/server/core/requests/deliveries/jobs';
import { log } from '@/server/platform/config/log';
import { clearCaches } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';
import { call } from '../access/world';
import { runQueued } from '../database/jobs';
import { addBooks } from '../database/rows';
import { startWebhookReceiver } from '../fake-outgoing';
import { createHousehold, type Household } from './household';

let home: Household;
let hook: Awaited<ReturnType<typeof startWebhookReceiver>>;

async function ask(route: string, body?: unknown, { token } = home.reader, params: object = {}) {
  const reply = await call(route, { token, body, params: { ...home.params, ...params } });
  expect(reply.status, reply.body?.error).toBe(200);
  return reply.body;
}

const oddRows = () => ask('GET /api/admin/odd-rows', undefined, home.admin);
const setRules = (rules: object) => db().preferences.updateMany({ data: { rules } });

beforeEach(async () => {
  hook = await startWebhookReceiver();
  home = await createHousehold(hook.url);
  await db().repair.deleteMany();
  return () => hook.close();
});

it('skips only the odd parts of a reader’s rules, logs them once, and lists them until they are put right', async () => {
  const warn = vi.spyOn(log(), 'warn');
  onTestFinished(() => warn.mockRestore());
  await addBooks(20, () => ({ tags: ['horror'], popularity: 1 }));
  await setRules({ exclude_tags: ['gore', 'horror'], max_pages: -1, colour: 'red', hidden_gems: true });

  expect((await ask('GET /api/bookdate/preferences')).rules).toEqual({ exclude_tags: ['horror'], hidden_gems: true });
  const { recommendations } = await ask('GET /api/bookdate/recommendations');
  expect(new Set(recommendations.flatMap(({ tags }: { tags: string[] }) => tags))).toEqual(new Set(['fantasy']));
  await ask('GET /api/dates/[code]', undefined, home.admin);
  expect((await oddRows()).skipped).toEqual([
    {
      ...{ table: 'preferences', row: `reader_id = ${home.reader.id}`, label: home.reader.name, column: 'rules' },
      cause: expect.stringMatching(/exclude_tags: "gore" is not a known tag\nmax_pages: -1 is not valid .*\ncolour: /),
    },
  ]);
  expect(warn).toHaveBeenCalledOnce();

  await setRules({ exclude_tags: ['horror'] });
  expect((await oddRows()).skipped).toEqual([]);
});

it.each(['PUT', 'PATCH'])('a %s puts preferences right, even one that changes nothing sound', async (method) => {
  await setRules({ max_pages: 0, hidden_gems: true });
  await ask(`${method} /api/bookdate/preferences`, { rules: { hidden_gems: true } });
  expect((await db().preferences.findFirstOrThrow()).rules).toEqual({ hidden_gems: true });
});

it('keeps the sound rules of a date, and the sound part of a setting', async () => {
  await db().bookDate.updateMany({ data: { rules: { exclude_tags: ['horror', 'gore'], three_strikes: true } } });
  const links = [{ label: 'Shop', url: 'https://shop.example' }, { label: 'Nowhere' }];
  await db().setting.update({ where: { key: 'where-to-get' }, data: { value: links } });
  await db().setting.create({ data: { key: 'catalogue.lookups', value: { webCovers: true, contact: 7 } } });

  expect((await ask('GET /api/dates/[code]')).date.rules).toEqual({ exclude_tags: ['horror'] });
  expect((await ask('GET /api/admin/requests/settings', undefined, home.admin)).links).toEqual([links[0]]);
  const { lookups } = await ask('GET /api/admin/catalogue', undefined, home.admin);
  expect(lookups).toEqual({ openLibrary: false, contact: '', webCovers: true });
  const rows = (await oddRows()).skipped.map(({ row }: { row: string }) => row);
  expect(rows).toEqual(['key = catalogue.lookups', 'key = where-to-get', expect.stringMatching(/^id = /)]);
});

it('fails a notification whose event is odd, and sends nothing', async () => {
  await db().delivery.updateMany({ data: { event: { type: 'request.created' } } });
  expect(await runQueued(notifyJob, { early: true })).toEqual([]);
  expect(hook.events).toEqual([]);
  const { id } = await db().delivery.findFirstOrThrow({ where: { state: 'failed' } });
  expect((await oddRows()).skipped).toContainEqual(expect.objectContaining({ table: 'deliveries', row: `id = ${id}` }));
});

it('deals without a damaged model, until training replaces it', async () => {
  await retrain();
  await db().learnedChunk.updateMany({ data: { bytes: Buffer.from('odd') } });
  clearCaches();
  expect((await ask('GET /api/bookdate/recommendations')).remaining).toBeGreaterThan(0);
  expect((await oddRows()).skipped).toMatchObject([{ table: 'learned_chunks' }]);
  await retrain();
  expect((await oddRows()).skipped).toEqual([]);
});

it('undoes the rest of an import when one change is refused, and shows that one until it is dismissed', async () => {
  const rated = (stars: number) => `Title,Author,Rating\nOne,Ann,${stars}\nTwo,Bob,${stars}`;
  await ask('POST /api/imports', rated(2));
  const { id } = await ask('POST /api/imports', rated(5));
  // As when the entry was odd at the time of the import, and has been repaired since.
  await db().$executeRaw`
    UPDATE import_batches SET changes = jsonb_set(changes, '{0,before,identifiers}', '{"isbn13": 7}') WHERE import_id = ${id}`;

  expect(await ask('DELETE /api/imports/[id]', undefined, home.reader, { id })).toMatchObject({ restored: 1, kept: 1 });
  const { repairs } = await oddRows();
  expect(repairs).toMatchObject([{ cause: 'shelf_entries_identifiers_are_lists_of_text_by_known_kind' }]);
  await ask('DELETE /api/admin/repairs/[id]', undefined, home.admin, { id: repairs[0].id });
  expect((await oddRows()).repairsTotal).toBe(0);
});

it('accepts every rule, moment and kind of identifier that the app knows. A new one needs a migration', async () => {
  const ruleHits = ruleKeySchema.options.flatMap((rule) =>
    ruleHitSchema.shape.moment.options.map((moment) => ({ rule, moment, message: '', warning: true })),
  );
  await db().recommendation.updateMany({ data: { ruleHits } });
  await db().dateCard.updateMany({ data: { ruleHits } });
  const identifiers = Object.fromEntries(IDENTIFIER_KINDS.map((kind) => [kind, ['1']]));
  await db().shelfEntry.updateMany({ data: { identifiers } });
  await db().bookRecord.updateMany({ data: { facts: { title: 'One', author: 'Ann', identifiers } } });
  await db().bookIdentifier.createMany({
    data: IDENTIFIER_KINDS.map((kind) => ({ kind, value: '1', bookId: home.params.id })),
  });
});

it('refuses what would stop every deck', async () => {
  await expect(db().catalogueState.deleteMany()).rejects.toThrow('catalogue_state_keeps_its_one_row');
  for (const value of [1e12, 2.5, -1, 'many', [3]])
    await expect(db().setting.create({ data: { key: 'request-quota', value } })).rejects.toThrow(
      'request_quota_is_null',
    );
});
