import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import type { CatalogueBook } from '@/contracts/book';
import type { HistoryItem } from '@/contracts/history';
import { readHistory } from '@/formats/history/read-history';
import { WorkIndex } from '@/server/core/catalogue/matching/work-index';
import { dataFile } from './data';
import { bookOf, type Player } from './players';
import { hitsInTop, mean, play, recallAt } from './quality';

export const RECENT_FROM = 2018;
const LEAST_HIDDEN_MATCHES = 3;
const LEAST_WANTED = 100;

export interface RealReader {
  file: string;
  history: HistoryItem[];
  /** The share of liked books first published lately, by the export's own column. */
  recentShare: number;
}

const isLike = (item: HistoryItem): boolean => (item.rating ?? 0) >= 4;

function recentShareIn(bytes: Buffer): number {
  const rows = parse<Record<string, string>>(bytes, {
    columns: true,
    delimiter: bytes.includes('Title;Author') ? ';' : ',',
    bom: true,
    relax_quotes: true,
    relax_column_count: true,
  });
  const years = rows
    .filter((row) => Number(row['My Rating']) >= 4)
    .map((row) => Number(row['Original Publication Year'] || row['Year Published']))
    .filter(Boolean);
  return mean(years.map((year) => Number(year >= RECENT_FROM)));
}

/** The Goodreads exports, which are the ones with both ratings and dates. */
export async function loadRealReaders(catalogue: CatalogueBook[]): Promise<RealReader[]> {
  const works = new WorkIndex(catalogue);
  const readers: RealReader[] = [];
  for (const file of readdirSync(dataFile('exports')).filter((name) => name.startsWith('goodreads'))) {
    const bytes = readFileSync(dataFile('exports', file));
    const history = (await readHistory(bytes)).records.map((record): HistoryItem => ({
      bookId: works.match(record)?.id ?? null,
      title: record.title,
      author: record.authors[0] ?? '',
      series: record.series,
      status: record.status ?? 'read',
      rating: record.rating,
      liked: record.liked,
      at: Date.parse(record.dateRead ?? record.addedAt ?? '') || null,
    }));
    readers.push({ file, history, recentShare: recentShareIn(bytes) });
  }
  return readers;
}

/** The history as it stood before its latest fifth of likes, and those likes. */
function beforeLatestFifth(history: HistoryItem[]): { earlier: HistoryItem[]; hidden: Set<string> } {
  const dates = history.flatMap((item) => (isLike(item) && item.at) || []).sort((a, b) => a - b);
  const cut = dates[Math.floor(dates.length * 0.8)] ?? Infinity;
  const earlier = history.filter((item) => (item.at ?? 0) < cut);
  const known = new Set(earlier.map((item) => item.bookId));
  const hidden = history.flatMap((item) => (isLike(item) && !known.has(item.bookId) && item.bookId) || []);
  return { earlier, hidden: new Set(hidden) };
}

/** Recall counts the hidden likes that the catalogue holds. */
export function laterLikes(
  player: Player,
  readers: RealReader[],
): { readers: number; recall20: number; recall100: number } {
  const results = readers
    .map(({ history }) => beforeLatestFifth(history))
    .filter(({ hidden }) => hidden.size >= LEAST_HIDDEN_MATCHES)
    .map(({ earlier, hidden }) => ({ hits: hitsInTop(player, earlier, hidden, 100), hidden: hidden.size }));
  return {
    readers: results.length,
    recall20: mean(results.map(({ hits, hidden }) => recallAt(20, hits, hidden))),
    recall100: mean(results.map(({ hits, hidden }) => recallAt(100, hits, hidden))),
  };
}

/** The share of 40 cards that are recent, and how far it is from the share in each reader's own likes. */
export function recentCards(player: Player, readers: RealReader[]): { share: number; ownShare: number; gap: number } {
  const shares = readers.map(({ file, history }) =>
    mean(
      player.deal(history, [], 40, file).map((id) => Number((bookOf(player.recommender, id).year ?? 0) >= RECENT_FROM)),
    ),
  );
  return {
    share: mean(shares),
    ownShare: mean(readers.map((reader) => reader.recentShare)),
    gap: mean(shares.map((share, at) => Math.abs(share - readers[at]!.recentShare))),
  };
}

/** Those with a long to-read shelf. Every other one is for tuning. */
export function withLongPiles(readers: RealReader[], isTuning: boolean): RealReader[] {
  return readers
    .filter(({ history }) => history.filter(({ status }) => status === 'want').length >= LEAST_WANTED)
    .filter((_reader, at) => at % 2 === Number(isTuning));
}

/** Hides the to-read shelf, and plays 60 cards. The share that were on it. */
export function wantedRate(player: Player, readers: RealReader[]): number {
  const rights = readers.flatMap(({ file, history: all }) => {
    const history = all.filter(({ status }) => status !== 'want');
    const hidden = new Set(all.flatMap(({ status, bookId }) => (status === 'want' && bookId) || []));
    const cards = play(player, { history, hidden, yes: { status: 'want' }, rounds: 3, seed: file });
    return cards.map((id) => Number(hidden.has(id)));
  });
  return mean(rights);
}
