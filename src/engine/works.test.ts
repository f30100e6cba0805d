/** A work is one book, whoever and whatever a reader knows it as. */
import { expect, it } from 'vitest';
import { dealFrom, liked, makeHistoryItem } from '@test/engine';
import { makeBook } from '@test/factories';

it('holds a book back under any of its authors', () => {
  const books = [
    makeBook({ author: 'Ian Perl', coAuthors: ['Ida Venn'] }),
    makeBook({ author: 'I. Vane', realNames: ['Ida Venn'] }),
    makeBook(),
  ];
  const history = [liked(makeBook({ author: 'Ida Venn' }), { bookId: null })];
  expect(dealFrom(books, { history, preferences: { rules: { new_authors: true } } }).dealt).toEqual([books[2]]);
});

it('counts an omnibus as its parts, and a part against its omnibus', () => {
  const [neap, spring, other] = ['Neap', 'Spring', 'Other'].map((title) => makeBook({ title, author: 'Ida Venn' }));
  const whole = makeBook({ title: 'Tides', author: 'Ida Venn', contains: ['Neap', 'Spring'] });
  const books = [neap!, spring!, whole, other!];
  expect(dealFrom(books, { history: [makeHistoryItem(whole)] }).dealt).toEqual([other]);
  expect(dealFrom(books, { history: [makeHistoryItem(neap!)] }).dealt).not.toContain(whole);
});

it('keeps an omnibus and a part of it out of one round', () => {
  const books = [
    makeBook({ title: 'Neap', author: 'Ida Venn' }),
    makeBook({ title: 'Tides', author: 'Ida Venn', contains: ['Neap', 'Spring'] }),
  ];
  expect(dealFrom(books).dealt).toHaveLength(1);
});

it.each([
  ['Tides', 'Tides: First Part', 0],
  ['Tides', 'Tides, Vol. 1', 0],
  ['Tides Omnibus, Vol. 7', 'Tides, Vol. 01', 0],
  ['Tides: Secret History', 'Tides: The Last Wave', 1],
])('after %s, deals %s %i times', (read, title, times) => {
  const history = [liked(makeBook({ title: read, author: 'Ida Venn' }), { bookId: null })];
  expect(dealFrom([makeBook({ title, author: 'Ida Venn' })], { history }).dealt).toHaveLength(times);
});

it('deals no study guide or graded reader that a download brought', () => {
  const titles = ['Salt Road (SparkNotes)', 'Low Tide: Penguin Readers Level 3', 'Summary of Salt Road', 'The Study'];
  const books = titles.map((title) => makeBook({ title, source: 'goodbooks' }));
  expect(dealFrom(books).dealt).toEqual([books[3]]);
});

it('deals a foreign edition only to a reader of its language', () => {
  const [german, known] = [1, 2].map(() => makeBook({ language: 'de', source: 'goodbooks' }));
  const books = [german!, known!, makeBook()];
  expect(dealFrom(books).dealt).toEqual([books[2]]);
  expect(dealFrom(books, { history: [liked(known!)] }).dealt).toContain(german);
  expect(dealFrom(books, { preferences: { rules: { languages: ['de', 'en'] } } }).dealt).toContain(german);
});
