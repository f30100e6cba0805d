import type { TitleParts } from './titles';

/** How surely two titles by one author are one work: the one sought, then one that is known. Zero is not at all. */
export function likeness(one: TitleParts, other: TitleParts): number {
  if (one.kind !== other.kind) return 0;
  if (one.volumes !== other.volumes) return isNamedVolume(one, other) || isNamedVolume(other, one) ? 3 : 0;
  // Not every source marks a box set, so the mark counts only against a book known to be one volume.
  if (
    (one.isCollection && !other.isCollection && other.position !== null) ||
    (other.isCollection && !one.isCollection && one.position !== null)
  )
    return 0;
  const bothPlaced = one.position !== null && other.position !== null;
  const samePlace = bothPlaced && one.position === other.position;
  const otherPlace = bothPlaced && !samePlace;

  if (one.full === other.full) {
    // Editions number a series differently, so a place only tells books apart when the title is the series' own.
    if (otherPlace && (isSeriesName(one, one) || isSeriesName(other, other))) return 0;
    // A second volume is not the whole work of that name.
    if (one.series === one.full && (one.position ?? 1) > 1 && other.position === null) return 0;
    return samePlace ? 5 : 4;
  }
  if (otherPlace) return 0;
  if (followsSeriesName(one, other) || followsSeriesName(other, one)) return 3;
  if (one.main === other.main && isSubtitleOfSameWork(one, other, samePlace)) return 2;
  // Retitled for another country: the Philosopher's and the Sorcerer's Stone.
  return samePlace &&
    one.series === other.series &&
    sharedWords(one.words, other.words) >= 0.75 &&
    one.words.length === other.words.length
    ? 1
    : 0;
}

function isSeriesName(title: TitleParts, { series }: TitleParts): boolean {
  return series !== '' && (series.startsWith(title.main) || title.main.startsWith(series));
}

/** `The Sandman, Vol. 3: Dream Country` is `Dream Country`, third in its series. `Saga, Vol. 3` is the third `Saga`. */
function isNamedVolume(long: TitleParts, short: TitleParts): boolean {
  if (short.volumes !== '' || long.volumes !== String(short.position)) return false;
  return long.subtitle === short.full || (short.series === short.full && long.main === numbered(short));
}

/** The key of a title with its place in the series as a volume's number. */
export function numbered({ full, position }: TitleParts): string {
  return `${full}vol${position}`;
}

/** `Mistborn: The Final Empire` is `The Final Empire`, of the series Mistborn. */
function followsSeriesName(long: TitleParts, short: TitleParts): boolean {
  return long.subtitle === short.full && (isSeriesName(long, short) || isSeriesName(long, long));
}

function isSubtitleOfSameWork(one: TitleParts, other: TitleParts, samePlace: boolean): boolean {
  if (samePlace || one.volumes !== '') return true;
  // After a series' name, the subtitle is the book's real title.
  if (isSeriesName(one, one) || isSeriesName(other, other))
    return isOpenerCutShort(one, other) || isOpenerCutShort(other, one);
  if (one.subtitle === '' || other.subtitle === '')
    return (
      !/^(book)?\d{1,2}(?!\d)/.test(one.subtitle + other.subtitle) ||
      one.subtitleWords.length + other.subtitleWords.length > 3
    );
  return sharedWords(one.subtitleWords, other.subtitleWords) >= 0.6 && numbersIn(one) === numbersIn(other);
}

/** `What If?` for the first of its series, whose subtitle runs on as no sequel's title does. */
function isOpenerCutShort(short: TitleParts, long: TitleParts): boolean {
  return short.subtitle === '' && (long.position === 1 || (short.position === 1 && long.subtitleWords.length >= 6));
}

function numbersIn({ subtitleWords }: TitleParts): string {
  return subtitleWords.filter((word) => /^\d+$/.test(word)).join();
}

/** The share of the shorter list's words that the longer has too, leaving out the small ones. */
function sharedWords(one: string[], other: string[]): number {
  const [first, second] = [one, other].map(
    (words) => new Set(words.filter((word) => !/^(the|an?|of|and|in|to|for)$/.test(word))),
  );
  if (!first?.size || !second?.size) return 0;
  return [...first].filter((word) => second.has(word)).length / Math.min(first.size, second.size);
}
