/** The age of the child that a book is for. Of several children, the youngest sets the limit. */
import type { CatalogueBook } from '@/contracts/book';
import { AGES, isOutgrown, suitsAge } from '@/contracts/suitability';
import { anyOf } from '../../language/lists';
import type { Meaning } from '../../language/meaning';
import { rule, textRule, type Rule } from './rule';

const READY_FOR_ADULT_BOOKS = 16;
const AGE_BEFORE_FIRST_GRADE = 5;
const AGE_BEFORE_YEAR_ONE = 4;

const YOUNGEST_BARE_AGE = 4;
/** The label of a child whose age is not given. */
export const A_CHILD = 'for a child';

/** A child who is nearly ten is nine. */
const NOT_YET = '(?:nearly|almost|not quite|not yet)';
const ROUGHLY = '(?:(?:only|about|just|barely|mature|young|bright|sensitive|precocious) )?';
const NOT_AN_AGE = anyOf(`
  books?, story, stories, that, pages, months?, weeks?, days?, hours?, minutes?, mins?, chapters, percent, hundred,
  years? (?:into|in|sober)`);
const NUMBER = '\\d{1,2}';
const AGES_LISTED = `(${NUMBER}(?: (?:, |and |to |or |, and )?(?:an? )?${NUMBER}){0,3})(?! ${NOT_AN_AGE}(?: |$))`;
const YEARS_OLD = anyOf('(?:years?|yrs?|y) olds?, yos?, y o, yrs?, years of age, yearolds?');
const TH = '(?:th|st|nd|rd)';
const MY = '(?:(?:my|our|an?|the) )';
const CHILD = anyOf(`
  (?:grand|step|god)?(?:sons?|daughters?|kids?|child|children), kiddos?, lads?, lass, nieces?, nephews?, boys?,
  girls?, twins?, students?, pupils?, youngest, oldest, eldest, (?:little |baby |kid )(?:sister|brother|cousin|ones?)`);
const ANY_CHILD = anyOf('kids?, child, children, little ones?, grandkids, grandchildren');
const LOWERCLASSMAN = anyOf('freshman, sophomore');
const RELATIVE = anyOf(`${CHILD}, sister, brother, cousin`);
const IS_AGED = anyOf(`
  (?:who|he|she|they) (?:is|are|will be|turns|just turned), (?:hell|shell|theyll) be, whos, hes, shes, theyre, just turned, turning,
  about to (?:turn|be)`);
const IS = anyOf(`${IS_AGED}, is, are, of, turns, turned, will be`);
const WANTS = anyOf(`
  who, that, likes?, loves?, enjoys?, adores?, wants?, needs?, reads?, hates?,
  (?:is|are) (?:\\w+ )?(?:into|obsessed|mad|keen)`);
const CHARACTER = anyOf(`
  about, (?:narrated|told) by, starring, featuring, follows, following,
  (?:character|protagonist|narrator|mc|hero|heroine|lead) (?:is|whos)`);

function forAge(age: number, label = `for age ${age}`): Meaning | undefined {
  if (age >= AGES.adult) return undefined;
  const fits = (book: CatalogueBook): boolean =>
    !isOutgrown(book, age) && (age >= READY_FOR_ADULT_BOOKS || !book.tags.includes('adult'));
  return { kind: 'limit', label, matches: (book) => suitsAge(book, Math.max(age, AGES.youngest)), fits };
}

const forChild = (): Meaning | undefined => forAge(9, A_CHILD);

export function bareAge(age: number): Meaning | undefined {
  return age >= YOUNGEST_BARE_AGE ? forAge(age) : undefined;
}

function forYoungest(ages: string): Meaning | undefined {
  const numbers = ages.split(' ').map((word) => parseInt(word));
  return forAge(Math.min(...numbers.filter(Number.isFinite)));
}

export const AGE_RULES: Rule[] = [
  // These ages are not the reader's.
  rule(`reads? (?:like|as well as) an? ${NUMBER} ${YEARS_OLD}|reading age (?:of|is) ${NUMBER}`, () => undefined),
  rule(`${CHARACTER} an? ${NUMBER} ${YEARS_OLD}(?: ${CHILD})?`, () => undefined),
  rule(`${MY}?${NUMBER} ${YEARS_OLD} (?:protagonist|narrator|main character|mc|hero|heroine|dog|cat)`, () => undefined),

  rule(
    `(?:${MY}?${RELATIVE} )?(?:${IS} |im |${MY})?${NOT_YET} (${NUMBER})(?! ${NOT_AN_AGE}\\b)(?: ${YEARS_OLD})?`,
    (age) => forAge(age - 1),
  ),
  textRule(`${MY}?${ROUGHLY}${AGES_LISTED}(?: and a half)? ${YEARS_OLD}(?: ${RELATIVE})?`, forYoungest),
  textRule(`(?:${MY}?${CHILD} (?:, )?)?age[ds]? (?:range |group )?${AGES_LISTED}(?: plus| and up)?`, forYoungest),
  textRule(`(?:for )?${MY}?${RELATIVE} (?:, )?(?:${IS} )?${ROUGHLY}${AGES_LISTED}(?: ${YEARS_OLD})?`, forYoungest),
  textRule(`(?:im|i am|${IS_AGED}) ${ROUGHLY}${AGES_LISTED}(?: ${YEARS_OLD})?`, forYoungest),
  rule('(?:for )?([3-9]|1[0-7]) (?:plus|and up)(?= [,.]|$)', (age) => forAge(age)),
  rule(`(?:for|suits?) (?:an? )?${ROUGHLY}([3-9]|1[0-7])(?= [,.]|$| who)`, (age) => forAge(age)),
  rule(`([3-9]|1[0-7]) (?:next|this|in) (?:week|month|year|\\w+(?:ber|ary)|march|april|may|june|july|august)`, (age) =>
    forAge(age),
  ),
  rule('(1[0-7]) [fm]', (age) => forAge(age)),
  rule(`(\\d{1,2})${TH} birthday`, (age) => forAge(age)),
  rule('(?:for )?(?:the )?under (\\d{1,2})s', (age) => forAge(age - 1)),
  rule('(?:for )?([2-9]|1[0-4]) (?:to )?(?:[4-9]|1[0-8])s?(?= [,.]|$)', (age) => forAge(age)),
  rule(`${MY}?(\\d{1,2}) (?:months?|mos?|weeks?) old`, (months) => forAge(months < 24 ? 1 : 2, 'for a baby')),

  rule(`${MY}?(\\d{1,2})${TH}(?: (?:or |and |to )?\\d{1,2}${TH})? grader?s?(?: class(?:room)?)?`, (grade) =>
    forAge(grade + AGE_BEFORE_FIRST_GRADE),
  ),
  rule('grade (\\d{1,2})', (grade) => forAge(grade + AGE_BEFORE_FIRST_GRADE)),
  rule(`${MY}?(?:year|yr) (\\d{1,2})s?(?: class| ${CHILD})?`, (year) => forAge(year + AGE_BEFORE_YEAR_ONE)),
  rule('(?:y|p|primary )([1-9]|1[0-3])', (year) => forAge(year + AGE_BEFORE_YEAR_ONE)),
  rule(`(\\d)${TH} year (?:of|at|in) (?:secondary|high school)(?: school)?`, (year) => forAge(year + 10)),
  rule(`(\\d)${TH} year (?:of|at|in) (?:primary|elementary|school)(?: school)?`, (year) =>
    forAge(year + AGE_BEFORE_YEAR_ONE),
  ),
  rule('s([1-6])', (year) => forAge(year + 11)),
  rule('(?:in|the) (?:the )?infants|infant school|eyfs', () => forAge(5)),
  rule('(?:in|the) (?:the )?juniors|junior school', () => forAge(7)),
  rule('(?:start(?:s|ed|ing)?|(?:is|shes|hes) (?:in|at)|for) (?:secondary|middle)(?: school)?(?! grade| age)', () =>
    forAge(11),
  ),
  rule('(?:start(?:s|ed|ing)?|(?:is|shes|hes) (?:in|at)) (?:primary|elementary)(?: school)?', () => forAge(5)),
  rule(
    `ks ?4|gcses?|${LOWERCLASSMAN} (?:${CHILD}|in high school|in hs)|(?:my|(?:for|s?hes|is|im) an?) ${LOWERCLASSMAN}(?! in)`,
    () => forAge(14, 'for a teenager'),
  ),
  rule('6th form(?:ers?)?|a levels|high school (?:junior|senior)|(?:junior|senior) in high school', () => forAge(16)),

  rule(`(?:for|to) ${MY}?(?:new )?(?:baby|babies|newborn)|board books?|baby shower`, () => forAge(1, 'for a baby')),
  rule(`${MY}?toddlers?`, () => forAge(2, 'for a toddler')),
  rule(`${MY}?(?:pre ?schoolers?|pre ?school|pre k|nursery|reception(?: class)?)`, () => forAge(4)),
  rule(`${MY}?(?:kindergarten(?:ers?)?|kindergartners?|ks ?1)(?: class)?`, () => forAge(5)),
  rule(`ks ?2|(?:for|in|teach) ${MY}?(?:elementary|primary)(?: school)?(?: ${CHILD}| class)?`, () => forAge(7)),
  rule(`(?:for )?${MY}?(?:young|younger|early) (?:teens?|teenagers?)`, () => forAge(13)),
  rule(`(?:for )?${MY}?(?:tweens?|pre ?teens?|middle schoolers?|ks ?3)`, () => forAge(11)),
  rule(`(?:for|teach|(?:is|shes|hes|im|${CHILD}) in) ${MY}?(?:middle school|junior high)(?: class(?:room)?)?`, () =>
    forAge(11),
  ),
  rule(`(?:(?:for|to) ${MY}?|my |our |im a )(?:teens?|teenagers?|teen(?:age)? ${CHILD}|high schoolers?)`, () =>
    forAge(14, 'for a teenager'),
  ),
  rule(`high school (?:freshman|sophomore|students|class)|(?:is|shes|hes|im) in high school`, () =>
    forAge(14, 'for a teenager'),
  ),
  rule(`(?:for|to|with(?= my| our| the)) ${MY}?(?:little |young |small )?${ANY_CHILD}`, forChild),
  rule('(?:kid|child|family) (?:friendly|safe|appropriate)', forChild),
  rule(
    `(?:for|to|with) (?:my|our) (?:\\w+ )?${CHILD}(?! in law)|for an? (?:little|young|small) (?:boy|girl)`,
    forChild,
  ),
  rule('(?:grand)?(?:son|daughter|kid)(?= (?:likes|loves|wants|needs|enjoys|is into)\\b)', forChild),
  rule(
    `(?:my|our) (?:little |young )?${CHILD}(?= ${WANTS}\\b)|(?:for|to|with) (?:my|our|the) class(?:room)?`,
    forChild,
  ),
  rule(`${MY}${CHILD}`, () => undefined),
];
