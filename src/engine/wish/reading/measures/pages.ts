import { anyOf } from '../../language/lists';
import type { Meaning } from '../../language/meaning';
import { range, rule, type Rule } from './rule';

const LONG_BOOK = 400;
const NUMBER =
  '(?:a (?=couple))?(\\d{2,4}|(?:\\d|a|couple(?: of)?) hundred(?: and)?(?: (?:twenty|\\w+[rfxnh]ty))?)(?: ish)?';
const COUNT = `(?:about |like |around |roughly |maybe )?${NUMBER}`;
const PAGES = '(?:pages?|pager|pgs?|pp|p)(?: long)?';
export const UNDER = anyOf('under, below, less than, less then, fewer than, shorter than, sub');
export const OVER = anyOf(
  'over, above, more than, more then, longer than, bigger than, exceeds?, exceeding, past, beyond',
);
export const AT_MOST = anyOf(`
  at most, max, maximum(?: of)?, up to, within, (?:no|not) (?:more|longer) th[ae]n, cap(?:ped|s)?(?: it| out)? at, (?:tops|maxes) out at,
  limit(?: it)? (?:to|of), keep it to`);
export const OR_LESS = anyOf(`
  or (?:less|fewer|under|shorter|below), and under, max, maximum, tops, at (?:the )?most, limit,
  is (?:about )?(?:my|the|her|his) (?:absolute )?(?:limit|max|maximum)`);
export const AT_LEAST = anyOf('at least, min, minimum(?: of)?, upwards of');
export const OR_MORE = anyOf('plus, or (?:more|longer|over), and up, min, minimum, at least');
const PAGE_COUNT = anyOf('page (?:count|limit), (?:my )?(?:limit|max) is, max pages');

export const atMost = (pages: number): Meaning => range(`at most ${pages} pages`, 'pages', 1, pages);
const under = (pages: number): Meaning => range(`under ${pages} pages`, 'pages', 1, pages - 1);
export const atLeast = (pages: number): Meaning => range(`at least ${pages} pages`, 'pages', pages, Infinity);
export const over = (pages: number): Meaning => range(`over ${pages} pages`, 'pages', pages + 1, Infinity);
const between = (from: number, to: number): Meaning => range(`${from} to ${to} pages`, 'pages', from, to);

/** Whoever wants "no 500 page bricks" wants no longer ones either. */
function about(pages: number): Meaning {
  const meaning = range(`about ${pages} pages`, 'pages', 0.75 * pages, 1.2 * pages);
  return pages >= LONG_BOOK ? { ...meaning, ruledOut: atLeast(0.9 * pages).ruledOut } : meaning;
}

export const PAGE_RULES: Rule[] = [
  rule(`(?:between |(?:in )?the )?${NUMBER} (?:and |to )?${NUMBER} ${PAGES}(?: range)?`, between),
  rule(`(?:between )?(\\d) (?:and |to |or )?(\\d) hundred ${PAGES}`, (from, to) => between(100 * from, 100 * to)),
  rule(`${UNDER} ${COUNT} ${PAGES}`, under),
  rule(`${COUNT} ${PAGES} is (?:way |just )?too (?:long|much|many)`, under),
  rule(`${AT_MOST} ${COUNT} ${PAGES}`, atMost),
  rule(`${COUNT} ${PAGES} ${OR_LESS}`, atMost),
  rule(`${COUNT} ${OR_LESS} ${PAGES}`, atMost),
  rule(`${PAGE_COUNT} (?:of |is )?(?:${UNDER} )?${COUNT}(?: ${PAGES})?`, atMost),
  rule(`${OVER} ${COUNT} ${PAGES}`, over),
  rule(`${AT_LEAST} ${NUMBER} ${PAGES}`, atLeast),
  rule(`${NUMBER} (?:plus ${PAGES}|${PAGES} ${OR_MORE})`, atLeast),
  rule(`${COUNT} ${PAGES}`, about),
  rule(`(?:about|around|roughly) (?:the )?([1-9]\\d0)(?: ${PAGES})?(?: mark|(?= [,.]|$))`, about),
  // A round number in the hundreds can only be pages.
  rule('(?:between )?([1-9]\\d0) (?:and |to )?([1-9]\\d0)', between),
  rule(`(?:${UNDER}|max) ([1-9]\\d0)`, atMost),
  rule(`([1-9]\\d0) ${OR_LESS}`, atMost),
  rule(`${OVER} ([1-9]\\d0)(?! years)`, over),
];
