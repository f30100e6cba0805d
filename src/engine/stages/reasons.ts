import type { CatalogueBook } from '@/contracts/book';
import type { HistoryItem } from '@/contracts/history';
import { authorKey } from '@/contracts/identity';
import type { StoredPreferences } from '@/contracts/preferences';
import { tagKind, tagLabel } from '@/contracts/tags';
import type { BookIndex } from '../catalogue/book-index';
import { NONE } from '../catalogue/grouping';
import { opinionOf, type Signal } from '../signals';
import type { Wish } from '../wish/wish';
import { shortTitle } from '../wording';
import type { Scores } from './scores';
import type { SlotKind } from './slots';
import type { Familiarity } from './standard';

/** About 100,000 readers. */
const WIDELY_READ = 0.71;
const MOST_GRANTED = 4;
const LONGEST_PAIR_OF_TITLES = 56;

export interface Reason {
  reason: string;
  /** The catalogue's books that the reason names. */
  becauseOf: string[];
}

export interface ReasonContext {
  index: BookIndex;
  scores: Scores;
  familiarity: Familiarity;
  wish: Wish;
  preferences: StoredPreferences;
}

function verbFor(item: HistoryItem): string {
  if (item.rating === 5) return 'loved';
  if (opinionOf(item) >= 1) return 'liked';
  return item.status === 'want' ? 'want to read' : item.status === 'reading' ? 'are reading' : 'read';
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
  if (book.popularity >= WIDELY_READ) return genre ? `Popular with readers of ${readersOf(genre)}` : 'Widely read';
  return genre ? `Something to try in ${readersOf(genre)}` : 'Something different to try';
}

const COUNTABLE_GENRES = /(thriller|western|graphic novel|memoir)$/;
const ADJECTIVE_GENRES = /^(dystopian|post-apocalyptic|gothic|paranormal)$/;

function readersOf(genre: string): string {
  return COUNTABLE_GENRES.test(genre) ? `${genre}s` : ADJECTIVE_GENRES.test(genre) ? `${genre} fiction` : genre;
}

function titleIn(index: BookIndex, { item, place }: Signal): string {
  return shortTitle(index.books[place.book]?.title ?? item.title);
}

function fromHistory(book: number, causes: Signal[], { index, scores, familiarity, wish }: ReasonContext): Reason {
  const titleOf = (signal: Signal): string => titleIn(index, signal);
  const [first, second] = causes as [Signal, Signal?];
  const verb = verbFor(first.item);
  const isLiking = (signal: Signal): boolean => opinionOf(signal.item) >= 1;
  const isPair =
    second !== undefined &&
    titleOf(second) !== titleOf(first) &&
    !wish.examples.includes(second.item) &&
    (verbFor(second.item) === verb || (isLiking(first) && isLiking(second))) &&
    titleOf(first).length + titleOf(second).length <= LONGEST_PAIR_OF_TITLES;
  const naming = (reason: string, named: Signal[]): Reason => ({
    reason,
    becauseOf: named.flatMap(({ place }) => (place.book === NONE ? [] : index.books[place.book]!.id)),
  });

  if (wish.examples.includes(first.item)) return naming(`Linked to ${titleOf(first)}, from your wish`, [first]);
  const isVolumeBefore =
    first.place.series === index.series.of[book] && first.place.volume === index.volumes[book]! - 1;
  if (isVolumeBefore && familiarity.continuesSeries(book)) {
    return naming(`Next in the series: you ${verb} ${titleOf(first)}`, [first]);
  }
  if (scores.owesMostToPrior(book) && index.books[book]!.popularity >= WIDELY_READ) {
    return naming(`Widely read, and you ${verb} ${titleOf(first)}`, [first]);
  }
  if (!isPair) return naming(`Because you ${verb} ${titleOf(first)}`, [first]);
  const sharedVerb = verbFor(second.item) === verb ? verb : 'liked';
  return naming(`Because you ${sharedVerb} ${titleOf(first)} and ${titleOf(second)}`, [first, second]);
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

  const causes = scores.causesOf(book);
  const granted = wishReason(wish, book);
  if (causes.length > 0) {
    const { reason, becauseOf } = fromHistory(book, granted ? causes.slice(0, 1) : causes, context);
    if (!granted) return { reason, becauseOf };
    const isExample = wish.examples.includes(causes[0]!.item);
    return {
      reason: isExample ? granted : `${granted}. ${reason}`,
      becauseOf: isExample && !granted.includes(titleIn(index, causes[0]!)) ? [] : becauseOf,
    };
  }
  const more = askedForMore(details, preferences.leanings);
  if (granted) return { reason: granted, becauseOf: [] };
  if (more) return { reason: `You asked for more ${more}`, becauseOf: [] };
  if (preferences.dealFrom === 'want') return { reason: 'On your want-to-read shelf', becauseOf: [] };
  return { reason: impersonalReason(details, slot), becauseOf: [] };
}

/** Whether "you VERB" is true of an item. One who loved a book also liked it, and read it. */
function isTrueOf(item: HistoryItem, verb: string): boolean {
  return (
    verb === verbFor(item) || (verb === 'liked' && opinionOf(item) >= 1) || (verb === 'read' && item.status === verb)
  );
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

  const [, verb, named] = /\byou (loved|liked|want to read|are reading|read) (.+)$/.exec(reason) ?? [];
  if (!verb || !named) return true;
  const isBorneOutBy = (some: readonly Signal[]): boolean => {
    const titles = some
      .filter(({ item, weight }) => weight > 0 && isTrueOf(item, verb))
      .map((one) => titleIn(index, one));
    return titles.some(
      (first) =>
        named === first || (named.startsWith(first) && titles.some((second) => named === `${first} and ${second}`)),
    );
  };
  // The books that it names are tried first, which spares shortening every title of a long history.
  const causes = index.numbersOf(becauseOf);
  return isBorneOutBy(signals.filter(({ place }) => causes.includes(place.book))) || isBorneOutBy(signals);
}
