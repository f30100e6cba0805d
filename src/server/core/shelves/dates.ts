/** The dates that a reader's own move between shelves sets. */
import type { ShelfStatus } from '@/contracts/history';
import type { Reading } from './rules';

type Dates = Pick<Reading, 'dateStarted' | 'dateRead'>;

/** Only the dates that change. `today` is the reader's own. A move that is taken back on its day leaves no date behind. */
export function datesAfter(
  before: Pick<Reading, 'status' | keyof Dates> | undefined,
  status: ShelfStatus,
  today: string,
): Partial<Dates> {
  if (status === before?.status) return {};
  if (status === 'read') return before?.dateRead && before.status !== 'reading' ? {} : { dateRead: today };

  const isTakenBack = before?.status === 'read' && before.dateRead === today;
  const unfinished = isTakenBack ? { dateRead: null } : {};
  if (status === 'dnf') return unfinished;
  if (status !== 'reading') return { ...unfinished, dateStarted: null };
  return { ...unfinished, dateStarted: (isTakenBack && before.dateStarted) || today };
}
