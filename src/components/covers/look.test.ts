import { describe, expect, test } from 'vitest';
import { groupBy } from '@/contracts/group-by';
import { withParents } from '@/contracts/tags';
import { VOCABULARY } from '@/contracts/vocabulary';
import { starterBooks, starterFiles } from '@/server/core/sources/starter';
import { lookOf, type Look } from './look';
import { MOTIFS } from './motifs';
import { TONE_TERMS, type CoverFacts } from './tone';

const catalogue: CoverFacts[] = starterBooks(await starterFiles()).map((book) => ({
  ...book,
  tags: withParents(book.tags ?? []),
  series: book.series ?? null,
}));

const wall = catalogue.map((book) => ({ book, look: lookOf(book) }));

const PLAYFUL = ['cat', 'paw', 'cup', 'heart', 'tiles', 'bubbles', 'arcs', 'ripples', 'rosette'];
const BRIGHT = ['blush', 'rose', 'mustard', 'lilac', 'apricot', 'aqua', 'violet', 'clay'];
const isJolly = ({ picture, palette }: Look): boolean => PLAYFUL.includes(picture) || BRIGHT.includes(palette);

const has = ({ tags, subjects = [], places = [] }: CoverFacts, terms: RegExp): boolean =>
  [...tags, ...subjects, ...places].some((term) => terms.test(term));

/** The titles in the catalogue that break a rule. */
const where = (isWrong: (book: CoverFacts, look: Look) => boolean): string[] =>
  wall.filter(({ book, look }) => isWrong(book, look)).map(({ book }) => book.title);

/** The looks of many books that differ only in their titles. */
const looksOf = (facts: Partial<CoverFacts>): Look[] =>
  Array.from({ length: 60 }, (_, i) =>
    lookOf({ title: `Tale ${i}`, author: 'Anon', tags: [], series: null, ...facts }),
  );
const picturesOf = (facts: Partial<CoverFacts>): string[] => [...new Set(looksOf(facts).map(({ picture }) => picture))];

test('every term in the tables is in the vocabulary, under its proper name', () => {
  const { subjects, places, periods } = VOCABULARY;
  const motifs = Object.values(MOTIFS);
  const asSubjects = [...Object.values(TONE_TERMS).flat(), ...motifs.flatMap(({ shows = [] }) => shows)];
  const anyTerm = [subjects, places, periods].flatMap(({ names }) => names);
  expect(asSubjects.filter((term) => !subjects.names.includes(term))).toEqual([]);
  expect(motifs.flatMap(({ hints = [] }) => hints).filter((term) => !anyTerm.includes(term))).toEqual([]);
});

describe('in the starter catalogue', () => {
  test('no book with a grave subject has a playful picture', () => {
    const grave = /^(the Holocaust|genocide|slavery|abuse|racism|war|grief|cancer)$/;
    expect(where((book, { picture }) => has(book, grave) && PLAYFUL.includes(picture))).toEqual([]);
  });

  test('atrocity, war and dark or sad moods are never bright', () => {
    const heavy = /^(the Holocaust|genocide|slavery|war|dark|sad)$/;
    expect(where((book, look) => has(book, heavy) && isJolly(look))).toEqual([]);
  });

  test('only cosy, funny and children’s books are playful', () => {
    const isLight = (book: CoverFacts) => has(book, /^(cosy|funny|lighthearted|children)$/) || (book.minAge ?? 18) < 7;
    expect(where((book, { picture }) => PLAYFUL.includes(picture) && !isLight(book))).toEqual([]);
  });

  test.each([
    ['planet', /space|planet|galactic/],
    ['rocket', /space/],
    ['ship', /sea|pirates|naval/],
    ['dragon', /dragon/],
    ['cat', /^cats$/],
  ])('a %s always has a reason', (name, reason) => {
    expect(where((book, { picture }) => picture === name && !has(book, reason))).toEqual([]);
    expect(where((_, { picture }) => picture === name)).not.toEqual([]);
  });

  test('no picture or palette takes over the wall', () => {
    for (const part of ['picture', 'palette'] as const) {
      const sizes = [...groupBy(wall, ({ look }) => look[part]).values()].map(({ length }) => length);
      expect(Math.max(...sizes) / catalogue.length).toBeLessThan(0.15);
    }
  });

  test('nearly every series keeps one layout and typeface', () => {
    const volumes = catalogue.filter(({ series }) => series);
    const sets = [...groupBy(volumes, ({ series }) => series!.name).values()].filter(({ length }) => length > 1);
    const alike = sets.filter((set) => new Set(set.map(lookOf).map(({ layout, face }) => layout + face)).size === 1);
    expect(alike.length / sets.length).toBeGreaterThan(0.95);
  });
});

describe('a book', () => {
  test('is not pictured from its title or its series’ name', () => {
    const series = { name: 'Cats of the Sea', position: 1 };
    const book = { title: 'The Dragon King’s Planet', author: 'Anon', tags: ['thriller'], series };
    expect(Object.keys(MOTIFS)).not.toContain(lookOf(book).picture);
  });

  test('is pictured by what its leading subjects show, before what they suggest', () => {
    const tags = ['fantasy'];
    expect(picturesOf({ tags, subjects: ['rebellion', 'dragons', 'pirates'] })).toEqual(['dragon']);
    expect(picturesOf({ tags, subjects: ['rebellion', 'sisters', 'fate', 'dragons'] })).toEqual(['flame']);
  });

  test('loses a cute picture when it is dark', () => {
    expect(picturesOf({ tags: ['cosy'], subjects: ['cats'] })).toEqual(['cat']);
    expect(picturesOf({ tags: ['dark'], subjects: ['cats'] })).not.toContain('cat');
  });

  test('is judged by its tags when it has no subjects', () => {
    expect(picturesOf({ tags: ['fantasy', 'dragons'] })).toEqual(['dragon']);
    expect(looksOf({ tags: ['historical-fiction', 'war'] }).filter(isJolly)).toEqual([]);
  });

  test('of which nothing is known is muted and abstract, but varied', () => {
    expect(looksOf({}).filter((look) => isJolly(look) || look.picture in MOTIFS)).toEqual([]);
    expect(picturesOf({}).length).toBeGreaterThanOrEqual(6);
  });
});
