/** Reads the values that no check can judge just as the rest of the server does, so one that is put right is not found. */
import type { OddPlace } from '@/contracts/odd-rows';
import { lookupsSetting } from '@/server/core/catalogue/lookups';
import { siftPreferences } from '@/server/core/reader/preferences';
import { skippedModel } from '@/server/core/recommender/current';
import { readEvent } from '@/server/core/requests/deliveries/stored-event';
import { linkTemplates } from '@/server/core/requests/links';
import { linkedRevision } from '@/server/core/shelves/link-unmatched';
import { lastFault } from '@/server/core/sources/openlibrary/lookups';
import { guestPolicy } from '@/server/features/clubs/guest-accounts';
import { siftGroupRules } from '@/server/features/dates/stored-rules';
import { siftPreviousPreferences } from '@/server/features/imports/preferences';
import { findConnector } from '@/server/platform/connections/calls';
import { db } from '@/server/platform/db/client';
import { DbNull } from '@/server/platform/db/prisma';
import { noteSkipped, type Skipped } from '@/server/platform/odd-rows/skipped';

const SETTINGS = [lookupsSetting, linkTemplates, linkedRevision, lastFault, guestPolicy];
const READER = { select: { name: true } };

const labelled = (label: string | null, skipped: Skipped[]): OddPlace[] => skipped.map((one) => ({ ...one, label }));

async function inPreferences(): Promise<OddPlace[]> {
  const rows = await db().preferences.findMany({ include: { reader: READER }, orderBy: { readerId: 'asc' } });
  return rows.flatMap((row) => labelled(row.reader.name, siftPreferences(row.readerId, row).skipped));
}

async function inDates(): Promise<OddPlace[]> {
  const query = { select: { id: true, name: true, rules: true }, orderBy: { id: 'asc' } } as const;
  const tables = [
    ['clubs', await db().club.findMany(query)],
    ['dates', await db().bookDate.findMany(query)],
  ] as const;
  return tables.flatMap(([table, rows]) =>
    rows.flatMap(({ id, name, rules }) => labelled(name, siftGroupRules(table, id, rules).skipped)),
  );
}

async function inImports(): Promise<OddPlace[]> {
  const rows = await db().import.findMany({
    where: { state: 'applied', previousPreferences: { not: DbNull } },
    include: { reader: READER },
    orderBy: { id: 'asc' },
  });
  return rows.flatMap(({ id, reader, previousPreferences: stored }) =>
    stored ? labelled(reader.name, siftPreviousPreferences(id, stored).skipped) : [],
  );
}

async function inDeliveries(): Promise<OddPlace[]> {
  const rows = await db().delivery.findMany({
    where: { requestId: { not: null }, state: { in: ['waiting', 'sending', 'failed'] } },
    select: { id: true, event: true, book: { select: { title: true } } },
    orderBy: { id: 'asc' },
  });
  return rows.flatMap((row) => labelled(row.book.title, readEvent(row).skipped));
}

/** Any other fault of a connection is shown on its card, but one of an unknown kind has no card. */
async function inConnections(): Promise<OddPlace[]> {
  const rows = await db().connection.findMany({ orderBy: { id: 'asc' } });
  return rows.flatMap(({ id, name, kind }) => {
    if (findConnector(kind)) return [];
    const cause = `BookDate has no connector called “${kind}”`;
    return labelled(name, [noteSkipped({ table: 'connections', row: `id = ${id}`, column: 'kind', cause })]);
  });
}

async function inTheInstall(): Promise<OddPlace[]> {
  const found = await Promise.all([...SETTINGS.map((setting) => setting.skipped()), skippedModel()]);
  return labelled(
    null,
    found.flatMap((skipped) => skipped ?? []),
  );
}

export async function findSkipped(): Promise<OddPlace[]> {
  const found: OddPlace[][] = [];
  for (const find of [inTheInstall, inConnections, inPreferences, inDates, inImports, inDeliveries])
    found.push(await find());
  return found.flat();
}
