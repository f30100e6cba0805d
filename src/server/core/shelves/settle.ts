import { finishJournal } from './journal';
import { linkEntriesOf } from './link-unmatched';
import { followLinks } from './unite';

/** Call it before reading a reader's shelves, outside a transaction: no import is then half made, and no link missing. */
export async function settleShelves(readerId: string): Promise<void> {
  await finishJournal(readerId);
  await linkEntriesOf(readerId);
  await followLinks(readerId);
}
