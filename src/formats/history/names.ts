/** Reads a cell of authors into names as a cover has them. */
import { foldText, isPlaceholderAuthor } from '@/contracts/identity';
import { oneLine } from './fields';

const MAX_NAMES = 12;
const MAX_NAMES_LENGTH = 1000;
const ROLE =
  /(\(| [-–—] )(translator|translated|narrator|illustrator|foreword|introduction|afterword|preface|reader|cover)/i;
const NAME_SUFFIX = /^(jr|sr|ii|iii|iv|inc|llc|ltd)\.?$/i;
const PARTICLE = /^(le|la|de|del|di|du|van|von|der|den|el|al|st\.?) /i;
const HONORIFIC = /^(sir|dame|lord|lady) /i;
const DEGREES =
  'PhD|PsyD|EdD|DPhil|PharmD|DMin|MDiv|MD|JD|DDS|DVM|MBA|MPH|MSW|MFA|MSc|BSc|MEd|LCSW|LMSW|LICSW|LMFT|LMHC|LCPC|MFT|LPC|RDN|RD|RN|CPA|CFP|CSCS|ABPP|FACP|FACS|FAAP|FRCP|FRS|IBCLC|OBE|MBE|CBE|Esq';
const DEGREE = new RegExp(`^(${DEGREES})$`, 'i');
const TRAILING_DEGREES = new RegExp(`(?<=\\S \\S+)( (${DEGREES}|Ph\\. ?D|M\\.D)\\.?)+$`);
/** Common second given names that are seldom surnames, and the surnames that most often start a double one. */
const GIVEN_NAME =
  / (jose|maria|luis|carlos|antonio|manuel|miguel|pedro|pablo|mario|juan|ana|anne|marie|mary|jane|louise|elizabeth|ann|john)$/;
const FIRST_SURNAME = /^(garcia|ruiz|vargas|ortega|conan|\w{3,}ez) /;

export const COMMAS = /,/;
/** A separator that splits nothing, for a column that always holds one name. */
export const ONE_NAME = /\n\n/;

/** After a surname alone, capitals are initials: `Salinger, J.D.` */
function isCredential(part: string, before: string[]): boolean {
  const [first = ''] = before;
  if (before.length < 2 && !first.includes(' ')) return false;
  if (part.split(' ').every((word) => DEGREE.test(word.replaceAll('.', ''))) || /^ph\. d\.?$/i.test(part)) return true;
  const isSurname = before.length < 2 && PARTICLE.test(first);
  return (
    !isSurname &&
    /\p{Ll}/u.test(first) &&
    /^([BCDFLMNPRS][A-Z]{1,3}(-[A-Z]{1,3})?|[MB]\.[AS]\.|D\.O\.|R\.N\.)$/.test(part)
  );
}

/** What lies between the commas, without degrees or years of birth. A suffix such as `Jr.` stays with its name. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  for (const part of text.split(/[,，]/).map((piece) => piece.trim())) {
    if (pieces.length > 0 && NAME_SUFFIX.test(part)) pieces.push(`${pieces.pop()}, ${part}`);
    else if (part !== '' && !(pieces.length > 0 && /^\d{4}/.test(part)) && !isCredential(part, pieces))
      pieces.push(part.replace(TRAILING_DEGREES, ''));
  }
  return pieces;
}

/** Turns `Voss, Mira` into `Mira Voss`. A suffix such as `Jr.` stays last. */
export function givenNameFirst(name: string): string {
  const [surname = [], ...given] = piecesOf(name.slice(0, MAX_NAMES_LENGTH)).map((piece) => piece.split(', '));
  const pieces = [...given, surname];
  return [...pieces.map(([words]) => words), ...pieces.flatMap((piece) => piece.slice(1))].join(' ').trim();
}

/** Whether two pieces show by themselves that they are `Surname, Given`, and not two people. */
function isTurned(pieces: string[]): boolean {
  if (pieces.length !== 2) return false;
  const [first = '', second = ''] = pieces.map((piece) => piece.split(', ')[0]);
  return (
    !first.includes(' ') ||
    !second.includes(' ') ||
    (PARTICLE.test(first) && !/^al /i.test(first)) ||
    / (\p{Lu}\.?|de|von|van|der|da|du)$|\p{Lu}\.$/u.test(second) ||
    HONORIFIC.test(second) ||
    GIVEN_NAME.test(foldText(second)) ||
    FIRST_SURNAME.test(foldText(first))
  );
}

/** In such a column, `Lloyd Webber, Andrew James` is one person too. */
export function isMostlySurnameFirst(cells: string[]): boolean {
  const names = cells.filter(Boolean).map((cell) => piecesOf(cell.slice(0, 200)));
  return names.filter(isTurned).length * 2 > names.length;
}

/** For a field typed by a person, where a comma may separate two names or follow a surname. */
function guessNames(text: string, isSurnameFirst: boolean): string[] {
  return text.split(/[;|；、]| & | (?:and|und) | et (?!al\b)| \/ /).flatMap((part) => {
    const pieces = piecesOf(part);
    return isTurned(pieces) || (isSurnameFirst && pieces.length === 2) ? [givenNameFirst(part)] : pieces;
  });
}

/** The authors in a field, without translators, narrators and placeholders. */
export function readNames(cell: string, separator?: RegExp, isSurnameFirst = false): string[] {
  if (cell === '') return [];
  const text = oneLine(cell.slice(0, MAX_NAMES_LENGTH));
  const names =
    separator === COMMAS ? piecesOf(text) : separator ? text.split(separator) : guessNames(text, isSurnameFirst);
  const authors = names
    .filter((name) => !ROLE.test(name))
    .map((name) => name.replace(/\((goodreads )?(author|editor)\)| - editor| et al\.?$/i, '').trim());
  return [...new Set(authors)].filter((name) => !isPlaceholderAuthor(name)).slice(0, MAX_NAMES);
}

/** A degree, which is no part of who someone is. */
export function isDegree(word: string): boolean {
  return DEGREE.test(word);
}
