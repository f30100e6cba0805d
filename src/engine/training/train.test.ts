import { expect, it } from 'vitest';
import { BasketBuilder, type SourceEvidence } from '@/contracts/evidence';
import { makeShelf } from '@test/engine';
import { Recommender, similarBooks, train } from '..';
import { solveInPlace } from './cholesky';

const books = makeShelf(12);
const ids = books.map(({ id }) => id);

function evidenceOf(fill: (ratings: BasketBuilder, shelves: BasketBuilder) => void): SourceEvidence {
  const [ratings, shelves] = [new BasketBuilder(), new BasketBuilder()];
  fill(ratings, shelves);
  return { keys: [...ids, 'gone'], ratings: ratings.finish(), shelves: shelves.finish() };
}

const closest = (book: number, ...sources: SourceEvidence[]) =>
  similarBooks(new Recommender(books, train(books, sources)), ids[book]!, 3);

it('solves a known system', () => {
  const solution = Float64Array.of(-20, -43, 192);
  solveInPlace(Float64Array.of(4, 0, 0, 12, 37, 0, -16, -43, 98), solution, 3);
  [1, 2, 3].forEach((value, at) => expect(solution[at]).toBeCloseTo(value));
});

it('links books that the same readers love more than those they merely read', () => {
  const evidence = evidenceOf((ratings) => {
    for (let reader = 0; reader < 60; reader++)
      [
        [0, 5],
        [1, 2],
        [2, 5],
        [12, 5],
      ].forEach(([book, stars]) => ratings.add(reader, book!, stars!));
  });
  expect(closest(0, evidence)).toEqual([ids[2], ids[1]]);
});

it('links books that nobody rated through their shelves, but not through a shelf that holds everything', () => {
  const evidence = evidenceOf((_ratings, shelves) => {
    ids.forEach((_id, book) => shelves.add('to-read', book, 1000));
    [3, 7].forEach((book) => shelves.add('lighthouses', book, 5));
  });
  expect(closest(3, evidence)).toEqual([ids[7]]);
});

it('makes an empty model from no evidence', () => {
  expect(train(books, []).bookIds).toEqual([]);
});
