import type { Book } from '@/contracts/book';

/** One row on a phone, so the columns below do not shuffle. */
const RELATED_SHOWN = 3;

export interface Tile {
  book: Book;
  /** The title of the favourite that brought this book onto the wall. */
  like?: string;
}

export interface Tap {
  book: Book;
  related: Book[];
}

/** The wall after some taps. Each adds related books just after its own; a book found by search goes first. */
export function wallTiles(wall: Book[], taps: Tap[]): Tile[] {
  const tiles: Tile[] = wall.map((book) => ({ book }));
  const placeOf = ({ id }: Book): number => tiles.findIndex((tile) => tile.book.id === id);
  for (const { book, related } of taps) {
    if (placeOf(book) < 0) tiles.unshift({ book });
    const fresh = related.filter((other) => placeOf(other) < 0).slice(0, RELATED_SHOWN);
    tiles.splice(placeOf(book) + 1, 0, ...fresh.map((other) => ({ book: other, like: book.title })));
  }
  return tiles;
}
