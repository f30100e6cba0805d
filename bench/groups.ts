/**
 * How often a group of strangers is dealt a book that all of them liked, at one date and at three in a row.
 * `--tuning` uses the tuning readers.
 */
import { Recommender, train } from '@/engine';
import { clubDealer, DATES, firstReleaseDealer, playClubs } from './picks/club-play';
import { cataloguesOf, loadGoodbooks, splitOf } from './picks/data';
import { CARDS, foresight, groupPlayers, groupsOf, matchShare } from './picks/group-play';
import { LEAST_LIKES_TO_PLAY } from './picks/quality';
import { printHeading, printRow, skipWithoutData } from './picks/report';

const LIKES_SHOWN = 10;
const CLUBS = 500;

skipWithoutData();

const goodbooks = await loadGoodbooks();
const books = cataloguesOf(goodbooks).goodbooks;
const { name, readers, evidence } = splitOf(goodbooks);
const recommender = new Recommender(books, train(books, [evidence]));
const players = groupPlayers(recommender);
const members = readers.filter((likes) => likes.length >= LEAST_LIKES_TO_PLAY);

printHeading(`A match within ${CARDS} cards, ${name}`, ['Any to find', ...players.map((player) => player.name)]);
for (const size of [2, 4]) {
  const groups = groupsOf(size, members);
  const shares = [foresight(recommender, groups), ...players].map((player) =>
    matchShare(player, recommender, groups, LIKES_SHOWN),
  );
  printRow(`${groups.length} groups of ${size}`, shares, {
    least: Math.max(...shares.slice(1, -1)) + 1 / groups.length,
  });
}

const first = await firstReleaseDealer(books, evidence);
if (!first) console.log('\nSkipped 1.0.0, which is not in this checkout’s git history.');
const dealers = [...(first ? [first] : []), clubDealer(recommender), clubDealer(recommender, true)];
for (const size of [2, 4]) {
  const clubs = groupsOf(size, members).slice(0, CLUBS);
  const results = dealers.map((dealer) => playClubs(dealer, recommender, clubs, LIKES_SHOWN));
  printHeading(
    `${clubs.length} clubs of ${size}, ${DATES} dates in a row`,
    dealers.map((dealer) => dealer.name),
  );
  for (const label of results[0]!.keys())
    printRow(
      label,
      results.map((result) => result.get(label)!),
    );
}
