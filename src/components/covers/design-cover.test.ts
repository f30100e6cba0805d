import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contrast } from '@test/contrast';
import { TAGS, TAGS_BY_KIND } from '@/contracts/tags';
import { VOCABULARY } from '@/contracts/vocabulary';
import { designCover } from './design-cover';
import { PALETTES } from './palettes';
import type { Line } from './typesetting';

const plain = { title: 'Persuasion', author: 'Jane Austen', tags: ['classics'], series: null };
const heightOf = (lines: Line[]): number => lines.reduce((sum, line) => sum + line.height, 0);
const lettersOf = (text: string): string => text.replace(/[\s:]/g, '').toUpperCase();

describe('a generated cover', () => {
  test.each(Object.entries(PALETTES))('is legible in %s', (_name, { ink, ground, cream, deep }) => {
    expect(contrast(ink, ground)).toBeGreaterThanOrEqual(4.5);
    expect(contrast(cream, deep)).toBeGreaterThanOrEqual(4.5);
  });

  test('gives the volumes of a series one look, though their titles and lesser tags differ', () => {
    const volume = (title: string, position: number, tags: string[]) =>
      designCover({ title, author: 'Ursula K. Le Guin', tags, series: { name: 'Earthsea', position } });
    const first = volume('A Wizard of Earthsea', 1, ['fantasy', 'classics', 'magic']);
    const third = volume('The Farthest Shore', 3, ['epic-fantasy', 'dark', 'adventure']);
    expect([third.palette, third.layout, third.title[1]?.face]).toEqual([
      first.palette,
      first.layout,
      first.title[1]?.face,
    ]);
  });

  test('varies within a genre, and is the same each time for one book', () => {
    const wall = Array.from({ length: 40 }, (_, number) => designCover({ ...plain, title: `Tale ${number}` }));
    expect(new Set(wall.map(({ layout }) => layout)).size).toBeGreaterThanOrEqual(4);
    expect(new Set(wall.map(({ palette }) => palette)).size).toBeGreaterThanOrEqual(7);
    expect(designCover(plain)).toEqual(designCover(plain));
  });

  test.each([
    'She',
    'Sapiens: A Brief History of Humankind',
    'Преступление и наказание',
    '色彩を持たない多崎つくると、彼の巡礼の年',
    'موسم الهجرة إلى الشمال',
    'ความสุขของกะทิ',
    'Catch-22 - and -after',
    'W'.repeat(120),
  ])('keeps every letter of %s', (title) => {
    for (const genre of TAGS_BY_KIND.genre) {
      const lines = designCover({ ...plain, title, tags: [genre] }).title;
      expect(lettersOf(lines.map(({ text }) => text).join(''))).toBe(lettersOf(title));
    }
  });

  test('keeps any words within their boxes, and draws only real numbers', () => {
    const words = fc.oneof(fc.lorem({ maxCount: 40 }), fc.string({ unit: 'binary', maxLength: 300, size: 'max' }));
    const books = fc.record({
      title: words,
      author: words,
      tags: fc.array(fc.constantFrom(...TAGS)),
      subjects: fc.array(fc.constantFrom(...VOCABULARY.subjects.names)),
      series: fc.option(fc.record({ name: words, position: fc.option(fc.nat(40)) })),
    });
    fc.assert(
      fc.property(books, (book) => {
        const { layout, title, author, art } = designCover(book);
        expect(heightOf(title)).toBeLessThanOrEqual(layout.title[3] + 0.01);
        expect(heightOf(author)).toBeLessThanOrEqual(layout.author[3] + 0.01);
        expect(art.map(([, path]) => path).join('')).not.toMatch(/NaN|undefined|--/);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
