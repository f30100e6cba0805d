import type { CatalogueBook } from '@/contracts/book';
import type { Wall, WallQuery } from '@/contracts/onboarding';
import { similarBooks } from '@/engine';
import { getCatalogue, toBook, type Catalogue } from '@/server/core/catalogue/snapshot';
import { getRecommender } from '@/server/core/recommender/current';
import { wellKnownBooks } from './well-known';

const WALL_SIZE = 60;
/** More than the picker shows, because some are on its wall already. */
const RELATED_COUNT = 12;

const wallOf = new WeakMap<Catalogue, CatalogueBook[]>();

/** Books to choose favourites from. It depends on no reader, so guests of a book date can use it too. */
export async function readWall({ like, chosen }: WallQuery = {}): Promise<Wall> {
  const catalogue = await getCatalogue();
  const booksOf = (ids: string[]): CatalogueBook[] => ids.flatMap((id) => catalogue.byId.get(id) ?? []);
  if (like) return { books: booksOf(similarBooks(await getRecommender(), like, RELATED_COUNT)).map(toBook) };

  const wall = wallOf.get(catalogue) ?? wellKnownBooks(catalogue.books, WALL_SIZE);
  wallOf.set(catalogue, wall);
  return { books: [...new Set([...booksOf(chosen?.split(',') ?? []), ...wall])].map(toBook) };
}
