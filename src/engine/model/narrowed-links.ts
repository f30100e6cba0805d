import type { Place } from '../catalogue/book-index';
import type { Links } from './links';

export interface LinkSource {
  linksFrom(place: Place): Links;
}

/** Only the links to some books. Those books' scores come out the same, in a fraction of the time. */
export class NarrowedLinks implements LinkSource {
  private readonly kept: Set<number>;
  private readonly narrowed = new Map<Links, Links>();

  constructor(
    private readonly source: LinkSource,
    books: readonly number[],
  ) {
    this.kept = new Set(books);
  }

  reaches(books: readonly number[]): boolean {
    return books.every((book) => this.kept.has(book));
  }

  linksFrom(place: Place): Links {
    const all = this.source.linksFrom(place);
    let links = this.narrowed.get(all);
    if (!links) {
      const isKept = (_value: number, at: number): boolean => this.kept.has(all.targets[at]!);
      links = {
        targets: all.targets.filter(isKept),
        direct: all.direct.filter(isKept),
        broad: all.broad.filter(isKept),
      };
      this.narrowed.set(all, links);
    }
    return links;
  }
}
