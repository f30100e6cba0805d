/** How goodbooks' editions and shelves become works. */
import { describe, expect, it } from 'vitest';
import { contributorsAmong, otherAuthors } from './authors';
import { languageOf, withOriginals } from './editions';
import { labelsFrom, labelsOf, type Shelved } from './labels';
import { joinSeries } from './series';
import { meaningsOf, tagsFrom } from './shelves';
import { readTitle } from './titles';

describe('series', () => {
  /** Each book is its title and its places in series, as `id:place`. */
  function placed(...books: [string, string[], string?][]) {
    const listed = books.map(([fullTitle, places, language = 'en']) => {
      const { series, ...title } = readTitle(fullTitle);
      return {
        fullTitle,
        book: { key: fullTitle, author: 'Ida Venn', language, ...title, series: series ?? undefined },
        series: places.map((one) => one.split(':') as [string, string]).map(([id, place]) => ({ id, name: id, place })),
      };
    });
    return joinSeries(listed);
  }
  const places = (...books: Parameters<typeof placed>) =>
    placed(...books).map(({ series }) => series && `${series.name} ${series.position}`);

  it('have one name, which English editions give', () => {
    expect(
      places(['A (Tides, #1)', ['t:1']], ['B (Pływy, #2)', ['t:2'], 'pl'], ['C (Pływy, #3)', ['t:3'], 'pl']),
    ).toEqual(['Tides 1', 'Tides 2', 'Tides 3']);
  });

  it('count a volume in the whole series, not in a strand of it', () => {
    expect(
      places(['A (Tides, #1)', ['t:1']], ['B (Tides, #2)', ['t:2']], ['C (Gulls, #1; Tides, #3)', ['g:1', 't:3']]),
    ).toEqual(['Tides 1', 'Tides 2', 'Tides 3']);
  });

  it('take in a sequel with no suffix, but not a book on a publisher’s list', () => {
    expect(places(['A (Tides, #1)', ['t:1']], ['B', ['t:2']], ['C', ['classics:40']])).toEqual([
      'Tides 1',
      'Tides 2',
      undefined,
    ]);
  });

  it('say what an omnibus contains', () => {
    expect(placed(['A (Tides, #1)', ['t:1']], ['B (Tides, #2)', ['t:2']], ['All', ['t:1-2']])[2]).toMatchObject({
      contains: ['A', 'B'],
      isCollection: true,
    });
  });
});

describe('editions', () => {
  it.each([
    ['', 'درخت کوچک من', '', '', 'fa'],
    ['', 'Gezeiten, Band 1', 'Zwei Freunde zeichnen.', '9783000000003', 'de'],
    ['', 'Tides', 'The story of a boy and his boat.', '9783000000003', 'en'],
    ['', 'Tides', '', '', undefined],
  ])('tells the language of %j %j', (code, title, description, isbn, language) => {
    expect(languageOf(code, title, description, isbn)).toBe(language);
  });

  it('gives an English author’s book its English name back, and a translation its original', () => {
    const own = ['One', 'Two', 'Three'].map((title) => ({ key: title, title, author: 'Ida Venn', language: 'en' }));
    const books = withOriginals(
      [
        { key: 'a', title: 'Venn Investiga', author: 'Ida Venn', language: 'es', description: 'Un crimen más.' },
        { key: 'b', title: 'Low Tide', author: 'Jan Perl', language: 'en' },
        ...own,
      ],
      ['Venn Investigates', 'Ebbe', 'One: A Novel', 'Two', 'Three'],
    );
    expect(books).toMatchObject([
      { title: 'Venn Investigates', language: 'en', description: undefined, otherTitles: ['es: Venn Investiga'] },
      { title: 'Low Tide', otherTitles: ['Ebbe'] },
      ...own,
    ]);
    expect(books[2]!.otherTitles).toBeUndefined();
  });
});

it('tells co-authors and real names from translators', () => {
  const credits = (...all: string[]) => all.map((one) => ({ name: one.split('/')[0]!, role: one.split('/')[1] ?? '' }));
  const contributors = contributorsAmong([
    { credits: credits('Jan Perl', 'Ada Lind/Translator'), asins: [], series: [], originalTitle: '' },
  ]);
  expect(otherAuthors(credits('Ida Venn', 'Bo Ek', 'Ada Lind', 'Cy Orr/Illustrator'), [], contributors)).toEqual({
    coAuthors: ['Bo Ek'],
  });
  expect(otherAuthors(credits('I. Vane/Pseudonym', 'Ida Venn'), [], contributors).realNames).toEqual(['Ida Venn']);
});

describe('shelves', () => {
  function labelled(readersByShelf: Record<string, number>) {
    const terms = { places: new Map(), periods: new Map(), subjects: new Map(), prizes: new Map() };
    const shelved: Shelved = { votes: new Map(), terms };
    for (const [shelf, readers] of Object.entries(readersByShelf)) {
      for (const meaning of meaningsOf(shelf)) shelved.votes.set(meaning, (shelved.votes.get(meaning) ?? 0) + readers);
      for (const [kind, name, weight] of labelsOf(shelf))
        terms[kind].set(name, (terms[kind].get(name) ?? 0) + weight * readers);
    }
    return labelsFrom(shelved, tagsFrom(shelved.votes, {}));
  }

  it('give what many readers agree on, and not when or why they read it', () => {
    const shelves = {
      mystery: 500,
      japan: 80,
      asia: 40,
      wwii: 30,
      'unreliable-narrator': 20,
      peru: 2,
      college: 60,
      '1990s': 50,
    };
    expect(labelled(shelves)).toMatchObject({
      places: ['Japan'],
      periods: ['the Second World War'],
      subjects: ['unreliable narrator'],
    });
  });

  it('give a prize only to a winner', () => {
    expect(labelled({ mystery: 500, 'man-booker-prize-winners': 12 }).prizes).toEqual(['Booker Prize']);
    expect(labelled({ mystery: 500, booker: 90, 'booker-winners': 5, 'booker-shortlist': 9 }).prizes).toBeUndefined();
  });

  it.each([
    [{ 'picture-books': 300, childrens: 400 }, 5],
    [{ 'middle-grade': 300, childrens: 200, fantasy: 400 }, 9],
    [{ 'young-adult': 900, childrens: 30, dystopia: 800 }, 14],
    [{ 'young-adult': 500, 'new-adult': 400, romance: 600 }, 18],
    [{ horror: 500, fiction: 300 }, 18],
    [{ 'to-read': 500 }, undefined],
  ])('give %j the age %s', (shelves, age) => {
    expect(labelled(shelves).minAge).toBe(age);
  });
});
