import { expect, it } from 'vitest';
import { likelyCoAuthors } from './co-authors';
import { fromHeadings } from './headings';

it.each([
  [['Kyoto (Japan) -- History -- 20th century -- Fiction'], { places: ['Kyoto'], periods: ['the 20th century'] }],
  [['World War, 1939-1945 -- France -- Fiction'], { places: ['France'], periods: ['the Second World War'] }],
  [['World war, 1914-1918, fiction'], { periods: ['the First World War'] }],
  [['New York (N.Y.) -- Fiction', 'Sisters -- Fiction'], { places: ['New York City'], subjects: ['sisters'] }],
  [['FICTION / Science Fiction / Time Travel'], { subjects: ['time travel'] }],
  [['award:hugo_award=1970', 'award:hugo_award=novel'], { prizes: ['Hugo Award 1970'] }],
])('reads %j', (headings, expected) => {
  expect(fromHeadings(headings)).toMatchObject(expected);
});

it('takes no namesake, and nothing about where or when the book was written', () => {
  const found = fromHeadings([
    'Paris (Tex.) -- Fiction',
    'English fiction -- 19th century',
    'Authors, Irish -- Ireland',
  ]);
  expect([found.places, found.periods]).toEqual([undefined, undefined]);
});

it.each([
  [['Picture books', 'Bears -- Juvenile fiction'], 5],
  [['Dragons -- Juvenile fiction', 'Magic'], 12],
  [['Juvenile fiction', 'Young adult fiction'], 14],
  [['Juvenile fiction', 'Whaling', 'Revenge', 'Sea stories', 'Ship captains', 'Mentally ill'], undefined],
  [['Children -- Fiction', 'Child abuse'], undefined],
  [[], undefined],
])('gives %j the age %s', (headings, age) => {
  expect(fromHeadings(headings).minAge).toBe(age);
});

it('does not take a translator or an illustrator for an author', () => {
  const names = ['Ada Lind - translator', 'Bo Ek (Illustrator)', 'Edith Marsh', 'Cy Tran'];
  expect(likelyCoAuthors(names, ['fantasy'])).toEqual(['Edith Marsh', 'Cy Tran']);
  expect(likelyCoAuthors(['Ada Lind'], ['classics'])).toEqual([]);
});
