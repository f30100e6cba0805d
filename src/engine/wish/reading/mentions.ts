/** Reads a passage as an author, a title or a series. Many titles are everyday words, so it takes a sign to be one. */
import { FILLER } from '../language/filler';
import { lexicon } from '../language/lexicon';
import { anyOf, endingIn, startingWith } from '../language/lists';
import type { Meaning } from '../language/meaning';
import type { Knowledge, Passage } from './passage';

const LIKENING = anyOf(
  'like, meets, crossed with, think, (similar|close|akin) to, (fans?|vein|style|lines|me|reminiscent) of, a la',
);
const NAMING = anyOf(`
  ${LIKENING}, liked, likes, love, loved, loves, enjoyed, enjoys, adored, adores, finished, read, reread, devoured,
  hated, after, than, not, no, except, obsessed with, into`);
const BEFORE_AN_EXAMPLE = endingIn(`(?<!(id|would|wed) )${NAMING}( the| reading)?`);
const BEFORE_A_LIKENESS = endingIn(`(?<!(id|would|dont) )${LIKENING}`);
const BEFORE_ONE_ALREADY_READ = endingIn(`
  loved, liked, enjoyed, adored, finished, (?<!(never|havent|not) )read, everything by,
  read (all|every)( of| the| by| thing by)?`);
const BEFORE_ANY_WORD = endingIn('not, no, except, after, than, into');
const BEFORE_A_SUBJECT = endingIn('with, about');
const AFTER_AN_ARTICLE = endingIn('(about|with|by) an?');
const BEFORE_A_SURNAME = endingIn('by');
const AFTER_A_LIKENESS = startingWith(
  'style, esque, ish, vibes?, like, readalikes?, type, meets, retellings?, inspired, but (more|less|with|\\w+er)',
);
const CLAUSE_START = /(^|[.,]|\bmore)$/;
const CLAUSE_END =
  /^($|[.,]|(but|meets|crossed|x|vibes?|style|type|typa|energy|for|hangover|readalikes?|broke|wrecked|destroyed)\b)/;
const ARTICLE = /^(the|an?) /;
const INDEFINITE_ARTICLE = /^an? /;
const SERIES_WORD = / (series|trilogy)$/;
const POSSESSIVE = /s$/;

/** A passage, with what makes it more or less likely to be a name. */
interface Candidate extends Passage {
  name: string;
  words: string[];
  /** Capitalised, and not because it starts the wish. */
  isMarked: boolean;
  isAllFiller: boolean;
  /** It has a word that is not everyday English. */
  isRare: boolean;
  /** It comes after "like", or further on in a list of examples. */
  isCompared: boolean;
  followsExample: boolean;
}

export function isCompared({ before }: Passage, followsExample: boolean): boolean {
  return followsExample || BEFORE_AN_EXAMPLE.test(before);
}

function candidateOf(passage: Passage, followsExample: boolean, { isOrdinary }: Knowledge): Candidate {
  const words = passage.text.split(' ').filter((word) => word !== ',');
  const name = words.join(' ');
  return {
    ...passage,
    name,
    words,
    isMarked: passage.isCapitalised && passage.before !== '' && name !== 'i',
    isAllFiller: words.every((word) => FILLER.has(word)),
    isRare: words.some((word) => !FILLER.has(word) && !isOrdinary(word) && !lexicon().hasWord(word)),
    isCompared: isCompared(passage, followsExample),
    followsExample,
  };
}

function bySurname(candidate: Candidate, { names }: Knowledge): Meaning | undefined {
  const { name, words, before, isAllFiller, isRare, isMarked } = candidate;
  if (words.length > 2 || name.length <= 2 || isAllFiller) return undefined;
  if (!candidate.isCompared && !BEFORE_A_SURNAME.test(before) && names.isRatherASubject(name)) return undefined;
  if (isRare) return names.surname(name) ?? names.surname(name.replace(POSSESSIVE, ''));
  // "A Black family".
  return (isMarked && !AFTER_AN_ARTICLE.test(before)) || BEFORE_A_SURNAME.test(before)
    ? names.surname(name)
    : undefined;
}

/** Their own books, or books like theirs. */
function asAuthor(candidate: Candidate, knowledge: Knowledge): Meaning | undefined {
  const { name, words, before, after, isRare, followsExample } = candidate;
  const author = knowledge.names.author(name) ?? bySurname(candidate, knowledge);
  if (!author) return undefined;
  const isLikened = BEFORE_A_LIKENESS.test(before);
  const isRatherATitle = isLikened && words.length === 1 && !isRare && knowledge.names.example(name) !== undefined;
  if (isRatherATitle) return undefined;
  const isExample = isLikened || followsExample || BEFORE_ONE_ALREADY_READ.test(before) || AFTER_A_LIKENESS.test(after);
  return isExample ? author.variants?.like : author;
}

function asSeries({ name, isCompared, isCapitalised }: Candidate, { names }: Knowledge): Meaning | undefined {
  const series = name.replace(SERIES_WORD, '');
  // "Legend series" names one, and "vampire series" asks for any.
  if (series === name || (lexicon().find(series) && !isCapitalised)) return undefined;
  return isCompared ? names.example(series) : names.volumes(series);
}

function mayBeTitle(candidate: Candidate, { names }: Knowledge): boolean {
  const { name, words, before, after, isRare, isCapitalised } = candidate;
  const bareName = name.replace(ARTICLE, '');
  const isTerm = lexicon().find(bareName) !== undefined && (!isCapitalised || INDEFINITE_ARTICLE.test(name));
  // "Like a theft" asks for any.
  if (isTerm || (INDEFINITE_ARTICLE.test(name) && words.length === 2 && !isCapitalised && !isRare)) return false;
  // "Dark but not hopeless" names no book.
  if (words.length === 1 && !isRare && !isCapitalised && BEFORE_ANY_WORD.test(before)) return false;
  if (candidate.isCompared || (after.startsWith('meets') && names.isFamous(name))) return true;
  // "Historical romance with normal people".
  if (!isRare && !isCapitalised && BEFORE_A_SUBJECT.test(before)) return false;
  if (names.isFamous(name) && !lexicon().find(name) && (isRare || bareName.includes(' '))) return true;
  if (isRare && words.length > 1) return true;
  const isDistinct = isRare || words.filter((word) => !FILLER.has(word) && !lexicon().find(word)).length > 1;
  return isDistinct && CLAUSE_START.test(before) && CLAUSE_END.test(after);
}

export function mentionIn(passage: Passage, followsExample: boolean, knowledge: Knowledge): Meaning | undefined {
  if (passage.text.includes('.')) return undefined;
  const candidate = candidateOf(passage, followsExample, knowledge);
  // "A Little Life", and "like Gone Girl".
  const isFamousTitle =
    candidate.words.length > (candidate.isCompared ? 1 : 2) && knowledge.names.isFamous(candidate.name);
  if (candidate.isAllFiller && !isFamousTitle && !(candidate.isMarked && candidate.isCompared)) return undefined;
  const named = asAuthor(candidate, knowledge) ?? asSeries(candidate, knowledge);
  if (named) return named;
  const example = knowledge.names.example(candidate.name);
  return example && mayBeTitle(candidate, knowledge) ? example : undefined;
}
