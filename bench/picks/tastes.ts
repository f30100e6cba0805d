/** Whether a deck keeps to the kinds of book that a reader named. A book's kind is by the catalogue's own tags. */
import type { CatalogueBook } from '@/contracts/book';
import { tagKind } from '@/contracts/tags';
import { makeHistoryItem, NOW } from '@test/engine';
import { bookOf, type Player } from './players';
import { asHistory, mean } from './quality';

const FAVOURITES = 3;
const ROUND = 20;

/** A favourite's leading genre, and the other tags that its reader would take for the same kind. */
const KINDS: Record<string, string[]> = {
  mystery: ['crime', 'thriller'],
  crime: ['mystery', 'thriller'],
  'psychological-thriller': ['thriller', 'mystery'],
  espionage: ['thriller'],
  horror: ['gothic'],
  'science-fiction': [],
  'space-opera': ['science-fiction'],
  dystopian: ['post-apocalyptic', 'science-fiction'],
  'epic-fantasy': ['fantasy'],
  'urban-fantasy': ['paranormal', 'fantasy'],
  romantasy: [],
  'contemporary-romance': ['romance'],
  'historical-romance': ['romance'],
  'historical-fiction': [],
  literary: [],
  'graphic-novel': [],
  poetry: [],
  plays: [],
  memoir: ['biography'],
  history: ['biography'],
  science: ['nature', 'psychology'],
  'self-help': ['psychology', 'business'],
  business: ['economics', 'self-help'],
  philosophy: ['religion'],
  'true-crime': [],
};

/** No book is likely to be of two kinds in one of these. */
const MIXES = [
  ['mystery', 'science'],
  ['romantasy', 'history'],
  ['horror', 'contemporary-romance'],
  ['epic-fantasy', 'memoir'],
  ['poetry', 'space-opera'],
  ['literary', 'self-help'],
  ['crime', 'epic-fantasy', 'business'],
  ['science-fiction', 'historical-romance', 'true-crime'],
  ['graphic-novel', 'philosophy', 'psychological-thriller'],
  ['dystopian', 'plays', 'history'],
];

const isOfKind = ({ tags }: CatalogueBook, kind: string): boolean =>
  [kind, ...KINDS[kind]!].some((tag) => tags.includes(tag));

/** The best-known first volumes of a kind, by different authors. Tuning takes the next three. */
function favouritesOf(starter: CatalogueBook[], kind: string, isTuning: boolean): string[] {
  const books = starter
    .filter(
      ({ tags, series }) => tags.find((tag) => tagKind(tag) === 'genre') === kind && (series?.position ?? 1) === 1,
    )
    .sort((a, b) => b.popularity - a.popularity)
    .filter((book, at, all) => all.findIndex(({ author }) => author === book.author) === at);
  return books
    .slice(isTuning ? FAVOURITES : 0)
    .slice(0, FAVOURITES)
    .map(({ id }) => id);
}

/** By kind, the share of a first round that is of it. */
export function onTaste(player: Player, starter: CatalogueBook[], isTuning: boolean): Map<string, number> {
  return new Map(
    Object.keys(KINDS).map((kind) => {
      const cards = player.deal(asHistory(player, favouritesOf(starter, kind, isTuning)), [], ROUND, kind);
      return [kind, mean(cards.map((id) => Number(isOfKind(bookOf(player.recommender, id), kind))))];
    }),
  );
}

/** The share of rounds, three for each mix and all dismissed, that have a book of each of the reader's kinds. */
export function everyTaste(player: Player, starter: CatalogueBook[], isTuning: boolean): number {
  const rounds = MIXES.flatMap((kinds) => {
    const history = asHistory(
      player,
      kinds.flatMap((kind) => favouritesOf(starter, kind, isTuning)),
    );
    return [1, 2, 3].map((round) => {
      const cards = player
        .deal([...history], [], ROUND, `${kinds}/${round}`)
        .map((id) => bookOf(player.recommender, id));
      history.push(...cards.map((book) => makeHistoryItem(book, { status: 'dismissed', at: NOW })));
      return Number(kinds.every((kind) => cards.some((book) => isOfKind(book, kind))));
    });
  });
  return mean(rounds);
}
