import type { CatalogueBook } from '@/contracts/book';
import type { Wall, WallQuery } from '@/contracts/onboarding';
import { MAX_FAVOURITES } from '@/contracts/preferences';
import { isOutgrown, suitsAge } from '@/contracts/suitability';
import { similarBooks } from '@/engine';
import { toBook } from '@/server/core/catalogue/present';
import { getCatalogue, type Catalogue } from '@/server/core/catalogue/snapshot';
import { visibleBook } from '@/server/core/catalogue/visible';
import { fixedAgeOf } from '@/server/core/reader/age';
import { getRecommender } from '@/server/core/recommender/current';
import { wellKnownBooks } from './well-known';

const WALL_SIZE = 60;
/** More than the picker shows, because some are on its wall already. */
const RELATED_COUNT = 12;

const wallOf = new WeakMap<Catalogue, CatalogueBook[]>();

function wallFor(catalogue: Catalogue): CatalogueBook[] {
  if (!wallOf.has(catalogue)) wallOf.set(catalogue, wellKnownBooks(catalogue.books, WALL_SIZE));
  return wallOf.get(catalogue)!;
}

/** Books to choose favourites from. Of a reader it needs only any fixed age, so guests of a book date can use it too. */
export async function readWall({ like, chosen }: WallQuery = {}, readerId?: string | null): Promise<Wall> {
  const catalogue = await getCatalogue();
  const age = await fixedAgeOf(readerId);
  const suits = (book: CatalogueBook): boolean => suitsAge(book, age);
  const booksOf = (ids: string[]): CatalogueBook[] => ids.flatMap((id) => catalogue.byId.get(id) ?? []).filter(suits);
  if (like) return { books: booksOf(similarBooks(await getRecommender(), like, RELATED_COUNT, suits)).map(toBook) };

  const wall =
    age === null
      ? wallFor(catalogue)
      : wellKnownBooks(
          catalogue.books.filter((book) => suits(book) && !isOutgrown(book, age)),
          WALL_SIZE,
        );
  const picked: CatalogueBook[] = [];
  for (const id of chosen?.split(',').slice(0, MAX_FAVOURITES) ?? []) {
    const book = catalogue.byId.get(id) ?? (await visibleBook({ readerId }, id));
    if (book && suits(book)) picked.push(book);
  }
  return { books: [...new Set([...picked, ...wall])].map(toBook) };
}
