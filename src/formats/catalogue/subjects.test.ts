import { expect, it } from 'vitest';
import { languageCode } from './language';
import { tagsFromSubjects } from './subjects';

it.each([
  [
    ['Fiction', 'World War, 1939-1945', 'History', 'Fiction, historical, general'],
    ['historical-fiction', 'war'],
  ],
  [
    ['History', 'Biography', 'World War, 1939-1945', 'Survival'],
    ['biography', 'history', 'non-fiction', 'survival', 'war'],
  ],
  [
    ['Science fiction', 'Time travel', 'Accessible book', 'nyt:bestseller=2020'],
    ['science-fiction', 'time-travel'],
  ],
  [
    ['Juvenile fiction', 'Young adult fiction', 'Dragons'],
    ['dragons', 'young-adult'],
  ],
  [['Protected DAISY', 'In library'], []],
])('maps %j', (subjects, tags) => expect(tagsFromSubjects(subjects).sort()).toEqual(tags));

it.each([
  ...['en', 'ENG', 'en-GB', 'English'].map((text) => [text, 'en']),
  ...['fre', 'fra', 'français'].map((text) => [text, 'fr']),
  ...['und', 'zzz', 'yes please'].map((text) => [text, undefined]),
])('reads the language %s', (text, code) => expect(languageCode(text!)).toBe(code));
