import type { Import } from '@/contracts/imports';
import type { History } from '@/formats/history/history';
import type { Activity } from '@/server/core/shelves/activity-batch';
import type { Doubts } from './doubts';
import type { Plan } from './plan';

export function summaryOf(
  history: History,
  doubts: Doubts,
  { entries, unreadable, merged, removed }: Plan,
  activity?: Activity,
): Import {
  const shelves = { read: 0, reading: 0, want: 0, dnf: 0, passed: 0 };
  for (const { after } of entries) shelves[after.status] += 1;
  const matched = entries.filter(({ after }) => after.bookId).length;
  return {
    id: null,
    format: history.format,
    formatName: history.formatName,
    rows: history.records.length + history.skipped.length,
    ratedRows: history.records.filter(({ rating }) => rating !== null).length,
    imported: entries.length,
    matched,
    unmatched: entries.length - matched,
    added: entries.filter(({ before }) => !before).length,
    updated: entries.filter(({ effect }) => effect === 'updated').length,
    merged: merged.length,
    unreadable: unreadable.length,
    swipes: activity?.swipes.length ?? 0,
    requests: activity?.requests.length ?? 0,
    shelves,
    unstated: { count: entries.filter(({ isUnstated }) => isUnstated).length, shelvedAs: history.unstated },
    ambiguousDate: history.ambiguousDate,
    removed,
    layout: history.layout ?? null,
    unknownShelves: history.unknownShelves ?? [],
    ...doubts,
    warnings: history.warnings,
    skipped: [...unreadable, ...merged].map(({ row, why }) => ({ row, why })),
    entries: entries.map(({ after: { title, author, status, rating, dateRead, bookId } }) => ({
      title,
      author,
      status,
      rating,
      dateRead,
      bookId,
    })),
  };
}
