/** The age of the child that a book is for. Of several children, the youngest sets the limit. */
import type { CatalogueBook } from '@/contracts/book';
import { AGES, isOutgrown, suitsAge } from '@/contracts/suitability';
import { anyOf } from '../../language/lists';
import type { Meaning } from '../../language/meaning';
import { rule, textRule, type Rule } from './rule';

const YOUNGEST_AGE = 2;
const READY_FOR_ADULT_BOOKS = 16;
const AGE_BEFORE_FIRST_GRADE = 5;
const AGE_BEFORE_YEAR_ONE = 4;

const NEARLY = '(?:(?:nearly|almost|only|about|just|barely|mature|young|bright|sensitive|precocious) )?';
const NOT_AN_AGE = anyOf(`
  books?, pages, months?, weeks?, days?, hours?, minutes?, mins?, chapters, percent, hundred,
  years? (?:into|in|sober)`);
const NUMBER = '\\d{1,2}';
const AGES_LISTED = `(${NUMBER}(?: (?:, |and |to |or |, and )?(?:an? )?${NUMBER}){0,3})(?! ${NOT_AN_AGE}(?: |$))`;
const YEARS_OLD = anyOf('(?:years?|yrs?|y) olds?, yos?, y o, yrs?, years of age, yearolds?');
const TH = '(?:th|st|nd|rd)';
const MY = '(?:(?:my|our|an?|the) )';
const CHILD = anyOf(`
  (?:grand|step|god)?(?:sons?|daughters?|kids?|child|children), kiddos?, nieces?, nephews?, boys?, girls?, twins?,
  students?, pupils?, youngest, oldest, eldest, (?:little |baby |kid )(?:sister|brother|cousin|ones?)`);
const RELATIVE = anyOf(`${CHILD}, sister, brother, cousin`);
const IS_AGED = anyOf(`
  (?:who|he|she|they) (?:is|are|will be|turns|just turned), whos, hes, shes, theyre, just turned, turning,
  about to (?:turn|be)`);
const IS = anyOf(`${IS_AGED}, is, are, of, turns, turned, will be`);
const CHARACTER = anyOf(`
  about, (?:narrated|told) by, starring, featuring, follows, following,
  (?:character|protagonist|narrator|mc|hero|heroine|lead) (?:is|whos)`);

function forAge(age: number, label = `for age ${age}`): Meaning | undefined {
  if (age >= AGES.adult) return undefined;
  const fits = (book: CatalogueBook): boolean =>
    !isOutgrown(book, age) && (age >= READY_FOR_ADULT_BOOKS || !book.tags.includes('adult'));
  return { kind: 'limit', label, matches: (book) => suitsAge(book, Math.max(age, YOUNGEST_AGE)), fits };
}

function forYoungest(ages: string): Meaning | undefined {
  const numbers = ages.split(' ').map((word) => parseInt(word));
  return forAge(Math.min(...numbers.filter(Number.isFinite)));
}

export const AGE_RULES: Rule[] = [
  // These ages are not the reader's.
  rule(`${CHARACTER} an? ${NUMBER} ${YEARS_OLD}(?: ${CHILD})?`, () => undefined),
  rule(`${MY}?${NUMBER} ${YEARS_OLD} (?:protagonist|narrator|main character|mc|hero|heroine|dog|cat)`, () => undefined),

  textRule(`${MY}?${NEARLY}${AGES_LISTED}(?: and a half)? ${YEARS_OLD}(?: ${RELATIVE})?`, forYoungest),
  textRule(`(?:${MY}?${CHILD} (?:, )?)?age[ds]? (?:range |group )?${AGES_LISTED}(?: plus| and up)?`, forYoungest),
  textRule(`(?:for )?${MY}?${RELATIVE} (?:, )?(?:${IS} )?${NEARLY}${AGES_LISTED}(?: ${YEARS_OLD})?`, forYoungest),
  textRule(`(?:im|i am|${IS_AGED}) ${NEARLY}${AGES_LISTED}(?: ${YEARS_OLD})?`, forYoungest),
  rule('(?:for )?([3-9]|1[0-7]) (?:plus|and up)(?= [,.]|$)', (age) => forAge(age)),
  rule('(1[0-7]) [fm]', (age) => forAge(age)),
  rule(`(\\d{1,2})${TH} birthday`, (age) => forAge(age)),
  rule('(?:for )?(?:the )?under (\\d{1,2})s', (age) => forAge(age - 1)),
  rule('(?:for )?([2-9]|1[0-4]) (?:to )?(?:[4-9]|1[0-8])s?(?= [,.]|$)', (age) => forAge(age)),
  rule(`${MY}?\\d{1,2} months? old`, () => forAge(2, 'for a baby')),

  rule(`${MY}?(\\d{1,2})${TH}(?: (?:or |and |to )?\\d{1,2}${TH})? grader?s?`, (grade) =>
    forAge(grade + AGE_BEFORE_FIRST_GRADE),
  ),
  rule('grade (\\d{1,2})', (grade) => forAge(grade + AGE_BEFORE_FIRST_GRADE)),
  rule(`${MY}?(?:year|yr) (\\d{1,2})s?(?: class| ${CHILD})?`, (year) => forAge(year + AGE_BEFORE_YEAR_ONE)),

  rule(`for ${MY}?(?:baby|babies|newborn)|${MY}?toddlers?`, () => forAge(3, 'for a toddler')),
  rule(`${MY}?(?:pre ?schoolers?|pre ?school|pre k|nursery|reception(?: class)?)`, () => forAge(4)),
  rule(`${MY}?(?:kindergarten(?:ers?)?|kindergartners?|ks ?1)(?: class)?`, () => forAge(5)),
  rule(`ks ?2|(?:for|in|teach) ${MY}?(?:elementary|primary)(?: school)?(?: ${CHILD}| class)?`, () => forAge(7)),
  rule(`(?:for )?${MY}?(?:young|younger|early) (?:teens?|teenagers?)`, () => forAge(13)),
  rule(`${MY}?(?:tweens?|pre ?teens?|middle schoolers?|ks ?3)`, () => forAge(11)),
  rule(`(?:for|teach|(?:is|shes|hes|im) in) ${MY}?(?:middle school|junior high)(?: class(?:room)?)?`, () => forAge(11)),
  rule(`(?:(?:for|to) ${MY}?|my |our |im a )(?:teens?|teenagers?|teen(?:age)? ${CHILD}|high schoolers?)`, () =>
    forAge(14, 'for a teenager'),
  ),
  rule(`high school (?:freshman|sophomore|students|class)|(?:is|shes|hes|im) in high school`, () =>
    forAge(14, 'for a teenager'),
  ),
  rule(
    `(?:for|to|with) ${MY}?(?:little |young |small )?(?:kids?|child|children|little ones?|grandkids|grandchildren)`,
    () => forAge(9, 'for a child'),
  ),
  rule('(?:kid|child|family) (?:friendly|safe|appropriate)', () => forAge(9, 'for a child')),
  rule(`${MY}${CHILD}`, () => undefined),
];
