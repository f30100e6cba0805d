/** What a load does to the books that were there already. It is worked out first, so that applying it is brief. */
import { batches } from './batches';
import { addFacts, identifiersOf, type BookIdentifier, type BookRecord } from './book-record';
import { combine } from './combine';
import { isLibrary, type Plan, type Source } from './plan';
import {
  dropIdentifiers,
  dropRecords,
  readRecords,
  retireBooks,
  saveRecords,
  updateBooks,
  type BookRow,
} from './statements';

const READ_BATCH = 200;
const WRITE_BATCH = 2000;

interface Changes {
  books: BookRow[];
  records: BookRecord[];
  droppedKeys: string[];
  /** Books that no source describes any more. */
  retired: string[];
  /** Identifiers that a corrected record gave a book, and that none of the book's records gives now. */
  withdrawn: BookIdentifier[];
}

const nameOf = ({ kind, value }: BookIdentifier): string => `${kind}:${value}`;

export async function changesToExisting(source: Source, plan: Plan): Promise<Changes> {
  const droppedKeys = plan.dropped.map(({ key }) => key);
  const changes: Changes = { books: [], records: [], droppedKeys, retired: [], withdrawn: [] };
  const leavingKeys = new Set([...droppedKeys, ...plan.moved.keys()]);
  const touched = new Set([
    ...plan.changed.keys(),
    ...plan.moved.values(),
    ...plan.dropped.map(({ bookId }) => bookId),
  ]);
  const givesWholeRecords = source.isComplete || isLibrary(source) || source.id === 'goodbooks';

  for (const ids of batches([...touched], READ_BATCH)) {
    const stored = await readRecords(ids);
    for (const id of ids) {
      const before = stored.filter(({ bookId }) => bookId === id);
      const own = new Map(before.filter((record) => record.source === source.id).map((record) => [record.key, record]));
      const incoming = (plan.changed.get(id) ?? []).map((record) => {
        const earlier = own.get(record.key);
        return earlier && !givesWholeRecords ? { ...record, facts: addFacts(earlier.facts, record.facts) } : record;
      });
      const outgoing = [...own.values()].filter(
        ({ key }) => leavingKeys.has(key) || incoming.some((record) => record.key === key),
      );
      const after = [...before.filter((record) => !outgoing.includes(record)), ...incoming];

      changes.records.push(...incoming);
      if (after.length === 0) changes.retired.push(id);
      else changes.books.push({ id, ...combine(after) });

      // A record that was dropped was not wrong, so what it said of the book's identifiers stays.
      const corrected = outgoing.filter(({ key }) => plan.bookIds.has(key));
      const stillGiven = new Set(after.flatMap(identifiersOf).map(nameOf));
      changes.withdrawn.push(...corrected.flatMap(identifiersOf).filter((given) => !stillGiven.has(nameOf(given))));
    }
  }

  // A new book could not take a record or an identifier while an old one held it.
  const freed = new Set(changes.withdrawn.map(nameOf));
  for (const record of [...plan.added.values()].flat()) {
    const hasWaited = plan.moved.has(record.key) || identifiersOf(record).some((given) => freed.has(nameOf(given)));
    if (hasWaited) changes.records.push(record);
  }
  return changes;
}

export async function applyChanges(source: Source, changes: Changes, loadId: string): Promise<void> {
  for (const rows of batches(changes.books, WRITE_BATCH)) await updateBooks(rows, loadId);
  for (const identifiers of batches(changes.withdrawn, WRITE_BATCH)) await dropIdentifiers(identifiers);
  for (const records of batches(changes.records, WRITE_BATCH)) await saveRecords(records);
  for (const keys of batches(changes.droppedKeys, WRITE_BATCH)) await dropRecords(source.id, keys);
  for (const ids of batches(changes.retired, WRITE_BATCH)) await retireBooks(ids, loadId);
}
