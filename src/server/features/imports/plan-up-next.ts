import { UP_NEXT_SIZE } from '@/contracts/up-next-limits';
import { countOf } from '@/contracts/wording';
import type { History } from '@/formats/history/history';
import type { UpNextChange } from '@/server/core/shelves/activity-batch';
import { upNextIds } from '@/server/core/shelves/up-next-places';
import type { Plan } from './plan';
import type { SavedBooks } from './saved-books';

/** The reader's own Up next stands, but for books that the file moves on, and an export's fills the room behind it. */
export async function planUpNext(
  readerId: string,
  { upNext = [], warnings }: History,
  { entries }: Plan,
  books: SavedBooks,
): Promise<UpNextChange | undefined> {
  const own = await upNextIds(readerId);
  const leaving = own
    .map((entryId, place) => ({ entryId, place }))
    .filter(({ entryId }) => entries.some(({ after }) => after.id === entryId && after.status !== 'want'));
  const wanted = upNext.flatMap((saved) => books.entryOf(saved) ?? []).filter(({ status }) => status === 'want');
  const missing = [...new Set(wanted.map(({ id }) => id))].filter((id) => !own.includes(id));
  const joining = missing.slice(0, UP_NEXT_SIZE - own.length + leaving.length);
  if (joining.length < missing.length)
    warnings.push(`Up next has no room for ${countOf(missing.length - joining.length, 'book')} from the file.`);
  return joining.length + leaving.length > 0 ? { joining, leaving } : undefined;
}
