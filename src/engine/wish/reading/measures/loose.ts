/** Numbers in wordings that no other rule foresees, read by their size and by the words that give a direction. */
import { anyOf } from '../../language/lists';
import type { Meaning } from '../../language/meaning';
import { after, before, since, until } from './dates';
import { atLeast, atMost, over } from './pages';
import { rule, type Rule } from './rule';

const PADDING = anyOf(`
  about, around, roughly, say, maybe, like, the, year, than, then, to, of, at, is, as, be, would, being, my, an?, very,
  absolute, hard, or so, ish, pages?, pgs?, pp, mark, odd, long, length, count, please`);
const GAP = `(?:${PADDING} ){0,5}`;
const PAGES =
  '([5-9]\\d(?= (?:pages?|pgs?|pp))|[1-9]\\d\\d|1[0-4]\\d\\d)(?! (?:years?|yrs|ad|bc|bce|ce|words|books)\\b)';
const UNIT = '(?: (?:ish|odd|pages?|pgs?|pp|mark))*';
const YEAR = '(1[5-9]\\d\\d|20[0-3]\\d)(?! (?:pages?|pgs?|pp)\\b)';
const CLAUSE_END = '(?= [,.]| please|$)';

const BELOW = anyOf('under, below, beneath, less, fewer, shorter, smaller, thinner, south, inside, within');
const ABOVE = anyOf(
  'over, above, more, longer, bigger, thicker, north, past, beyond, exceed\\w*, upwards?, top(?:ping|s)',
);
const CEILING = anyOf('max\\w*, ceiling, limit, cap, cut ?off, most, tops');
const FLOOR = anyOf('min, minimum, floor, least');
const LATER = anyOf('after, newer, later, more recent, younger, this side, beyond, past');
const EARLIER = anyOf('before, older, earlier, prior, predat\\w+, further back');
const FIRST_YEAR = anyOf('since, earliest, oldest, onwards?, start(?:ing)?, min, minimum, least');
const LAST_YEAR = anyOf('latest, newest, until, till, up (?:to|until), max, maximum');

/** As in "300 pages, no more". */
const notAny = (direction: string): string =>
  `(?:, )?(?:and |but )?(?:no|not|nothing)(?: any| much)? ${direction}${CLAUSE_END}`;

function leading(direction: string, number: string, read: (value: number) => Meaning): Rule {
  return rule(`${direction} ${GAP}${number}${UNIT}`, read);
}

function trailing(direction: string, number: string, read: (value: number) => Meaning): Rule {
  return rule(`(?:from )?${number} ${GAP}(?:(?:limit|cut ?off) )?${direction}`, read);
}

export const LOOSE_RULES: Rule[] = [
  leading(`(?:${BELOW}|${CEILING}|up to)`, PAGES, atMost),
  leading(`(?:no|not) (?:more|longer)`, PAGES, atMost),
  leading(ABOVE, PAGES, over),
  leading(`(?:at )?${FLOOR}`, PAGES, atLeast),
  trailing(
    `(?:${CEILING}|(?:or|and) ${BELOW}|${notAny(ABOVE)}|push|stretch|plenty|enough|too (?:long|much|many))`,
    PAGES,
    atMost,
  ),
  trailing(`(?:${FLOOR}|plus|(?:or|and) ${ABOVE}|${notAny(BELOW)})`, PAGES, atLeast),

  leading(LATER, YEAR, after),
  leading(EARLIER, YEAR, before),
  leading(`${FIRST_YEAR}(?: from| in)?`, YEAR, since),
  leading(LAST_YEAR, YEAR, until),
  trailing(`(?:${FIRST_YEAR}|(?:or|and) ${LATER}|${notAny(EARLIER)}|(?:to )?(?:present|now|today))`, YEAR, since),
  trailing(`(?:${LAST_YEAR}|(?:or|and) ${EARLIER}|${notAny(LATER)})`, YEAR, until),
];
