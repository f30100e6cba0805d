import { isOwnBookId } from '@/contracts/own-books';
import { GOODBOOKS_CREDIT } from '@/formats/goodbooks/files';
import { db } from '@/server/platform/db/client';
import { factsOf } from './own-book-row';
import { readOwnRows } from './own-books';

export interface Credit {
  name: string;
  credit: string;
}

const CREDITS: Record<string, Credit> = {
  starter: {
    name: 'Starter catalogue',
    credit: 'Blurbs in the starter catalogue are model-written, and all its other details model-labelled.',
  },
  goodbooks: { name: 'goodbooks-10k', credit: GOODBOOKS_CREDIT },
  openlibrary: {
    name: 'Open Library',
    credit: 'Open Library is a project of the Internet Archive, written by its contributors.',
  },
  library: { name: 'Your libraries', credit: 'From the libraries connected to this BookDate.' },
  list: { name: 'Your lists', credit: 'From files that the admin added.' },
  manual: { name: 'Typed in', credit: 'Typed into the database, in Prisma Studio for one.' },
};

export const SOURCE_KINDS = Object.keys(CREDITS);

/** `library:ID` is of the kind `library`. */
export function creditOf(source: string): Credit {
  return CREDITS[source.split(':')[0]!] ?? { name: source, credit: '' };
}

/** The sentences that a book's page must carry, one for each source that describes it. */
export async function creditsFor(bookId: string): Promise<string[]> {
  if (isOwnBookId(bookId)) {
    const [row] = await readOwnRows([bookId]);
    const { description, coverUrl } = row ? factsOf(row) : {};
    return (description ?? coverUrl) ? [creditOf('openlibrary').credit] : [];
  }
  const records = await db().bookRecord.findMany({ where: { bookId }, select: { source: true } });
  const own = new Set(records.map(({ source }) => source));
  return ['starter', 'goodbooks', 'openlibrary'].filter((kind) => own.has(kind)).map((kind) => creditOf(kind).credit);
}
