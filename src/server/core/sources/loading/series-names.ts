import type { CatalogueBook } from '@/contracts/book';
import { commonest } from '@/contracts/commonest';
import { groupBy } from '@/contracts/group-by';
import { authorKey, seriesKey } from '@/contracts/identity';
import type { Facts } from './book-record';

interface Arrival {
  facts: Facts;
  known: CatalogueBook | undefined;
}

/** The catalogue's name for a series, where most of the volumes that both hold have the same place under it. */
function knownName(volumes: Arrival[]): string | undefined {
  const names = volumes
    .filter(({ facts, known }) => known?.series?.position != null && facts.series!.position !== null)
    .map(({ facts, known }) => (known!.series!.position === facts.series!.position ? known!.series!.name : undefined));
  const [name, count] = commonest(names);
  return count > names.length / 2 ? name : undefined;
}

/**
 * Sources name one series differently ("Dune", "Dune Chronicles"), which would split it in two with a gap in each.
 * So the newcomer takes the catalogue's name.
 */
export function alignSeriesNames(arrivals: Arrival[]): void {
  const keyOf = ({ series, author }: Facts, name = series!.name): string => `${seriesKey(name)}/${authorKey(author)}`;
  const bySeries = groupBy(
    arrivals.filter(({ facts }) => facts.series),
    ({ facts }) => keyOf(facts),
  );
  for (const [key, volumes] of bySeries) {
    const name = knownName(volumes);
    if (!name) continue;
    const knownKey = keyOf(volumes[0]!.facts, name);
    // A source that uses both names means two series.
    if (knownKey !== key && bySeries.has(knownKey)) continue;
    for (const { facts } of volumes) facts.series!.name = name;
  }
}
