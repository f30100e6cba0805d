import { describe, expect, it } from 'vitest';
import { splitSeries } from '@/contracts/identity';
import { WorkIndex } from './work-index';

const CATALOGUE = [
  ['The Hobbit', 'J.R.R. Tolkien'],
  ['Dune (Dune, #1)', 'Frank Herbert'],
  ['The Final Empire (Mistborn, #1)', 'Brandon Sanderson'],
  ["Harry Potter and the Sorcerer's Stone (Harry Potter, #1)", 'J.K. Rowling'],
  ['Sapiens: A Brief History of Humankind', 'Yuval Noah Harari'],
  ['Crime and Punishment', 'Fyodor Dostoyevsky'],
  ['The Three-Body Problem', 'Liu Cixin'],
  ['The Snowman', 'Jo Nesbø'],
  ['A Wizard of Earthsea', 'Ursula K. Le Guin'],
  ['Saga, Vol. 1 (Saga, #1)', 'Brian K. Vaughan'],
  ['The Color of Magic (Discworld, #1)', 'Terry Pratchett'],
  ['Batman: Year One', 'Frank Miller'],
  ['Batman: The Dark Knight Returns', 'Frank Miller'],
  ['Foundation (Foundation, #1)', 'Isaac Asimov'],
  ["The Magician's Nephew (Chronicles of Narnia, #6)", 'C.S. Lewis'],
  ['Collected Poems', 'Philip Larkin'],
  ['What If? (What If?, #1)', 'Randall Munroe'],
  ['Dream Country (The Sandman, #3)', 'Neil Gaiman'],
  ['Good to Great', 'James C. Collins'],
  ['ノルウェイの森', '村上 春樹'],
].map(([title = '', author = '']) => ({ id: splitSeries(title).title, ...splitSeries(title), author }));

const index = new WorkIndex(CATALOGUE);

describe('matching by title and author', () => {
  it.each([
    ['The Hobbit, or There and Back Again', 'Tolkien, J. R. R.', 'The Hobbit'],
    ['Hobbit, The', 'John Ronald Reuel Tolkien', 'The Hobbit'],
    ['the hobbit (Penguin Classics)', 'JRR Tolkien', 'The Hobbit'],
    ['Dune: A Novel', 'Herbert', 'Dune'],
    ['Mistborn: The Final Empire', 'Brandon Sanderson', 'The Final Empire'],
    [
      'Harry Potter and the Philosopher’s Stone (Harry Potter #1)',
      'J. K. Rowling',
      "Harry Potter and the Sorcerer's Stone",
    ],
    ['Sapiens', 'Yuval Harari', 'Sapiens: A Brief History of Humankind'],
    ['Crime & Punishment', 'Fyodor Dostoevsky', 'Crime and Punishment'],
    ['The Three Body Problem', 'Cixin Liu', 'The Three-Body Problem'],
    ['The Sandman, Vol. 3: Dream Country', 'Neil Gaiman', 'Dream Country'],
    ['Good to Great, Second Edition:Why Some Leap', 'Jim Collins', 'Good to Great'],
    ['What If?: Serious Scientific Answers to Absurd Questions', 'Randall Munroe', 'What If?'],
    ['Snowman', 'Jo Nesbo', 'The Snowman'],
    ['A Wizard of Earthsea', 'LeGuin, Ursula K.', 'A Wizard of Earthsea'],
    ['Saga, Volume One', 'Fiona Staples & Brian K. Vaughan', 'Saga, Vol. 1'],
    ['The Colour of Magic', 'Sir Terry Pratchett', 'The Color of Magic'],
    ["The Magician's Nephew (Chronicles of Narnia, #1)", 'C. S. Lewis', "The Magician's Nephew"],
    ['ノルウェイの森', '村上春樹', 'ノルウェイの森'],
  ])('finds %s by %s', (title, author, id) => {
    expect(index.match({ title, authors: [author] })?.id).toBe(id);
  });

  it.each([
    ['Dune', 'Brian Herbert'],
    ['Dune: The Graphic Novel', 'Frank Herbert'],
    ['Dune: House Atreides', 'Frank Herbert'],
    ['The Hobbit: The Play', 'J.R.R. Tolkien'],
    ['Mistborn: The Final Empire (Mistborn: Manga, #1)', 'Brandon Sanderson'],
    ['Dune Messiah', 'Frank Herbert'],
    ['Sapiens: A Graphic History', 'Yuval Noah Harari'],
    ['Saga, Vol. 2', 'Brian K. Vaughan'],
    ['Batman', 'Frank Miller'],
    ['Foundation (Foundation, #1-3)', 'Isaac Asimov'],
    ['The Final Empire (Mistborn, #1, Part 2)', 'Brandon Sanderson'],
    ['Collected Poems', 'Sylvia Plath'],
    ['Collected Poems', ''],
  ])('finds nothing for %s by %s', (title, author) => {
    expect(index.match({ title, authors: [author] })).toBeNull();
  });
});

describe('a slip in the author’s name', () => {
  it('is allowed anywhere in it, when the title is exact', () => {
    const name = 'Frank Herbert';
    const slips = [...name].flatMap((_letter, at) => [
      name.slice(0, at) + name.slice(at + 1),
      `${name.slice(0, at)}x${name.slice(at + 1)}`,
      `${name.slice(0, at)}x${name.slice(at)}`,
      name.slice(0, at) + name.charAt(at + 1) + name.charAt(at) + name.slice(at + 2),
    ]);
    expect(slips.filter((author) => index.match({ title: 'Dune', authors: [author] })?.id !== 'Dune')).toEqual([]);
    expect(index.match({ title: 'Foundation', authors: ['Asimvo, I.'] })?.id).toBe('Foundation');
  });

  it.each([
    ['Dune', 'Frunk Hrebret'],
    ['Mistborn: The Final Empire', 'Brandon Sandersno'],
    ['ノルウェイの森', '村上 夏樹'],
  ])('is not enough for %s by %s', (title, author) => {
    expect(index.match({ title, authors: [author] })).toBeNull();
  });

  it('gives way to the very name, and to a tie', () => {
    const poets = new WorkIndex(['Ann Lake', 'Ann Lane'].map((author) => ({ id: author, title: 'Poems', author })));
    expect(poets.match({ title: 'Poems', authors: ['Ann Lane'] })?.id).toBe('Ann Lane');
    expect(poets.match({ title: 'Poems', authors: ['Ann Late'] })).toBeNull();
    expect(poets.matchTitle({ title: 'Poems' })).toBeNull();
  });
});

it('knows a volume by its number in a series of the same name', () => {
  const volume = (title: string, position: number, author: string) =>
    index.match({ title, series: { name: title, position }, authors: [author] })?.id;
  expect(volume('Saga', 1, 'Brian K. Vaughan')).toBe('Saga, Vol. 1');
  expect(volume('Saga', 2, 'Brian K. Vaughan')).toBeUndefined();
  expect(volume('Collected Poems', 2, 'Philip Larkin')).toBeUndefined();
});

it('takes a contributor for the author only when more than the title agrees', () => {
  expect(index.match({ title: 'The Hobbit', authors: ['Ian Perl'], contributors: ['J.R.R. Tolkien'] })).toBeNull();
  expect(index.match({ title: 'Dune (Dune, #1)', authors: ['Ian Perl'], contributors: ['Frank Herbert'] })?.id).toBe(
    'Dune',
  );
});

describe('matching by identifier', () => {
  const identifiers = { isbn13: ['9781451627282'] };
  const numbered = new WorkIndex([{ id: 'king', title: '11/22/63', author: 'Stephen King', identifiers }]);

  it('outweighs a title that a spreadsheet damaged', () => {
    expect(numbered.match({ title: '11/22/1963', authors: ['Stephen King'], identifiers })?.id).toBe('king');
  });

  it('is not believed when both title and author disagree', () => {
    expect(numbered.match({ title: 'Low Tide', authors: ['Ian Perl'], identifiers })).toBeNull();
  });

  it('falls back to the title for an ISBN that the catalogue lacks', () => {
    const query = { title: '11/22/63', authors: ['Stephen King'], identifiers: { isbn13: ['9780439023481'] } };
    expect(numbered.match(query)?.id).toBe('king');
  });
});

it('tries only so many works of one title', () => {
  const works = ['Ann Lee', 'Ian Perl', 'Mira Voss'].map((author) => ({ id: author, title: 'Tide', author }));
  const index = new WorkIndex(works, 2);
  const found = works.map(({ title, author }) => index.match({ title, authors: [author] })?.id);
  expect(found).toEqual(['Ann Lee', 'Ian Perl', undefined]);
});
