import { splitSeries, type SplitTitle } from '@/contracts/identity';

const BOX_SET =
  /\bbox(ed)? ?set\b|\b(\d+|two|three|four)[- ](book|volume) (set|collection)\b|\(books \d+-\d+\)|^[^:]*\w \/ [A-Z0-9']|^the complete (short )?novels$/i;
/** Sold and loved as one book, though the data calls each a range of volumes. */
const ONE_BOOK = /^(the complete maus|all creatures great and small|magician|the once and future king|the oresteia)$/i;
const NAMED_TRILOGY = /^(?!the (new york|illuminatus))[^:]* trilogy(:|$)/i;
/** Comics carry their place in the title: "Fables, Vol. 6: Homelands". */
const VOLUME = /^(.+?),? (?:vol\.?|volume|tome|book) 0*(\d{1,3})(?::|$)/i;
const PART_OF_VOLUME = /#\d+\W+part \d/i;

export function isOneBook(title: string): boolean {
  return ONE_BOOK.test(title);
}

/** A goodbooks title, taken apart. Whatever repeats other books, whole or in part, counts as a collection. */
export function readTitle(fullTitle: string): SplitTitle {
  const split = splitSeries(fullTitle);
  if (split.isCollection && isOneBook(split.title)) return { title: split.title, series: null, isCollection: false };
  const [, name, volume] = VOLUME.exec(split.title) ?? [];
  const series = split.series ?? (name ? { name, position: Number(volume) } : null);
  const isCollection =
    split.isCollection ||
    BOX_SET.test(split.title) ||
    NAMED_TRILOGY.test(split.title) ||
    PART_OF_VOLUME.test(fullTitle);
  return { title: split.title, series: isCollection && series ? { ...series, position: null } : series, isCollection };
}
