import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dealFrom, liked, makePreferences, makeShelf, NOW } from '@test/engine';
import { makeBook } from '@test/factories';
import { BlurbIndex, fitTest, lastFitNotice, Recommender, wishIdeas } from '..';

const labelled = { contentNotes: [], minAge: 16 };
const kyoto = makeBook({
  ...labelled,
  tags: ['mystery', 'cosy'],
  places: ['Kyoto'],
  periods: ['the 1930s'],
  pages: 200,
  popularity: 0.1,
});
const paris = makeBook({
  ...labelled,
  tags: ['mystery', 'romance'],
  places: ['Paris'],
  description: 'He has left Japan. Japan!',
});
const blurbOnly = makeBook({ description: 'A Tokyo widow walks the length of Japan.', popularity: 0.9 });
const stray = makeBook({ description: 'A banker with a print from Japan and a lighthouse.' });
const keeper = makeBook({ title: 'The Lighthouse', description: 'Three men keep lighthouses.', popularity: 0.1 });
const dune = makeBook({ title: 'Dune', tags: ['science-fiction', 'space', 'dark'] });
const kin = makeBook({ tags: ['science-fiction', 'space', 'funny'], popularity: 0.8 });
const fantasy = makeShelf(30, {
  tags: ['fantasy', 'dragons'],
  subjects: ['quest'],
  contentNotes: ['violence'],
  minAge: 9,
  popularity: 0.8,
});
const books = [kyoto, paris, blurbOnly, stray, keeper, dune, kin, ...fantasy];
const recommender = new Recommender(books);
const history = [liked(fantasy[0]!)];

const wishing = (customPrompt: string) => ({ history, preferences: makePreferences({ customPrompt }), now: NOW });
const dealFor = (customPrompt: string, more = {}) =>
  dealFrom(books, { history, preferences: { customPrompt }, ...more });
const fitting = (wish: string) => dealFor(wish).dealt.filter(({ id }) => fitTest(recommender, wishing(wish))(id));

it.each([
  ['short cosy mystery, no romance', kyoto, 'Fits your wish: short, cosy mystery'],
  ['Japan in the 1930s', kyoto, 'Fits your wish: set in Kyoto, in the 1930s'],
  ['lighthouses', keeper, 'Fits your wish: its blurb is about lighthouses'],
  ['like Dune but funnier', kin, 'Fits your wish: like Dune, funny'],
  ['a sad mystery in Paris', paris, 'Near your wish: mystery, set in Paris'],
])('puts fit before taste and fame for %j', (wish, first, reason) => {
  expect(dealFor(wish).picks[0]).toMatchObject({ bookId: first.id, reason });
});

it('trusts labels before a blurb, and one stray word not at all', () => {
  expect(fitting('set in Japan')).toEqual([kyoto, blurbOnly]);
  expect(dealFor('set in Japan').dealt.slice(0, 3)).toEqual([kyoto, blurbOnly, stray]);
  expect(fitting('lighthouses')).toEqual([keeper]);
});

it('does not take one name for another with the same stem, or a subject for a little-known author', () => {
  const ship = makeBook({ title: 'Down with the Titanic', description: 'The Titanic sails.' });
  const moon = makeBook({ title: 'The Sirens of Titan', description: 'A voyage to Titan.' });
  const life = makeBook({ title: 'Young Lincoln', description: 'Lincoln goes to war.' });
  const namesake = makeBook({ author: 'Beth Lincoln' });
  const all = [ship, moon, life, namesake, makeBook({ title: 'The Lincoln Highway' })];
  const fits = (wish: string) => all.filter(({ id }) => fitTest(new Recommender(all), wishing(wish))(id));
  expect(['the titanic', 'lincoln', 'by lincoln'].map(fits)).toEqual([[ship], [life], [namesake]]);
});

it('ranks a book that has only a blurb by the blurbs of labelled books that fit', () => {
  const told = (description: string, more = {}) => makeBook({ description, ...more });
  const heists = [1, 2, 3].map(() => told('A crew cracks a vault.', { subjects: ['heist'] }));
  const [vault, garden] = [
    told('Her crew has one night in the vault.'),
    told('She plants a garden.', { popularity: 0.7 }),
  ];
  const others = makeShelf(30, { tags: ['poetry'] });
  expect(
    dealFrom([...heists, vault, garden, ...others], { preferences: { customPrompt: 'heist' } }).dealt.filter(
      (book) => book === vault || book === garden,
    )[0],
  ).toBe(vault);
});

it('deals a typical book of the kind before a better-known one that only has the label', () => {
  const comic = { tags: ['funny', 'lighthearted', 'satire'], subjects: ['parody', 'slapstick'] };
  const grim = { tags: ['funny', 'sad', 'literary'], subjects: ['grief', 'war'], popularity: 0.55 };
  const [typical, odd] = [makeBook({ ...comic, popularity: 0.5 }), makeBook(grim)];
  const others = [
    ...makeShelf(20, { ...comic, popularity: 0.1 }),
    ...makeShelf(80, { ...grim, tags: ['sad', 'literary'] }),
  ];
  expect(dealFrom([typical, odd, ...others], { preferences: { customPrompt: 'funny' } }).dealt[0]).toBe(typical);
});

it('looks in blurbs for the reader’s own word for a label', () => {
  const about = (description: string, popularity: number) =>
    makeBook({ ...labelled, subjects: ['insects'], description, popularity });
  const [bees, beetles] = [about('A year with bees.', 0.5), about('A year with beetles.', 0.55)];
  expect(dealFrom([bees, beetles], { preferences: { customPrompt: 'bees' } }).dealt).toEqual([bees, beetles]);
});

it('claims no fit while it has to ask whether a genre is wanted', () => {
  expect(fitting('cosy')).toEqual([kyoto]);
  expect(fitting('cosy. I don’t usually read fantasy')).toEqual([]);
});

it('claims no fit for a wish with a topic that it does not know, and none either way without a wish', () => {
  expect(fitting('fantasy about zeppelins')).toEqual([]);
  expect(fitting('qwerty')).toEqual([]);
  expect(fitTest(recommender, wishing(' '))(kyoto.id)).toBeNull();
});

it('keeps to a limit even against a model’s suggestion, and leaves out what nobody has looked at', () => {
  expect(new Set(dealFor('no violence', { suggestions: [fantasy[1]!.id] }).dealt)).toEqual(new Set([kyoto, paris]));
  expect(dealFor('no sex').dealt).not.toContain(stray);
  expect(dealFor('for my 9 year old').dealt.every(({ minAge }) => minAge === 9)).toBe(true);
});

it('names the limit that empties the deck', () => {
  expect(dealFor('fantasy, under 100 pages')).toMatchObject({
    picks: [],
    blockers: [{ rule: 'wish', books: books.length - 1, limit: { label: 'under 100 pages', without: 'fantasy' } }],
  });
});

it('says when the fitting books have all been dealt', () => {
  const notice = (wish: string) =>
    lastFitNotice(
      recommender,
      wishing(wish),
      dealFor(wish).dealt.map(({ id }) => id),
    );
  expect(notice('set in Japan')).toBe('That’s both set in Japan. Next, the nearest.');
  expect(lastFitNotice(recommender, { ...wishing('set in Japan'), history: [liked(kyoto)] }, [blurbOnly.id])).toBe(
    'That’s all the books set in Japan that can be dealt for now. Next, the nearest.',
  );
  expect(notice('set in Peru')).toBe('No book here is known to fit all of your wish. These are the nearest.');
  expect(notice('dragons')).toBeNull();
});

it('offers only wishes that it could grant', () => {
  expect(wishIdeas(recommender, wishing(''))).toEqual([
    `like ${fantasy[0]!.title}`,
    'about quest',
    'anything but fantasy',
    'dragons',
  ]);
});

it('follows a changed blurb in an index that it shares with an earlier catalogue', () => {
  const shared = new BlurbIndex();
  const fits = (book: typeof keeper) =>
    fitTest(new Recommender([book, stray], null, shared), wishing('lighthouses'))(book.id);
  expect([fits(keeper), fits({ ...keeper, title: 'Bees' }), fits(keeper)]).toEqual([true, false, true]);
});

it('deals for any text at all, fitting books first, or else names a limit', () => {
  const word = fc.oneof(
    fc.fullUnicodeString(),
    fc.constantFrom(
      'no',
      'like',
      'Dune',
      'fantasy',
      'Japan',
      'or',
      ',',
      '(.*',
      '\\',
      'constructor',
      'under 10 pages',
      'free',
      'not that',
    ),
  );
  const property = fc.property(fc.array(word), (words) => {
    const { dealt, blockers } = dealFor(words.join(' '));
    const fits = dealt.map(({ id }) => Number(fitTest(recommender, wishing(words.join(' ')))(id)));
    expect(fits).toEqual(fits.toSorted().toReversed());
    expect(blockers.some(({ rule }) => rule === 'wish')).toBe(dealt.length === 0);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
