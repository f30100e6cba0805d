import { DISMISSAL_DAYS, POSTPONEMENT_HOURS, type HistoryItem } from '@/contracts/history';
import type { Rules } from '@/contracts/rules';
import type { BookIndex } from '../catalogue/book-index';
import { NONE } from '../catalogue/grouping';
import { DAY_MS, opinionOf } from '../signals';

/** How far a reader is with each author and series, by their whole history: `libraryScope` does not narrow it. */
export class Familiarity {
  /** By series: the last whole volume read, or 0. */
  readonly reached: Float32Array;
  /** By series: 1 if that volume was not disliked. */
  private readonly enjoying: Uint8Array;
  /** By author: books read, being read or given up. */
  readonly tried: Uint16Array;
  readonly wanted: Uint16Array;
  readonly rejected: Uint16Array;
  /** Those in which the reader has read a book. */
  readonly languages = new Set<string>();

  constructor(
    private readonly index: BookIndex,
    history: readonly HistoryItem[],
  ) {
    this.reached = new Float32Array(index.series.members.length);
    this.enjoying = new Uint8Array(this.reached.length);
    this.tried = new Uint16Array(index.authors.members.length);
    this.wanted = new Uint16Array(this.tried.length);
    this.rejected = new Uint16Array(this.tried.length);
    for (const item of history) {
      const { book, author, series, volume } = index.locate(item);
      if (author !== NONE && item.status !== 'dismissed') {
        const counts = item.status === 'passed' ? this.rejected : item.status === 'want' ? this.wanted : this.tried;
        counts[author]! += 1;
        for (const other of index.authors.further[book] ?? []) counts[other]! += 1;
      }
      if (item.status !== 'read') continue;
      this.noteRead(item, series, volume);
      for (const part of index.omnibuses.partsOf(book))
        this.noteRead(item, index.series.of[part]!, index.volumes[part]!);
      const language = index.books[book]?.language;
      if (language) this.languages.add(language);
    }
  }

  private noteRead(item: HistoryItem, series: number, volume: number | null): void {
    if (series === NONE || !Number.isInteger(volume) || volume! <= this.reached[series]!) return;
    this.reached[series] = volume!;
    this.enjoying[series] = Number(opinionOf(item) > 0);
  }

  /** Only the volume after the last one read is open. A novella or prequel opens once the volume it follows is read. */
  isOpen(book: number): boolean {
    const volume = this.index.volumes[book]!;
    if (Number.isNaN(volume)) return true;
    const reached = this.reached[this.index.series.of[book]!]!;
    return volume >= 1 && Number.isInteger(volume)
      ? volume === reached + 1
      : reached >= Math.max(1, Math.floor(volume));
  }

  /** Whether the reader has read as far as this volume, or further. */
  isBehind(book: number): boolean {
    return this.index.volumes[book]! >= 1 && this.index.volumes[book]! <= this.reached[this.index.series.of[book]!]!;
  }

  /** Whether the book comes after a volume that the reader disliked, however they liked those before. */
  followsDislike(book: number): boolean {
    const series = this.index.series.of[book]!;
    return (
      series !== NONE &&
      this.reached[series]! > 0 &&
      !this.enjoying[series] &&
      this.index.volumes[book]! > this.reached[series]!
    );
  }

  /** Whether the book is the next volume of a series that the reader is enjoying. */
  continuesSeries(book: number): boolean {
    const series = this.index.series.of[book]!;
    return series !== NONE && this.enjoying[series] === 1 && this.index.volumes[book] === this.reached[series]! + 1;
  }
}

export function keepsBookOut({ status, isPostponed, at }: HistoryItem, now: number): boolean {
  if (status !== 'dismissed' || at === null) return true;
  return now - at < (isPostponed ? POSTPONEMENT_HOURS / 24 : DISMISSAL_DAYS) * DAY_MS;
}

export function closeEditions(open: Uint8Array, index: BookIndex, book: number): void {
  if (book === NONE) return;
  open[book] = 0;
  if (index.hasNamesakes[book]) for (const edition of index.editionsOf(book)) open[edition] = 0;
}

/** Closes a reader's book, and once they have begun it the works inside it and any omnibus that it is inside. */
export function closeWork(open: Uint8Array, index: BookIndex, item: HistoryItem): void {
  const { book } = index.locate(item);
  closeEditions(open, index, book);
  if (item.status !== 'read' && item.status !== 'reading') return;
  for (const part of index.omnibuses.partsOf(book)) closeEditions(open, index, part);
  closeEditions(open, index, index.firstPartOf(item));
  for (const whole of index.omnibusesHolding(item)) closeEditions(open, index, whole);
}

/** A foreign edition is for those who have read a book in its language, or whose `languages` rule names it. */
export function closeForeign(open: Uint8Array, index: BookIndex, { languages }: Familiarity, rules: Rules): void {
  for (const book of index.foreign) {
    const language = index.books[book]!.language!;
    if (!languages.has(language) && !rules.languages?.includes(language)) open[book] = 0;
  }
}

/** An unmatched book is probably a translation of one by its author from the same year and place in a series. */
function closeTranslated(open: Uint8Array, index: BookIndex, item: HistoryItem): void {
  const { author, volume } = index.locate(item);
  for (const book of index.authors.booksIn(author)) {
    const { year, series } = index.books[book]!;
    if (year === item.year && (series?.position ?? null) === volume) open[book] = 0;
  }
}

/** Standard, the rules that always apply: 1 for each book new to the reader, no box set, and next in any series. */
export function openBooks(
  index: BookIndex,
  history: readonly HistoryItem[],
  familiarity: Familiarity,
  { now, rules }: { now: number; rules: Rules },
): Uint8Array {
  const open = index.offered.slice();
  closeForeign(open, index, familiarity, rules);
  for (const item of history) {
    if (!keepsBookOut(item, now)) continue;
    closeWork(open, index, item);
    if (item.year && index.locate(item).book === NONE) closeTranslated(open, index, item);
  }
  for (const book of index.numbered) if (!familiarity.isOpen(book)) open[book] = 0;
  return open;
}
