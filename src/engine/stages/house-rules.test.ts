import { describe, expect, it } from 'vitest';
import type { CatalogueBook } from '@/contracts/book';
import type { HistoryItem } from '@/contracts/history';
import type { Rules } from '@/contracts/rules';
import { dealFrom, liked, makeHistoryItem, makePreferences, makeSeries, makeShelf } from '@test/engine';
import { makeBook } from '@test/factories';
import { decisionHits, Recommender } from '..';

const famous = (overrides: Partial<CatalogueBook>) => makeBook({ ...overrides, popularity: 0.9 });
const passed = (book: CatalogueBook) => makeHistoryItem(book, { status: 'passed' });

function deckUnder(rules: Rules, books: CatalogueBook[], history: HistoryItem[] = []) {
  const result = dealFrom(books, { history, preferences: { rules } });
  return { ...result, messages: result.picks.map((pick) => pick.ruleHits.map((hit) => hit.message)) };
}

function onDeciding(book: CatalogueBook, rules: Rules, books: CatalogueBook[], history: HistoryItem[]) {
  return decisionHits(new Recommender(books), { history, preferences: makePreferences({ rules }) })(book.id);
}

describe('filters', () => {
  const inSeries = (name: string) => ({ series: { name, position: 1 } });

  it.each<[Rules, Partial<CatalogueBook>, Partial<CatalogueBook>[], string]>([
    [{ standalones: true }, {}, [inSeries('A'), inSeries('B')], 'Skipped 2 series books'],
    [{ max_pages: 400 }, { pages: 392 }, [{ pages: 401 }, { pages: null }], 'Just fits: 392 pages'],
    [{ exclude_tags: ['horror', 'sad'] }, {}, [{ tags: ['horror'] }], 'Hid 1 horror pick'],
    [{ exclude_tags: ['coming-of-age'] }, {}, [{ tags: ['coming-of-age'] }], 'Hid 1 pick'],
    [
      { years: { from: 1990, to: 2010 } },
      {},
      [{ year: 1950 }, { year: 1989 }, { year: 2011 }, { year: null }],
      'Skipped 2 older books',
    ],
    [{ languages: ['en'] }, {}, [{ language: 'fr' }], 'Hid 1 French book'],
    [{ languages: ['de'] }, { otherTitles: [{ title: 'Ebbe', language: 'de' }] }, [{}], 'Hid 1 English book'],
    [{ max_age: 9 }, { minAge: 9 }, [{ minAge: 10 }, { minAge: 18 }, { minAge: null }], 'Hid 2 older books'],
    [
      { avoid_content: ['violence'] },
      { contentNotes: ['death'] },
      [{ contentNotes: ['violence'] }, { contentNotes: ['gore'] }, { contentNotes: null }],
      'Hid 2 for violence',
    ],
    [{ languages: ['en'] }, {}, [{ language: null }], 'Hid 1 unlabelled book'],
    [
      { only_tags: ['cosy', 'mystery'] },
      { tags: ['mystery', 'cosy'] },
      Array(12).fill({ tags: ['horror'] }),
      'Picked for cosy mystery',
    ],
  ])('%j holds, and says so', (rules, fits, barred, message) => {
    const book = makeBook(fits);
    const { dealt, messages } = deckUnder(rules, [book, ...barred.map(famous)]);
    expect(dealt).toEqual([book]);
    expect(messages).toEqual([[message]]);
  });

  it('puts a famous book that the reader has outgrown behind one for their age', () => {
    const books = [famous({ minAge: 3 }), makeBook({ minAge: 8, popularity: 0.75 })];
    expect(deckUnder({ max_age: 9 }, books).dealt).toEqual(books.toReversed());
    expect(deckUnder({ max_age: 30 }, books).dealt).toEqual(books);
  });

  it('says nothing when what it barred was a worse match, or when it is off', () => {
    const books = [famous({ pages: 100 }), makeBook({ year: 1950, pages: 100 })];
    expect(deckUnder({ years: { from: 1990 }, max_pages: 400 }, books).messages).toEqual([[]]);
    expect(deckUnder({ years: {}, only_tags: [], standalones: false }, books).messages).toEqual([[], []]);
  });

  it('names the rules to loosen, the one that frees most first', () => {
    const books = [...makeShelf(3, { pages: 900 }), makeBook({ year: 1900 }), makeBook({ year: 1900, pages: 900 })];
    expect(deckUnder({ years: { from: 1990 }, max_pages: 400, standalones: true }, books).blockers).toEqual([
      { rule: 'max_pages', books: 3 },
      { rule: 'years', books: 1 },
    ]);
  });

  it('names both when two rules must go together', () => {
    const { blockers } = deckUnder({ years: { from: 2020 }, max_pages: 10, standalones: true }, makeShelf(2));
    expect(blockers.map(({ rule }) => rule)).toEqual(['max_pages', 'years']);
  });
});

describe('rules that favour', () => {
  it('finish_series puts the next volume first, unless the last was disliked', () => {
    const series = makeSeries('Tides', [2, 3], { popularity: 0.1 });
    const others = makeShelf(10, { tags: ['fantasy'], popularity: 0.9 });
    const after = (rating: number) =>
      deckUnder(
        { finish_series: true },
        [...series, ...others],
        [makeHistoryItem(series[0]!, { rating }), ...others.slice(0, 5).map((book) => liked(book))],
      );
    expect(after(3).messages[0]).toEqual(['Book 3 is next']);
    expect(after(1).dealt.at(-1)).toBe(series[1]);
  });

  it('hidden_gems puts little-known books first', () => {
    const gems = makeShelf(5, { popularity: 0.4 });
    const { dealt, messages } = deckUnder({ hidden_gems: true }, [...gems, ...makeShelf(5, { popularity: 0.9 })]);
    expect(new Set(dealt.slice(0, 5))).toEqual(new Set(gems));
    expect([messages[0], messages[9]]).toEqual([['Few have found this'], []]);
  });

  it('wildcard makes one card in five unusual, once there is a usual', () => {
    const usual = makeShelf(40, { tags: ['fantasy'] });
    const books = [...usual, ...makeShelf(40, { tags: ['memoir'] })];
    const { dealt, messages } = deckUnder({ wildcard: true }, books, [liked(usual[0]!)]);
    const wild = messages.flatMap(([message], place) => (message === 'Outside your usual taste' ? place : []));
    expect(wild).toEqual([4, 9, 14, 19]);
    expect(wild.filter((place) => usual.includes(dealt[place]!))).toEqual([]);
    expect(deckUnder({ wildcard: true }, books).messages.flat()).toEqual([]);
  });
});

describe('rules that speak at a decision', () => {
  it('new_authors bars authors already read, and marks the first request for another', () => {
    const known = makeShelf(2);
    const sequel = makeBook({ author: known[0]!.author });
    const [first, second] = makeShelf(2, { author: 'Ursula K. Le Guin' }) as [CatalogueBook, CatalogueBook];
    const books = [known[0]!, sequel, first, second];
    const rules = { new_authors: true };
    expect(new Set(deckUnder(rules, books, [liked(known[0]!)]).dealt)).toEqual(new Set([first, second]));
    expect(onDeciding(first, rules, books, [])).toEqual([
      { rule: 'new_authors', message: 'Your first Le Guin', warning: false, moment: 'right' },
    ]);
    expect(onDeciding(second, rules, books, [makeHistoryItem(first, { status: 'want' })])).toEqual([]);
  });

  it('in_library deals only what is held', () => {
    const held = makeBook({ libraryCopy: { library: 'Home', url: null, narrator: null, durationMinutes: null } });
    const books = [held, famous({})];
    expect(deckUnder({ in_library: true }, books).dealt).toEqual([held]);
    expect(onDeciding(held, { in_library: true }, books, [])).toMatchObject([{ message: 'On the shelf now' }]);
    expect(onDeciding(held, {}, books, [])).toEqual([]);
  });

  it('three_strikes warns on the second reject and benches on the third', () => {
    const books = makeShelf(4, { author: 'Stephen King' });
    const rules = { three_strikes: true };
    const after = (rejects: number) => books.slice(0, rejects).map(passed);
    expect([0, 1, 2].map((rejects) => onDeciding(books[3]!, rules, books, after(rejects)))).toEqual([
      [],
      [{ rule: 'three_strikes', message: 'One more benches King', warning: true, moment: 'left' }],
      [],
    ]);
    expect(deckUnder(rules, books, after(2)).dealt).toHaveLength(2);
    expect(deckUnder(rules, books, after(3))).toMatchObject({
      dealt: [],
      blockers: [{ rule: 'three_strikes', books: 1 }],
    });
  });
});
