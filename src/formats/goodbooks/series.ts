/**
 * Gives each series one name. A title's suffix names its series loosely, or not at all, while the XML gives an id for
 * every series that a book is in, publishers' lists included. So the suffixes say which ids matter, and what to call them.
 */
import type { SourceBook } from '@/contracts/book';
import { groupBy } from '@/contracts/group-by';
import { seriesKey } from '@/contracts/identity';
import { commonest } from '@/contracts/commonest';
import type { Details } from './details';
import { isOneBook } from './titles';

export interface Listed {
  book: SourceBook;
  series: Details['series'];
  /** The title as it was written, with its suffix. */
  fullTitle: string;
}

type Place = Details['series'][number];

const positionOf = ({ place }: Place): number => (/^\d+(\.\d+)?$/.test(place) ? Number(place) : NaN);

/** The id that a book's suffix means. */
function named({ book, series }: Listed): Place | undefined {
  const inPlace = series.filter((one) => positionOf(one) === book.series?.position);
  return inPlace.find(({ name }) => seriesKey(name) === seriesKey(book.series!.name)) ?? inPlace[0];
}

/** By id: the name that most English titles give it, and how many titles name it. */
function namesOf(listed: Listed[]): Map<string, { name: string; uses: number }> {
  const naming = groupBy(listed.filter(named), (one) => named(one)!.id);
  return new Map(
    [...naming].map(([id, all]) => {
      const english = all.filter(({ book }) => book.language === 'en');
      const [name] = commonest((english.length > 0 ? english : all).map(({ book }) => book.series!.name));
      return [id, { name: name!, uses: all.length }];
    }),
  );
}

export function joinSeries(listed: Listed[]): SourceBook[] {
  const names = namesOf(listed);
  const volumes = new Map<string, SourceBook>();
  for (const { book, series } of listed.filter(({ book }) => !book.isCollection).toReversed())
    for (const one of series) volumes.set(`${one.id} ${positionOf(one)}`, book);
  const volumesOf = (id: string, from: number, to: number): (SourceBook | undefined)[] =>
    Array.from({ length: Math.min(to - from + 1, 100) }, (_, step) => volumes.get(`${id} ${from + step}`));

  /** A book with no suffix often reads alone. It joins a series only if its author's volumes up to it, two at least, are here. */
  const canBeReached = (book: SourceBook, one: Place): boolean =>
    Number.isInteger(positionOf(one)) &&
    positionOf(one) >= 1 &&
    volumesOf(one.id, 1, Math.max(2, positionOf(one))).every((volume) => volume?.author === book.author);
  const uses = ({ id }: Place): number => names.get(id)?.uses ?? 0;

  return listed.map((item) => {
    const { book, series } = item;
    for (const { id, name, place } of series) {
      const [, from, to] = /^(\d+) ?- ?(\d+)/.exec(place) ?? [];
      const contains = volumesOf(id, Number(from), Number(to)).flatMap((volume) => volume?.title ?? []);
      if (contains.length < 2) continue;
      return {
        ...book,
        contains,
        isCollection: book.isCollection || !isOneBook(book.title),
        series: { name: names.get(id)?.name ?? name, position: null },
      };
    }
    if (book.isCollection) return book;
    const own = named(item);
    // Mort's suffix starts with "Death, #1", and most of its neighbours' with "Discworld".
    const candidates = own
      ? [
          own,
          ...series.filter(
            (one) => item.fullTitle.includes(names.get(one.id)?.name ?? one.name) && positionOf(one) >= 0,
          ),
        ]
      : series.filter((one) => !book.series && canBeReached(book, one));
    const [best] = candidates.toSorted((a, b) => uses(b) - uses(a));
    return best
      ? { ...book, series: { name: names.get(best.id)?.name ?? best.name, position: positionOf(best) } }
      : book;
  });
}
