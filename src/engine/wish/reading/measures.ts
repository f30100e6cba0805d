/** The parts of a wish that hold a number: pages, dates and a child's age. */
import type { CatalogueBook } from '@/contracts/book';
import { AGES, isOutgrown, suitsAge } from '@/contracts/suitability';
import { termNamed } from '@/contracts/vocabulary';
import type { Meaning } from '../language/meaning';

const NUMBERS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen'.split(
    ' ',
  );
const ORDINALS = 'zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');

/** A book whose number is unknown passes neither the limit nor its opposite. */
function range(label: string, field: 'pages' | 'year', from: number, to: number): Meaning {
  const matches = (book: CatalogueBook): boolean => book[field] !== null && book[field] >= from && book[field] <= to;
  return { kind: 'limit', label, matches, ruledOut: (book) => book[field] === null || matches(book) };
}
const atMost = (pages: number, label = `at most ${pages} pages`): Meaning => range(label, 'pages', 1, pages);
const atLeast = (pages: number, label = `at least ${pages} pages`): Meaning => range(label, 'pages', pages, Infinity);
const since = (year: number, label = `published since ${year}`): Meaning => range(label, 'year', year, Infinity);
const until = (year: number, label = `published by ${year}`): Meaning => range(label, 'year', -Infinity, year);
const publishedIn = (from: number, to: number, name = from === to ? `${from}` : `${from}–${to}`): Meaning =>
  range(`published in ${name}`, 'year', from, to);

function forAge(age: number, label = `for age ${age}`): Meaning | null {
  if (age >= AGES.adult) return null;
  const fits = (book: CatalogueBook): boolean => !isOutgrown(book, age) && (age >= 16 || !book.tags.includes('adult'));
  return { kind: 'limit', label, matches: (book) => suitsAge(book, Math.max(age, 2)), fits };
}

function setIn(year: number): Meaning {
  const names = [`the ${year - (year % 10)}s`, `the ${Math.floor(year / 100) + 1}th century`];
  const [period = year >= 2000 ? 'the present day' : year >= 500 ? 'the Middle Ages' : 'the ancient world'] =
    names.flatMap((name) => termNamed('periods', name) ?? []);
  return { kind: 'topic', label: `set in ${period}`, matches: `period:${period}`, phrases: [`${year}s`, `${year}`] };
}

/** The first year of "90s" or "1990s", and its last. "1800s" is a century. */
function spanOf(decade: string): [number, number] {
  const number = parseInt(decade);
  const from = number >= 100 ? number : number < 20 ? 2000 + number : 1900 + number;
  return [from, from + (from % 100 === 0 && from < 1900 ? 99 : 9)];
}

const PIECES = {
  N: '(\\d{2,4})(?: ish)?',
  PAGES: '(?:pages?|pgs?|pp|p)(?: long)?',
  Y: '(1[5-9]\\d\\d|20\\d\\d)',
  DECADE: '(?:the )?(?:early |mid |late )?((?:1[5-9]|20)?\\d0)s',
  OUT: '(?:(?:published|written|released|came out|come out|out) )',
  AGE: '(\\d{1,2})',
  OLD: '(?:(?:years?|yrs?|y) olds?|yos?|y o|yrs?)',
  CHILD: '(?:son|daughter|kid|kiddo|child|niece|nephew|grandson|granddaughter|grandchild|boy|girl|twin)s?',
  MY: '(?:(?:my|our|an?|the) )',
};

/** Null consumes the words and means nothing. Each is given the pattern's numbers and the present year. */
type Read = (numbers: string[], year: number) => Meaning | null;

const PATTERNS: [string, Read][] = [
  ['(?:between )?{N} (?:and |to )?{N} {PAGES}', ([from, to]) => range(`${from} to ${to} pages`, 'pages', +from!, +to!)],
  [
    '(?:under|below|less than|fewer than|shorter than|sub) (?:about |like )?{N} {PAGES}',
    ([pages]) => atMost(+pages! - 1, `under ${pages} pages`),
  ],
  [
    '(?:at most|max|maximum(?: of)?|up to|within|(?:no|not) (?:more|longer) than|page limit(?: of)?) (?:about |like )?{N} {PAGES}',
    ([pages]) => atMost(+pages!),
  ],
  [
    '{N} {PAGES} (?:or (?:less|fewer|under|shorter)|and under|max|maximum|tops|at (?:the )?most|is my (?:limit|max))',
    ([pages]) => atMost(+pages!),
  ],
  [
    '(?:over|above|more than|longer than) (?:about |like )?{N} {PAGES}',
    ([pages]) => atLeast(+pages! + 1, `over ${pages} pages`),
  ],
  ['(?:at least|min|minimum(?: of)?|upwards of) {N} {PAGES}', ([pages]) => atLeast(+pages!)],
  [
    '{N} (?:plus {PAGES}|{PAGES} (?:plus|or (?:more|longer|over)|and up|min|minimum|at least))',
    ([pages]) => atLeast(+pages!),
  ],
  [
    '(?:about |around |roughly )?{N} {PAGES}',
    ([pages]) => range(`about ${pages} pages`, 'pages', 0.75 * +pages!, 1.2 * +pages!),
  ],
  ['(?:under|below|less than|max|sub) ([1-9]\\d0)', ([pages]) => atMost(+pages!)],

  ['(?:set|takes place|taking place) (?:in|during|around) {DECADE}', ([decade]) => setIn(spanOf(decade!)[0])],
  ['(?:set|takes place|taking place) (?:in|during|around) (\\d{3,4})', ([year]) => setIn(+year!)],
  ['set (?:before|after) {Y}', () => ({ kind: 'unchecked', label: 'a setting before or after a year' })],
  ['{OUT}?(?:between|from) {Y} (?:and |to )?{Y}', ([from, to]) => publishedIn(+from!, +to!)],
  ['{OUT}?(?:in )?{Y} (?:or |to )?{Y}', ([from, to]) => publishedIn(Math.min(+from!, +to!), Math.max(+from!, +to!))],
  [
    '{OUT}?(?:after|post|newer than|later than|more recent than) {Y}',
    ([year]) => since(+year! + 1, `published after ${year}`),
  ],
  [
    '{OUT}?(?:before|pre|older than|earlier than|prior to) {Y}',
    ([year]) => until(+year! - 1, `published before ${year}`),
  ],
  ['{OUT}?(?:from |in )?{Y} (?:on|onwards?|plus|(?:or|and) (?:later|newer|after))', ([year]) => since(+year!)],
  ['{OUT}?(?:from |in )?{Y} (?:or|and) (?:earlier|older|before)', ([year]) => until(+year!)],
  ['{OUT}?since {Y}', ([year]) => since(+year!)],
  ['{OUT}?(?:before|pre|older than) {DECADE}', ([decade]) => until(spanOf(decade!)[0] - 1)],
  ['(?:{OUT}(?:in|during)|from) {DECADE}', ([decade]) => publishedIn(...spanOf(decade!), `the ${spanOf(decade!)[0]}s`)],
  [
    '(?:{OUT}in|from) the (\\d\\d)(?:th|st) century',
    ([century]) => publishedIn((+century! - 1) * 100, +century! * 100 - 1),
  ],
  ['(?:{OUT}(?:in )?|from ){Y}', ([year]) => publishedIn(+year!, +year!)],
  ['(20[12]\\d)(?: releases?)?', ([year]) => publishedIn(+year!, +year!)],
  [
    '{OUT}?(?:(?:from|in|within) )?(?:the )?(?:last|past) (\\d+|couple(?: of)?) years',
    ([years], now) => since(now - (Number(years) || 2)),
  ],
  [
    '(?:older than|more than|over|at least) (\\d+) years(?: old| ago)?(?<=[2-9]\\d years.*|\\d{3} years.*|than \\d+ years)',
    ([years], now) => until(now - +years! - 1),
  ],
  ['{OUT}?(?:(?:from|in|within) )?(?:the )?(?:last|past) decade', (_, now) => since(now - 10)],
  ['(?:{OUT}|from )this year', (_, now) => since(now)],
  ['(?:{OUT}|from )last year', (_, now) => publishedIn(now - 1, now - 1)],
  ['{OUT}?(?:from |in )?this century', () => since(2000)],
  ['{DECADE}', ([decade]) => setIn(spanOf(decade!)[0])],

  [
    '{MY}?{AGE} (?:(?:and|to|or) )?(?:an? )?{AGE} {OLD}(?: {CHILD})?',
    ([one, other]) => forAge(Math.min(+one!, +other!)),
  ],
  ['{MY}?{AGE}(?: and a half)? {OLD}(?: {CHILD})?', ([age]) => forAge(+age!)],
  ['(?:{MY}?{CHILD} (?:, )?)?age[ds]? {AGE}(?: (?:(?:and|to) )?\\d{1,2}| plus| and up)?', ([age]) => forAge(+age!)],
  [
    '{MY}?{CHILD} (?:, )?(?:(?:who is|whos|is|are|of|just turned|turning|turns|hes|shes|he is|she is) )?(?:nearly |almost |only |about |just )?{AGE}(?: (?:and|to) \\d{1,2})?(?: {OLD})?',
    ([age]) => forAge(+age!),
  ],
  [
    '(?:im|i am|hes|shes|he is|she is|theyre|whos|who is|just turned|turning) (?:nearly |almost |only )?{AGE}(?: {OLD})?(?! (?:books?|pages|months|weeks|chapters))',
    ([age]) => forAge(+age!),
  ],
  ['{MY}?\\d{1,2} months? old', () => forAge(2, 'for a baby')],
  ['{MY}?{AGE}(?:th|st|nd|rd) grader?s?', ([grade]) => forAge(+grade! + 5)],
  ['grade {AGE}', ([grade]) => forAge(+grade! + 5)],
  ['{MY}?(?:year|yr) {AGE}(?: class| {CHILD})?', ([year]) => forAge(+year! + 4)],
  ['(?:for {MY}?(?:baby|babies|newborn)|{MY}?toddlers?)', () => forAge(3, 'for a toddler')],
  ['{MY}?(?:pre ?schoolers?|pre ?school|pre k|nursery|reception(?: class)?)', () => forAge(4)],
  ['{MY}?(?:kindergarten(?:ers?)?|kindergartners?|ks 1|ks1)', () => forAge(5)],
  ['{MY}?(?:tweens?|pre ?teens?|middle schoolers?)', () => forAge(11)],
  [
    '(?:(?:for|to) {MY}?|my |our )(?:teens?|teenagers?|teenage {CHILD}|high schoolers?)',
    () => forAge(14, 'for a teenager'),
  ],
  [
    '(?:(?:for|to|with) {MY}?(?:little |young |small )?(?:kids?|child|children|little ones?|grandkids|grandchildren)|(?:kid|child|family) friendly)',
    () => forAge(9, 'for a child'),
  ],
  ['{MY}{CHILD}', () => null],
];

const COMPILED = PATTERNS.map(([pattern, read]) => {
  const source = pattern.replace(/\{([A-Z]+)\}/g, (_, name: keyof typeof PIECES) => PIECES[name]);
  return { pattern: new RegExp(`^(?:${source})(?= |$)`), read };
});

function inDigits(word: string): string {
  if (NUMBERS.includes(word)) return String(NUMBERS.indexOf(word));
  return ORDINALS.includes(word) ? `${ORDINALS.indexOf(word)}th` : word;
}

/** The longest measure that these words start with. */
export function measureAt(words: string[], year: number): { length: number; meaning: Meaning | null } | undefined {
  const text = words
    .map((word, at) => (word === 'one' && words[at - 1] === 'little' ? word : inDigits(word)))
    .join(' ');
  const found = COMPILED.flatMap(({ pattern, read }) => {
    const [whole, ...numbers] = pattern.exec(text) ?? [];
    return whole ? { length: whole.split(' ').length, meaning: read(numbers, year) } : [];
  });
  return found.sort((a, b) => b.length - a.length)[0];
}
