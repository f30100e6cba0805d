/** When a book was published, or when it is set. */
import { termNamed } from '@/contracts/vocabulary';
import { anyOf } from '../../language/lists';
import type { Meaning } from '../../language/meaning';
import { range, rule, textRule, type Rule } from './rule';

const YEAR = '(1[5-9]\\d\\d|20\\d\\d)';
const DECADE = '(?:the )?(?:early |mid |late )?((?:1[5-9]|20)?\\d0)s';
const CENTURY = '(?:the )?(\\d\\d)(?:th|st) century';
const PUBLISHED = '(?:(?:published|written|released|came out|come out|out) )';
const SET_IN = '(?:set|takes place|taking place) (?:in|during|around)';
const THE_LAST = `${PUBLISHED}?(?:(?:from|in|within) )?(?:the )?(?:last|past)`;
const AFTER = anyOf('after, post, newer than, later than, more recent than');
const BEFORE = anyOf('before, pre, older than, earlier than, prior to');
const OR_LATER = anyOf('on, onwards?, plus, forward, (?:or|and) (?:later|newer|after|up|beyond), to (?:now|today)');
const YEAR_OF_A_LIFE = anyOf('year (?:i|we|she|he|they|my \\w+) \\w+(?: \\w+)?, birth ?year, year of my birth');

export const since = (year: number): Meaning => range(`published since ${year}`, 'year', year, Infinity);
export const after = (year: number): Meaning => range(`published after ${year}`, 'year', year + 1, Infinity);
export const until = (year: number): Meaning => range(`published by ${year}`, 'year', -Infinity, year);
export const before = (year: number): Meaning => range(`published before ${year}`, 'year', -Infinity, year - 1);
const inYear = (year: number): Meaning => range(`published in ${year}`, 'year', year, year);
const unchecked = (label: string): Meaning => ({ kind: 'unchecked', label });

function inYears(one: number, other: number): Meaning {
  const from = Math.min(one, other);
  const to = Math.max(one, other);
  return range(`published in ${from}–${to}`, 'year', from, to);
}

/** "90s" is the 1990s, and "10s" the 2010s. */
function startOf(decade: number): number {
  if (decade >= 100) return decade;
  return decade < 20 ? 2000 + decade : 1900 + decade;
}

/** "1800s" is a century. */
function endOf(decade: number): number {
  const start = startOf(decade);
  return start + (start % 100 === 0 && start < 1900 ? 99 : 9);
}

function inDecade(decade: number): Meaning {
  return range(`published in the ${startOf(decade)}s`, 'year', startOf(decade), endOf(decade));
}

const inCentury = (century: number): Meaning => inYears((century - 1) * 100, century * 100 - 1);

function periodOf(year: number): string {
  const decade = termNamed('periods', `the ${year - (year % 10)}s`);
  const named = decade ?? termNamed('periods', `the ${Math.floor(year / 100) + 1}th century`);
  if (named) return named;
  if (year >= 2000) return 'the present day';
  return year >= 500 ? 'the Middle Ages' : 'the ancient world';
}

function setIn(year: number): Meaning {
  const period = periodOf(year);
  return { kind: 'topic', label: `set in ${period}`, matches: `period:${period}`, phrases: [`${year}s`, `${year}`] };
}

export const DATE_RULES: Rule[] = [
  rule(`${SET_IN} ${DECADE}`, (decade) => setIn(startOf(decade))),
  rule(`${SET_IN} (\\d{3,4})`, setIn),
  rule(`set (?:before|after) ${YEAR}`, () => unchecked('a setting before or after a year')),

  rule(`${PUBLISHED}?(?:between|from) ${YEAR} (?:and |to )?${YEAR}`, inYears),
  rule(`${PUBLISHED}?(?:in )?${YEAR} (?:or |to )?${YEAR}`, inYears),
  rule(`${PUBLISHED}?${AFTER} (?:the year |about )?${YEAR}`, after),
  rule(`${PUBLISHED}?${BEFORE} (?:the year |about )?${YEAR}`, before),
  rule(`${PUBLISHED}?(?:from |in )?${YEAR} ${OR_LATER}`, since),
  rule(`${PUBLISHED}?(?:from |in )?${YEAR} (?:or|and) (?:earlier|older|before)`, until),
  rule(`${PUBLISHED}?since ${YEAR}`, since),
  rule(`(?:${PUBLISHED}(?:in )?|from )${YEAR}`, inYear),
  rule(`(?:books?|novels?|best|bestsellers?) (?:of|from) ${YEAR}`, inYear),
  rule('(20[12]\\d)(?: releases?)?', inYear),
  rule('in (1[5-9]\\d\\d)(?! pages)', setIn),
  rule(`${PUBLISHED}in ([3-9]\\d)`, (year) => inYear(1900 + year)),
  rule(`${PUBLISHED}between the wars`, () => inYears(1918, 1939)),
  rule(`${YEAR} releases?`, inYear),

  rule(`(?:the )?${YEAR_OF_A_LIFE} (?:, )?(?:in |which (?:was|is) |is |so )?${YEAR}`, inYear),
  rule(`born in ${YEAR}(?= .*(?:that|same|birth) year)`, inYear),
  rule(`${YEAR} (?:, )?(?:the|my) ${YEAR_OF_A_LIFE}`, inYear),
  rule(`before i was born (?:, )?(?:in )?${YEAR}`, before),
  rule(`(?:after|since) i was born (?:, )?(?:in )?${YEAR}`, since),
  rule('(?:the year|before|after|since) i was born', () => unchecked('the year you were born')),

  rule(`${PUBLISHED}?${BEFORE} ${DECADE}`, (decade) => before(startOf(decade))),
  rule(`${PUBLISHED}?${AFTER} ${DECADE}`, (decade) => after(endOf(decade))),
  rule(`(?:${PUBLISHED}(?:in|during)|from) ${DECADE}`, inDecade),
  rule(`(?:${PUBLISHED}(?:in|during) |from )?${DECADE} (?:or|and) (?:earlier|older|before)`, (decade) =>
    until(endOf(decade)),
  ),
  rule(`(?:${PUBLISHED}(?:in|during) |from )?${DECADE} ${OR_LATER}`, (decade) => since(startOf(decade))),
  rule(`(?:${PUBLISHED}(?:in|during)|from) ${DECADE} (?:or |and |to )?${DECADE}`, (first, last) =>
    inYears(startOf(first), endOf(last)),
  ),
  rule(`(?:${PUBLISHED}in|from) ${CENTURY}`, inCentury),
  rule(`${CENTURY}(?= (?:novels?|classics?|literature|lit|poetry|authors?|writers?)\\b)`, inCentury),
  rule('(?:from |written )?(?:centuries|hundreds of years) (?:ago|old)', () => before(1850)),
  rule(`${PUBLISHED}?(?:from |in )?this (?:century|millennium)|21st century only`, () => since(2000)),
  rule('(?:the )?(20[0-2]0)s(?: only| releases?)', inDecade),
  rule(DECADE, (decade) => setIn(startOf(decade))),

  textRule(`${THE_LAST} (\\d+|couple(?: of)?) (?:years|yrs)`, (years, _, now) => since(now - (Number(years) || 2))),
  rule(`${PUBLISHED}within (\\d+) (?:years|yrs)`, (years, _, now) => since(now - years)),
  rule(`${PUBLISHED}?(?:from |in )?this decade`, (_, __, now) => since(now - (now % 10))),
  rule(`${THE_LAST} decade`, (_, __, now) => since(now - 10)),
  rule('(?:less|newer|no more|not more) than (\\d+) years(?: old| ago)', (years, _, now) => since(now - years)),
  rule('(?:older|more) than (\\d+) years(?: old| ago)?', (years, _, now) => until(now - years - 1)),
  // Any fewer years are a child's age.
  rule('(?:over|at least) ([2-9]\\d|\\d{3}) years(?: old| ago)?', (years, _, now) => until(now - years - 1)),
  rule(`(?:${PUBLISHED}|from )this year`, (_, __, now) => since(now)),
  rule(`(?:${PUBLISHED}|from )last year`, (_, __, now) => inYear(now - 1)),
];
