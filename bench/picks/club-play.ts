/** Clubs of strangers at several dates in a row. A member says yes to a book that they liked, and no to any other. */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build } from 'esbuild';
import type { CatalogueBook } from '@/contracts/book';
import type { SourceEvidence } from '@/contracts/evidence';
import type { HistoryItem } from '@/contracts/history';
import * as engine from '@/engine';
import { makeHistoryItem, NOW } from '@test/engine';
import type { Likes } from './data';
import { CARDS } from './group-play';
import { bookOf } from './players';
import { mean } from './quality';

export const DATES = 3;
const FIRST_RELEASE = 'd3a05fb';
const REQUEST = { rules: {}, allowRereads: false, placed: [], count: CARDS, now: NOW };

interface Club {
  shelves: HistoryItem[][];
  /** Each member's votes at the earlier dates. */
  votes: HistoryItem[][];
  past: engine.ClubPast;
}

interface Dealer {
  name: string;
  /** The host always asks for them. */
  takesNearMisses?: boolean;
  deal(club: Club, seed: string): { bookId: string }[];
}

export function clubDealer(recommender: engine.Recommender, takesNearMisses = false): Dealer {
  return {
    name: takesNearMisses ? 'Near misses' : 'BookDate',
    takesNearMisses,
    deal({ shelves, votes, past }, seed) {
      const members = shelves.map((shelf, member) => [...votes[member]!, ...shelf]);
      return engine.dealForGroup(recommender, { ...REQUEST, members, past, seed }).picks;
    },
  };
}

/** 1.0.0's own engine, built from git and trained on the same ratings. It remembered only a club's winners. */
export async function firstReleaseDealer(books: CatalogueBook[], evidence: SourceEvidence): Promise<Dealer | null> {
  const archive = spawnSync('git', ['archive', FIRST_RELEASE, 'src/engine', 'src/contracts', 'tsconfig.json'], {
    maxBuffer: 2 ** 26,
  });
  if (archive.status !== 0) return null;
  const folder = mkdtempSync(path.join(tmpdir(), 'bookdate-first-release-'));
  execFileSync('tar', ['-x', '-C', folder], { input: archive.stdout });
  const outfile = path.join(folder, 'engine.mjs');
  const entryPoints = [path.join(folder, 'src/engine/index.ts')];
  await build({ entryPoints, outfile, bundle: true, format: 'esm', nodePaths: [path.resolve('node_modules')] });
  const first = (await import(outfile)) as typeof engine;
  rmSync(folder, { recursive: true });

  const recommender = new first.Recommender(books, first.train(books, [evidence]));
  return {
    name: '1.0.0',
    deal({ shelves, past }, seed) {
      const request = { ...REQUEST, members: shelves, excluded: past.winners, seed };
      return first.dealForGroup(recommender, request).picks;
    },
  };
}

/** Each measure's mean over the clubs, by its name. The winner is the first card with the most yeses. */
export function playClubs(
  dealer: Dealer,
  recommender: engine.Recommender,
  clubs: Likes[][],
  shown: number,
): Map<string, number> {
  const samples = new Map<string, number[]>();
  const note = (label: string, value: number | boolean): unknown =>
    samples.set(label, [...(samples.get(label) ?? []), Number(value)]);
  const itemFor = (id: string, opinion: Partial<HistoryItem>): HistoryItem =>
    makeHistoryItem(bookOf(recommender, id), opinion);

  clubs.forEach((members, number) => {
    const shelves = members.map((likes) => likes.slice(0, shown).map((id) => itemFor(id, { liked: true, at: NOW })));
    const [seen, winners] = [new Set<string>(), [] as string[]];
    const yeses = (id: string): number => members.filter((likes) => likes.includes(id)).length;
    for (let date = 1; date <= DATES; date++) {
      const nearMisses = [...seen].filter(
        (id) => dealer.takesNearMisses && 2 * yeses(id) > members.length && !winners.includes(id),
      );
      const past = { winners, nearMisses, seen: [...seen].filter((id) => !nearMisses.includes(id)) };
      const votes = members.map((likes) =>
        [...seen]
          .filter((id) => likes.includes(id) || !nearMisses.includes(id))
          .map((id) => itemFor(id, { status: likes.includes(id) ? 'want' : 'passed' })),
      );
      const cards = dealer.deal({ shelves, votes, past }, `${number} ${date}`).map(({ bookId }) => bookId);
      const matches = cards.filter((id) => yeses(id) === members.length);
      note(`Date ${date}: a match`, matches.length > 0);
      if (date > 1) {
        note(
          `Date ${date}: a match on a new card`,
          matches.some((id) => !seen.has(id)),
        );
        note(`Date ${date}: repeated cards`, mean(cards.map((id) => Number(seen.has(id)))));
      }
      winners.unshift(cards.reduce((best, id) => (yeses(id) > yeses(best) ? id : best)));
      for (const id of cards) seen.add(id);
    }
    const authors = new Set(winners.map((id) => bookOf(recommender, id).author));
    note('An author wins twice', authors.size < DATES);
  });
  return new Map([...samples].map(([label, values]) => [label, mean(values)]));
}
