import { describe, expect, it } from 'vitest';
import type { CatalogueBook } from '@/contracts/book';
import { lengthInWords } from '@/contracts/book-length';
import { dealFrom, liked, makeHistoryItem, makePreferences, makeShelf, NOW } from '@test/engine';
import { makeBook } from '@test/factories';
import { fitTest, reasonCorrector, Recommender, similarBooks, understandWish } from '.';

function audiobook(narrator: string | null, hours: number, overrides: Partial<CatalogueBook> = {}): CatalogueBook {
  return makeBook({
    libraryCopy: { library: 'Attic', url: null, narrator, durationMinutes: 60 * hours },
    ...overrides,
  });
}

const short = audiobook('Ray Porter', 7.9, { tags: ['funny'] });
const long = audiobook('Noor Hale, Ray Porter', 8);
const other = audiobook('Stephen Fry', 3);
const unnamed = audiobook(null, 30);
const print = makeBook({ author: 'Stephen Fry', title: 'Harry Potter', popularity: 0.9 });
const books = [short, long, other, unnamed, print];

const SIGNS = { wanted: '+', unwanted: '-', unsure: '?', unchecked: '~', unknown: '!' };
function read(wish: string, catalogue = books): string {
  const { parts } = understandWish(new Recommender(catalogue), wish, NOW);
  return parts.map(({ stance, label }) => SIGNS[stance] + label).join(' ');
}

function fitting(customPrompt: string, catalogue = books): CatalogueBook[] {
  const reader = { history: [], preferences: makePreferences({ customPrompt }), now: NOW };
  const fits = fitTest(new Recommender(catalogue), reader);
  return catalogue.filter(({ id }) => fits(id));
}

describe('a wish', () => {
  it.each([
    ['Under 8 hours', '+under 8 hours', [short, other]],
    ['a funny audiobook, less than eight hrs long', '+funny +an audiobook +under 8 hours', [short]],
    ['under 8.5 hours', '+under 8.5 hours', [short, long, other]],
    ['something funny to listen to on the bus', '+funny +an audiobook', [short]],
    ['funny, on how to listen to yourself', '+funny !yourself', [short]],
    ['8h or less', '+at most 8 hours', [short, long, other]],
    ['no more than 200 minutes', '+at most 200 minutes', [other]],
    ['nothing over twenty hours', '-over 20 hours', [short, long, other]],
    ['20+ hours', '+at least 20 hours', [unnamed]],
    ['between 5 and 10 hours', '+5 to 10 hours', [short, long]],
    ['a 3 hour audiobook', '+about 3 hours +an audiobook', [other]],
    ['narrated by Ray Porter', '+narrated by Ray Porter', [short, long]],
    ['read by porter, under 8 hours', '+narrated by Ray Porter +under 8 hours', [short]],
    ['Ray Porter as the narrator', '+narrated by Ray Porter', [short, long]],
    ['Stephen Fry as narrator, under 8 hours', '+narrated by Stephen Fry +under 8 hours', [other]],
    ['noor hale', '+narrated by Noor Hale', [long]],
    ['narrated by Noor Hale or read by Stephen Fry', '+narrated by Noor Hale +narrated by Stephen Fry', [long, other]],
    ['not narrated by Ray Porter', '-narrated by Ray Porter', [other, print]],
    ['Stephen Fry', '+by Stephen Fry', [print]],
    ['funny, narrated by Will Patton', '+funny ~who narrates', []],
    ['narrated by death', '+Death personified', []],
    ['funny, my flight is over 8 hours', '+funny', [short]],
    ['funny, up to an hour a night', '+funny', [short]],
  ])('reads “%s”', (wish, parts, fits) => {
    expect([read(wish), fitting(wish)]).toEqual([parts, fits]);
  });

  it('finds something short to listen to among audiobooks alone, by their hours if they have no pages', () => {
    const [brief, endless] = [audiobook(null, 3, { pages: null }), audiobook(null, 30, { pages: null })];
    expect(fitting('something short to listen to', [brief, endless, makeBook({ pages: 90 })])).toEqual([brief]);
  });

  it('turns each part round in words that it reads back', () => {
    const { parts } = understandWish(new Recommender(books), 'read by Porter, under 8 hours', NOW);
    expect(parts.map(({ asUnwanted }) => read(asUnwanted!))).toEqual([
      '-narrated by Ray Porter +under 8 hours',
      '+narrated by Ray Porter -under 8 hours',
    ]);
  });

  it('deals no book of unknown length under a limit on it', () => {
    const { dealt } = dealFrom(books, { preferences: { customPrompt: 'under 8 hours' } });
    expect(new Set(dealt)).toEqual(new Set([short, other]));
  });

  it('says that it cannot check, and still deals, when no library has audiobooks', () => {
    const customPrompt = 'an audiobook under 8 hours, narrated by Stephen Fry';
    expect(read(customPrompt, [print])).toBe('~an audiobook ~under 8 hours ~who narrates');
    expect(fitting(customPrompt, [print])).toEqual([]);
    expect(dealFrom([print], { preferences: { customPrompt } }).dealt).toEqual([print]);
  });
});

describe('a narrator', () => {
  const heard = audiobook('Ray Porter', 16, { title: 'Far Orbit', tags: ['science-fiction'] });
  const theirs = audiobook('Full Cast, Ray Porter', 9, { tags: ['history'], popularity: 0.4 });
  const catalogue = [heard, theirs, ...makeShelf(30, { tags: ['romance'] })];

  it('lifts their other books once one is finished, and the reason says so', () => {
    const { picks } = dealFrom(catalogue, { history: [liked(heard, { rating: 5 })] });
    expect(picks[0]).toMatchObject({
      bookId: theirs.id,
      reason: 'Also narrated by Ray Porter: you loved Far Orbit',
      becauseOf: [heard.id],
    });
    const wanting = { history: [makeHistoryItem(heard, { status: 'want' })], preferences: makePreferences(), now: NOW };
    expect(reasonCorrector(new Recommender(catalogue), wanting)(theirs.id, picks[0]!).reason).not.toContain('Porter');
  });

  it.each(['want', 'reading', 'dnf'] as const)('counts for nothing while the book is on %s', (status) => {
    const history = [makeHistoryItem(heard, { status })];
    const inPrint = catalogue.map((book) => ({ ...book, libraryCopy: null }));
    expect(dealFrom(catalogue, { history }).picks).toEqual(dealFrom(inPrint, { history }).picks);
  });

  it('is named once when they were also wished for', () => {
    const { picks } = dealFrom(catalogue, {
      history: [liked(heard)],
      preferences: { customPrompt: 'read by Ray Porter' },
    });
    expect(picks[0]!.reason).toBe('Fits your wish: narrated by Ray Porter');
  });

  it('does not make two books alike', () => {
    expect(similarBooks(new Recommender(catalogue), heard.id, 5)).not.toContain(theirs.id);
  });
});

it('gives an audiobook’s length in hours, and any other’s in pages', () => {
  const lengths = [short, long, audiobook(null, 0.5), print, makeBook({ pages: null })].map(lengthInWords);
  expect(lengths).toEqual(['7 hours 54 min', '8 hours', '30 minutes', '300 pages', null]);
});
