import { DISMISSAL_DAYS, type HistoryItem } from '@/contracts/history';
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
      const { author, series, volume } = index.locate(item);
      if (author !== NONE && item.status !== 'dismissed') {
        (item.status === 'passed' ? this.rejected : item.status === 'want' ? this.wanted : this.tried)[author]! += 1;
      }
      if (item.status === 'read' && series !== NONE && Number.isInteger(volume) && volume! > this.reached[series]!) {
        this.reached[series] = volume!;
        this.enjoying[series] = Number(opinionOf(item) > 0);
      }
    }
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

  /** Whether the book is the next volume of a series that the reader is enjoying. */
  continuesSeries(book: number): boolean {
    const series = this.index.series.of[book]!;
    return series !== NONE && this.enjoying[series] === 1 && this.index.volumes[book] === this.reached[series]! + 1;
  }
}

function keepsBookOut({ status, at }: HistoryItem, now: number): boolean {
  return status !== 'dismissed' || at === null || now - at < DISMISSAL_DAYS * DAY_MS;
}

export function closeEditions(open: Uint8Array, index: BookIndex, book: number): void {
  if (book === NONE) return;
  open[book] = 0;
  if (index.hasNamesakes[book]) for (const edition of index.editionsOf(book)) open[edition] = 0;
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
  { now, wantedOnly }: { now: number; wantedOnly: boolean },
): Uint8Array {
  const open = wantedOnly ? new Uint8Array(index.size) : index.offered.slice();
  const isOnOffer = (item: HistoryItem): boolean => wantedOnly && item.status === 'want';
  for (const item of wantedOnly ? history.filter(isOnOffer) : []) {
    const { book } = index.locate(item);
    if (book !== NONE && !index.books[book]!.hidden) open[book] = 1;
  }
  for (const item of history) {
    if (isOnOffer(item) || !keepsBookOut(item, now)) continue;
    const { book } = index.locate(item);
    if (book !== NONE) closeEditions(open, index, book);
    else if (item.year && !wantedOnly) closeTranslated(open, index, item);
  }
  for (const book of index.numbered) if (!familiarity.isOpen(book)) open[book] = 0;
  return open;
}
