import type { CatalogueBook } from '@/contracts/book';
import { foldText, seriesKey } from '@/contracts/identity';
import { groupBy } from '@/contracts/group-by';
import { mainTitle, sharesAuthor } from './agreement';

/**
 * Pairs that may be one work, by rules looser than the matcher's: one author and the same place in a series, or the
 * same main title with no place to tell them apart. It overcounts, so the pairs need reading.
 */
export function suspectedDuplicates(books: readonly CatalogueBook[]): [CatalogueBook, CatalogueBook][] {
  const volumes = ({ title }: CatalogueBook): string => String(foldText(title).match(/\d+/g));
  const isSuspect = (one: CatalogueBook, other: CatalogueBook): boolean => {
    if (one.series?.position != null && other.series?.position != null) {
      const isSameSeries = seriesKey(one.series.name) === seriesKey(other.series.name);
      if (isSameSeries) return one.series.position === other.series.position;
    }
    return mainTitle(one) === mainTitle(other) && volumes(one) === volumes(other);
  };
  const singles = books.filter(({ isCollection }) => !isCollection);
  return [...groupBy(singles, ({ author }) => foldText(author).split(' ').at(-1)!).values()].flatMap((group) =>
    group.flatMap((one, at) =>
      group
        .slice(at + 1)
        .flatMap((other): [CatalogueBook, CatalogueBook][] =>
          isSuspect(one, other) && sharesAuthor(one, other) ? [[one, other]] : [],
        ),
    ),
  );
}
