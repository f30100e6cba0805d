import { expect, it } from 'vitest';
import type { CatalogueBook } from '@/contracts/book';
import type { HistoryItem } from '@/contracts/history';
import { dealFrom, liked, makeHistoryItem, makePreferences, makeSeries, makeShelf, NOW } from '@test/engine';
import { makeBook } from '@test/factories';
import { explain, reasonCorrector, Recommender } from '.';

const others = makeShelf(30, { tags: ['fantasy', 'adult'], subjects: ['magic'] });
const readerOf = (history: HistoryItem[]) => ({ history, preferences: makePreferences(), now: NOW });
const reasonOf = (books: CatalogueBook[], history: HistoryItem[], book: CatalogueBook) =>
  explain(new Recommender([...others, ...books]), readerOf(history), book.id);

it.each<[Partial<CatalogueBook>, string]>([
  [{ tags: ['fantasy'], subjects: ['dragons', 'enemies to lovers', 'magic'] }, 'Dragons and enemies to lovers'],
  [{ tags: ['dragons'], subjects: ['dragon riders', 'war'] }, 'Dragon riders and war'],
  [{ tags: ['romantasy', 'fantasy', 'romance'] }, 'Romantasy'],
  [{ tags: ['science-fiction', 'funny'] }, 'Funny science fiction'],
  [{ tags: ['manga'], places: ['Japan'] }, 'Manga set in Japan'],
  [{ tags: ['classics'], subjects: ['survival'], places: ['Mars'] }, 'Survival on Mars'],
  [{ subjects: ['haunted house', 'unreliable narrator'] }, 'A haunted house and an unreliable narrator'],
  [{ tags: ['translated'], places: ['Paris'], periods: ['the present day'] }, 'Set in Paris'],
])('says what two books share: %j', (labels, words) => {
  const book = makeBook({ tags: [], ...labels });
  const known = makeBook({ tags: [], ...labels, title: 'Low Tide', readAlikeIds: [book.id] });
  expect(reasonOf([book, known], [liked(known)], book)).toEqual({
    reason: `${words}, like Low Tide`,
    becauseOf: [known.id],
  });
});

it.each([
  ['dragons', 'Fits your wish: dragons. Enemies to lovers in Japan, like Low Tide'],
  ['enemies to lovers in Japan', 'Fits your wish: enemies to lovers, set in Japan. Dragons, like Low Tide'],
])('does not repeat what it has said of the wish for %s', (customPrompt, reason) => {
  const labels = { tags: [], subjects: ['dragons', 'enemies to lovers'], places: ['Japan'] };
  const book = makeBook(labels);
  const known = makeBook({ ...labels, title: 'Low Tide', readAlikeIds: [book.id] });
  const recommender = new Recommender([...others, book, known]);
  const reader = { ...readerOf([liked(known)]), preferences: makePreferences({ customPrompt }) };
  const shown = dealFrom([...others, book, known], reader).picks[0]!;
  expect(shown.reason).toBe(reason);
  expect(reasonCorrector(recommender, reader)(book.id, shown)).toBe(shown);
});

it('says nothing that only one of the two has', () => {
  const book = makeBook({ tags: ['horror'], subjects: ['vampires'] });
  const known = makeBook({ title: 'Low Tide', tags: ['poetry'], subjects: ['grief'], readAlikeIds: [book.id] });
  expect(reasonOf([book, known], [liked(known)], book)?.reason).toBe('Because you liked Low Tide');
});

it('names the book by the same author that is most like it, though another was liked more', () => {
  const [book, epic] = ['Spring', 'Neap'].map((title) =>
    makeBook({ title, author: 'Ida Venn', tags: ['epic-fantasy'], subjects: ['knights', 'prophecy'] }),
  );
  const comedy = makeBook({ author: 'Ida Venn', tags: ['satire'], readAlikeIds: [] });
  const history = [liked(comedy, { rating: 5 }), liked(epic!, { rating: 4, at: NOW / 2 })];
  expect(reasonOf([book!, epic!, comedy], history, book!)?.reason).toBe('More from Ida Venn: you liked Neap');
});

it('cites the volume before, though an earlier one was liked more', () => {
  const series = makeSeries('Tides', [1, 2, 3]);
  const history = [liked(series[0]!, { rating: 5 }), makeHistoryItem(series[1]!, { rating: 3 })];
  expect(reasonOf(series, history, series[2]!)?.reason).toBe(`Next in the series: you read ${series[1]!.title}`);
});

it('keeps a reason while it holds, and corrects it once the book is disliked or only wanted', () => {
  const [book, known] = makeShelf(2, { tags: ['horror'], subjects: ['vampires'] }) as [CatalogueBook, CatalogueBook];
  const recommender = new Recommender([...others, book, known]);
  const shown = explain(recommender, readerOf([liked(known)]), book.id)!;
  const after = (said: Partial<HistoryItem>) =>
    reasonCorrector(recommender, readerOf([makeHistoryItem(known, said)]))(book.id, shown);
  expect(after({ rating: 5 })).toBe(shown);
  expect(after({ rating: 1 }).reason).not.toContain(known.title);
  expect(after({ status: 'want' }).reason).toBe(`${shown.reason}, which you want to read`);
});
