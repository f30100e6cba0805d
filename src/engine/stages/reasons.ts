import type { CatalogueBook } from '@/contracts/book';
import { authorKey } from '@/contracts/identity';
import type { StoredPreferences } from '@/contracts/preferences';
import { tagKind, tagLabel } from '@/contracts/tags';
import type { BookIndex } from '../catalogue/book-index';
import { NONE } from '../catalogue/grouping';
import type { Signal } from '../signals';
import type { Wish } from '../wish/wish';
import { genreAsNoun } from '../wording';
import { causeOf, linkInWords, namesHistory, titleIn } from './history-reasons';
import type { Scores } from './scores';
import type { SlotKind } from './slots';

/** About 100,000 readers. */
const WIDELY_READ = 0.71;
const MOST_GRANTED = 4;

export interface Reason {
  reason: string;
  /** The catalogue's books that the reason names. */
  becauseOf: string[];
}

export interface ReasonContext {
  index: BookIndex;
  scores: Scores;
  wish: Wish;
  preferences: StoredPreferences;
}

function genreOf(book: CatalogueBook): string | undefined {
  const genre = book.tags.find((tag) => tagKind(tag) === 'genre');
  return genre && tagLabel(genre);
}

/** For a card that owes nothing to anyone's history. */
export function impersonalReason(book: CatalogueBook, slot: SlotKind | null): string {
  const genre = genreOf(book);
  if (slot === 'newcomer') return 'New in the catalogue';
  if (slot === 'wildcard') return genre ? `A change of scene: ${genre}` : 'A change of scene';
  if (book.popularity >= WIDELY_READ) return genre ? `Popular with readers of ${genreAsNoun(genre)}` : 'Widely read';
  return genre ? `Something to try in ${genreAsNoun(genre)}` : 'Something different to try';
}

function fromHistory(book: number, cause: Signal, { index, scores, wish }: ReasonContext): string {
  if (wish.examples.includes(cause.item)) return `Linked to ${titleIn(index, cause)}, from your wish`;
  const link = linkInWords(index, book, cause);
  return scores.owesMostToPrior(book) && index.books[book]!.popularity >= WIDELY_READ ? `Widely read. ${link}` : link;
}

function askedForMore(book: CatalogueBook, leanings: StoredPreferences['leanings']): string | undefined {
  const tag = book.tags.find((name) => leanings[`tag:${name}`] === 'more');
  if (tag) return tagLabel(tag);
  const wanted = Object.entries(leanings).flatMap(([facet, leaning]) =>
    leaning === 'more' && facet.startsWith('author:') ? authorKey(facet.slice(7)) : [],
  );
  return book.authors.find((author) => wanted.includes(authorKey(author)));
}

function wishReason(wish: Wish, book: number): string | undefined {
  const granted = wish.grantedBy(book).slice(0, MOST_GRANTED).join(', ');
  return granted ? `${wish.fits(book) ? 'Fits' : 'Near'} your wish: ${granted}` : undefined;
}

/** Says what really put the book in the deck. */
export function reasonFor(book: number, slot: SlotKind | null, context: ReasonContext): Reason {
  const { index, scores, wish, preferences } = context;
  const details = index.books[book]!;
  if (slot === 'newcomer' || slot === 'wildcard') return { reason: impersonalReason(details, slot), becauseOf: [] };

  const cause = causeOf(index, scores, book);
  const granted = wishReason(wish, book);
  if (cause) {
    const becauseOf = cause.place.book === NONE ? [] : [index.books[cause.place.book]!.id];
    if (!granted) return { reason: fromHistory(book, cause, context), becauseOf };
    const link = linkInWords(index, book, cause, wish.grantedBy(book));
    if ([granted, link].every((words) => words.includes('narrated by'))) return { reason: granted, becauseOf: [] };
    if (!wish.examples.includes(cause.item)) return { reason: `${granted}. ${link}`, becauseOf };
    return { reason: granted, becauseOf: granted.includes(titleIn(index, cause)) ? becauseOf : [] };
  }
  const more = askedForMore(details, preferences.leanings);
  if (granted) return { reason: granted, becauseOf: [] };
  if (more) return { reason: `You asked for more ${more}`, becauseOf: [] };
  if (preferences.dealFrom === 'want') return { reason: 'On your want-to-read shelf', becauseOf: [] };
  return { reason: impersonalReason(details, slot), becauseOf: [] };
}

/** Whether what an earlier `reasonFor` said of the reader holds now. A stored card keeps only the words, so it reads those. */
export function isStillTrue(
  { reason, becauseOf }: Reason,
  book: number,
  {
    index,
    signals,
    wish,
    preferences,
  }: Pick<ReasonContext, 'index' | 'wish' | 'preferences'> & Pick<Scores, 'signals'>,
): boolean {
  const granted = wishReason(wish, book);
  if (/^(Fits|Near) your wish/.test(reason) && !(granted && reason.startsWith(granted))) return false;
  if (reason.startsWith('You asked for more'))
    return askedForMore(index.books[book]!, preferences.leanings) !== undefined;
  if (reason === 'On your want-to-read shelf') return preferences.dealFrom === 'want';
  if (reason.endsWith(', from your wish')) {
    return signals.some((one) => wish.examples.includes(one.item) && reason.includes(titleIn(index, one)));
  }

  const namesWish = granted && reason.startsWith(granted);
  if (!namesHistory(namesWish ? reason.slice(granted.length) : reason)) return true;
  const said = namesWish ? wish.grantedBy(book) : [];
  const bearsItOut = (signal: Signal): boolean =>
    signal.weight > 0 &&
    reason.includes(titleIn(index, signal)) &&
    reason.endsWith(linkInWords(index, book, signal, said));
  // The book that it names is tried first, which spares shortening every title of a long history.
  const named = index.numbersOf(becauseOf);
  return signals.filter(({ place }) => named.includes(place.book)).some(bearsItOut) || signals.some(bearsItOut);
}
