/** The best-read other works of the authors whom a reader likes most. They are public, and join the catalogue. */
import { createHash } from 'node:crypto';
import type { CatalogueBook, SourceBook } from '@/contracts/book';
import { commonest } from '@/contracts/commonest';
import { authorKey } from '@/contracts/identity';
import { summariseTaste } from '@/engine';
import { catalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { WorkIndex } from '@/server/core/catalogue/matching/work-index';
import { loadTaste } from '@/server/core/reader/taste';
import { getRecommender } from '@/server/core/recommender/current';
import { db } from '@/server/platform/db/client';
import { catalogueBookFor, loadWorks } from './answers';
import { worksBy, type Author } from './author-works';
import { search } from './client';
import { BY_NAME } from './find-work';
import { mayBeTheQuestion, remember, type Lookup } from './lookups';
import { ENTRIES_WITH_LOOKUPS } from './wanted';

const MOST_LIKED = 40;
/** They are loaded together, as each change to the catalogue costs something. */
const AUTHORS_A_TURN = 5;
export const AUTHOR_PREFIX = 'author:';

/** With a reader, it stands for a list that was loaded without that reader's own books, and so serves nobody else. */
function keyOf(name: string, readerId = ''): string {
  return (
    AUTHOR_PREFIX +
    createHash('md5')
      .update(`${authorKey(name)}|${readerId}`)
      .digest('hex')
  );
}

/** Those that the reader asked for more of, and then the most liked. Wanting a book is not yet liking its author. */
export async function likedAuthors(readerId: string): Promise<{ all: string[]; due: string[] }> {
  const taste = await loadTaste(readerId);
  const history = taste.history.filter(({ status }) => status !== 'want');
  const { authors } = summariseTaste(await getRecommender(), { ...taste, history }).charts;
  const all = [
    ...authors.filter(({ leaning }) => leaning === 'more'),
    ...authors.slice(0, MOST_LIKED).filter(({ leaning, drawnTo, putOff }) => !leaning && drawnTo > putOff),
  ].flatMap(({ label }) => (authorKey(label) ? label : []));
  const keysOf = (name: string): string[] => [keyOf(name), keyOf(name, readerId)];
  const asked = await db().openLibraryLookup.findMany({
    where: { key: { in: all.flatMap(keysOf) }, dueAt: { gt: new Date() } },
    select: { key: true },
  });
  const done = new Set(asked.map(({ key }) => key));
  return { all, due: all.filter((name) => !keysOf(name).some((key) => done.has(key))) };
}

/** Fetches the works of a reader's next few authors. False if none was due. */
export async function fetchAuthors(readerId: string, signal?: AbortSignal): Promise<boolean> {
  const names = (await likedAuthors(readerId)).due.slice(0, AUTHORS_A_TURN);
  if (names.length === 0) return false;
  const shelved = await shelvedBy(readerId);
  const isOwnBook = ownBookTest(shelved);
  const matcher = await catalogueMatcher();
  const works: { book: SourceBook; known?: CatalogueBook }[] = [];
  const lookups: Lookup[] = [];
  try {
    for (const name of names) {
      const theirs = shelved.filter(({ author }) => authorKey(author) === authorKey(name));
      const author: Author = {
        name,
        key: commonest(theirs.flatMap((entry) => entry.authorKey ?? []))[0],
        titles: theirs.map(({ title }) => title),
        isInCatalogue: theirs.some(({ isOwn }) => !isOwn),
      };
      const worksOf = author.key ? { author_key: author.key } : { author: name.slice(0, 100) };
      const documents = await search({ worksOf }, signal).catch((error: unknown) => {
        if (mayBeTheQuestion(error)) lookups.push({ key: keyOf(name), step: BY_NAME.step, hasFailed: true });
        throw error;
      });
      const listed = worksBy(author, documents).map((book) => ({ book, known: catalogueBookFor(book, matcher) }));
      const others = listed.filter(({ book, known }) => known ?? !isOwnBook(book));
      works.push(...others);
      lookups.push({ key: keyOf(name, others.length < listed.length ? readerId : ''), step: BY_NAME.step });
    }
  } finally {
    await loadWorks(works, signal);
    await remember(lookups);
  }
  return true;
}

interface Shelved {
  id: string;
  title: string;
  author: string;
  isOwn: boolean;
  workKey: string | null;
  authorKey: string | null;
}

function shelvedBy(readerId: string): Promise<Shelved[]> {
  return db().$queryRaw<Shelved[]>`
    SELECT entry.id, coalesce(book.title, entry.title) AS title, coalesce(book.author, entry.author) AS author,
      book.id IS NULL AS "isOwn", lookup.work_key AS "workKey", lookup.author_key AS "authorKey"
    FROM ${ENTRIES_WITH_LOOKUPS} LEFT JOIN books book ON book.id = entry.book_id WHERE entry.reader_id = ${readerId}`;
}

/** A reader's own book is private, so their liking for its author must not publish it. */
function ownBookTest(shelved: Shelved[]): (book: SourceBook) => boolean {
  const own = shelved.filter(({ isOwn }) => isOwn);
  const [index, workKeys] = [new WorkIndex(own), new Set(own.map(({ workKey }) => workKey))];
  return (book) =>
    workKeys.has(book.key) ||
    [book, ...(book.aliases ?? [])].some(({ title }) =>
      index.match({ title, authors: [book.author, ...(book.coAuthors ?? [])] }),
    );
}
