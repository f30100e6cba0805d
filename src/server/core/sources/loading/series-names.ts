import type { CatalogueBook } from '@/contracts/book';
import { authorKey, seriesKey } from '@/contracts/identity';
import type { Facts } from './book-record';

/**
 * Sources name one series differently ("Dune", "Dune Chronicles"), which would split it in two with a gap in each.
 * Where every volume that both hold has the same place in one catalogue series, the newcomer takes that series' name.
 */
export function alignSeriesNames(arrivals: { facts: Facts; known: CatalogueBook | undefined }[]): void {
  const keyOf = ({ series, author }: Facts, name = series!.name): string => `${seriesKey(name)}/${authorKey(author)}`;
  const inSeries = arrivals.filter(({ facts }) => facts.series);
  const names = new Map<string, string | null>();
  for (const { facts, known } of inSeries) {
    if (known?.series?.position == null || facts.series!.position === null) continue;
    const name = known.series.position === facts.series!.position ? known.series.name : null;
    names.set(keyOf(facts), names.has(keyOf(facts)) && names.get(keyOf(facts)) !== name ? null : name);
  }
  const own = new Set(inSeries.map(({ facts }) => keyOf(facts)));
  for (const { facts } of inSeries) {
    const name = names.get(keyOf(facts));
    // A source that uses both names means two series.
    if (name && !own.has(keyOf(facts, name))) facts.series!.name = name;
  }
}
