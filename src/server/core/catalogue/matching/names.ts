import { foldText } from '@/contracts/identity';
import { isDegree } from '@/formats/history/names';

/** A person's name as folded words, with the surname last. */
export type Name = string[];

/** Each person of one book is compared with each of another. */
const MAX_PEOPLE = 12;
const MAX_COMPARED_LENGTH = 300;

/** In a shorter name, as most Chinese ones are, another letter makes another person. */
const SHORTEST_MISTYPED = 5;

const HONOURS = /^(jr|sr|ii|iii|iv|phd|md|dr|sir|prof|rev|esq|obe|mba|lcsw|ed|eds|editor)$/;
const NICKNAMES = new Map(
  Object.entries({
    jim: 'james',
    bill: 'william',
    bob: 'robert',
    dick: 'richard',
    tom: 'thomas',
    dave: 'david',
    mike: 'michael',
    andy: 'andrew',
    steve: 'stephen',
    lev: 'leo',
  }),
);
const NOBODY = /^(unknown|unknown author|various|various authors|n a|not a book)$/;

/** Every person that an author field may name. `Le Guin, Ursula K.` is one; `Pratchett & Gaiman` is two. */
export function namesIn(field: string): Name[] {
  return field
    .slice(0, MAX_COMPARED_LENGTH)
    .replace(/\([^()]*\)|\b(ph\.? ?d|m\.d)\b\.?/gi, '')
    .split(/ & | and | with |,? writing as |[;|/]/i)
    .flatMap((part) => {
      const pieces = part
        .split(',')
        .map(wordsOf)
        .filter((words) => words.length > 0);
      const [surname = [], given = []] = pieces;
      if (pieces.length !== 2) return pieces;
      // `García Márquez, Gabriel José` and `Neil Gaiman, Terry Pratchett` look alike, so both readings count.
      return [[...given, ...surname], ...(surname.length > 1 && given.length > 1 ? pieces : [])];
    })
    .filter((name) => !NOBODY.test(name.join(' ')))
    .slice(0, MAX_PEOPLE);
}

function wordsOf(name: string): Name {
  return foldText(name)
    .split(' ')
    .filter(
      (word, at) =>
        word !== '' &&
        !(HONOURS.test(word) && !(word === 'ed' && at === 0)) &&
        !(word.length > 2 && word !== 'med' && isDegree(word)) &&
        !/^\d{4}$/.test(word),
    );
}

/** Lenient, because it is only asked about two books whose titles or identifiers already agree. */
export function isSamePerson(one: Name, other: Name): boolean {
  if (one.join('') === other.join('') || one.toSorted().join() === other.toSorted().join()) return true;
  if (!isSameWord(one.at(-1) ?? '', other.at(-1) ?? '')) return false;
  if (one.length === 1 || other.length === 1) return one.at(-1) === other.at(-1);
  const [given, otherGiven] = [one.slice(0, -1), other.slice(0, -1)];
  return (
    isSameGivenName(given, otherGiven) ||
    isSameGivenName(otherGiven, given) ||
    // Known by a middle name: `W. Somerset Maugham`.
    (given.length !== otherGiven.length && isMiddleName(given, otherGiven))
  );
}

/** The same person but for one wrong, missing or extra letter, or two swapped. Only an exact title makes that safe. */
export function isMistyped(one: Name, other: Name): boolean {
  const [whole, otherWhole] = [one.join(''), other.join('')];
  if (Math.max(whole.length, otherWhole.length) < SHORTEST_MISTYPED) return false;
  if (isOneSlipApart(whole, otherWhole)) return true;
  // A slip beside another difference, such as initials: `J. Austin` for `Jane Austen`.
  return one.some((word, at) =>
    other.some((meant) => meant.length > 3 && isOneSlipApart(word, meant) && isSamePerson(one.with(at, meant), other)),
  );
}

function isOneSlipApart(one: string, other: string): boolean {
  if (Math.abs(one.length - other.length) > 1 || one.replace(/\D/g, '') !== other.replace(/\D/g, '')) return false;
  let at = 0;
  while (at < one.length && one[at] === other[at]) at += 1;
  const isRestSame = (skip: number, otherSkip: number) => one.slice(at + skip) === other.slice(at + otherSkip);
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at] && isRestSame(2, 2);
  return isRestSame(1, 1) || isRestSame(1, 0) || isRestSame(0, 1) || isSwap;
}

function isMiddleName(one: Name, other: Name): boolean {
  const [shorter, longer] = one.length < other.length ? [one, other] : [other, one];
  return longer.slice(1).join() === shorter.join();
}

function isSameGivenName(short: Name, long: Name): boolean {
  const [first = '', second] = short;
  const [otherFirst = '', otherSecond] = long;
  if (second && otherSecond && second[0] !== otherSecond[0] && first.length === 1) return false;
  const initials = long.map((word) => word[0]).join('');
  return (
    otherFirst.startsWith(first) ||
    first === initials ||
    NICKNAMES.get(first) === otherFirst ||
    isSameWord(first, otherFirst)
  );
}

/** Transliterations differ mostly in their vowels: Dostoyevsky, Dostoevsky, Dostoievski. */
function isSameWord(one: string, other: string): boolean {
  const outline = (word: string) =>
    word
      .replaceAll('ph', 'f')
      .replaceAll('w', 'v')
      .replace(/(?!^)[aeiouyj]+/g, '*')
      .replace(/(.)\1/g, '$1');
  return one === other || (Math.min(one.length, other.length) >= 5 && outline(one) === outline(other));
}
