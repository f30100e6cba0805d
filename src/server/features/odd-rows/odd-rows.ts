/** What the admin sees of values that were skipped or repaired. */
import type { OddRows } from '@/contracts/odd-rows';
import { db } from '@/server/platform/db/client';
import { findSkipped } from './find-skipped';

const MOST_SHOWN = 100;

export async function listOddRows(): Promise<OddRows> {
  const skipped = await findSkipped();
  const rows = await db().repair.findMany({
    include: { reader: { select: { name: true } } },
    orderBy: [{ createdAt: 'desc' }, { tableName: 'asc' }, { rowKey: 'asc' }, { cause: 'asc' }],
    take: MOST_SHOWN,
  });
  const repairs = rows.map(
    ({ id, tableName, rowKey, label, reader, columnName, cause, oldValue, newValue, createdAt }) => ({
      ...{ id, table: tableName, row: rowKey, label: label ?? reader?.name ?? null, column: columnName },
      ...{ cause, oldValue, newValue, at: createdAt.toISOString() },
    }),
  );
  return {
    skipped: skipped.slice(0, MOST_SHOWN),
    skippedTotal: skipped.length,
    repairs,
    repairsTotal: await db().repair.count(),
  };
}

export async function countOddRows(): Promise<number> {
  return (await findSkipped()).length + (await db().repair.count());
}

/** Forgets one repair's old value, or with no id every one's. Repeating it is harmless. */
export async function dismissRepairs(id?: string): Promise<void> {
  await db().repair.deleteMany({ where: { id } });
}
