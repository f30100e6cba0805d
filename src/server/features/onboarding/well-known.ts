import type { CatalogueBook } from '@/contracts/book';
import { tagKind, type Tag } from '@/contracts/tags';

/** The wall takes a book from each shelf in turn, so its first rows already span the shop. */
const SHELVES: Tag[][] = [
  ['literary', 'magical-realism'],
  ['fantasy', 'epic-fantasy', 'urban-fantasy'],
  ['thriller', 'psychological-thriller', 'espionage'],
  ['romance', 'contemporary-romance', 'historical-romance'],
  ['science-fiction', 'space-opera', 'cyberpunk'],
  ['memoir', 'biography'],
  ['classics'],
  ['mystery', 'crime'],
  ['historical-fiction'],
  ['history', 'science', 'nature', 'true-crime'],
  ['romantasy', 'paranormal'],
  ['contemporary'],
  ['horror', 'gothic'],
  ['dystopian', 'post-apocalyptic'],
  ['psychology', 'self-help', 'business', 'economics', 'philosophy'],
];

/** The books that a stranger is likeliest to have read: spread over genres, one an author, no later volumes. */
export function wellKnownBooks(books: readonly CatalogueBook[], count: number): CatalogueBook[] {
  // Whole bands of the starter catalogue share one popularity. There, the book most often named as a read-alike wins.
  const mentions = new Map<string, number>();
  for (const id of books.flatMap((book) => book.readAlikeIds)) mentions.set(id, (mentions.get(id) ?? 0) + 1);
  const ranked = books
    .filter((book) => !book.hidden && !book.isCollection && (book.series?.position ?? 1) === 1)
    .sort(
      (a, b) =>
        b.popularity - a.popularity ||
        (mentions.get(b.id) ?? 0) - (mentions.get(a.id) ?? 0) ||
        (a.title < b.title ? -1 : 1),
    );

  const shelves = SHELVES.map((): CatalogueBook[] => []);
  for (const book of ranked) {
    const genre = book.tags.find((tag) => tagKind(tag) === 'genre' && tag !== 'non-fiction');
    shelves[SHELVES.findIndex((tags) => tags.includes(genre as Tag))]?.push(book);
  }

  const byAuthor = new Map<string, CatalogueBook>();
  function takeFrom(shelf: CatalogueBook[]): boolean {
    const book = byAuthor.size < count && shelf.find(({ author }) => !byAuthor.has(author));
    if (book) byAuthor.set(book.author, book);
    return Boolean(book);
  }
  let stocked = shelves;
  while (stocked.length > 0) stocked = stocked.filter(takeFrom);
  // A small or untagged catalogue still fills the wall.
  while (takeFrom(ranked));
  return [...byAuthor.values()];
}
