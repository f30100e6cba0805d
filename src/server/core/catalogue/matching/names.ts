import { foldText } from '@/contracts/identity';

/** A person's name as folded words, with the surname last. */
export type Name = string[];

/** Each person of one book is compared with each of another. */
const MAX_PEOPLE = 12;
const MAX_COMPARED_LENGTH = 300;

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
const NOBODY = /^(unknown|unknown author|various|various authors|n a)$/;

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
      (word, at) => word !== '' && !(HONOURS.test(word) && !(word === 'ed' && at === 0)) && !/^\d{4}$/.test(word),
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
