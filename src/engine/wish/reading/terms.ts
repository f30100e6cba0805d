/** Reads a passage as a term of the lexicon, in the sense that the words around it give it. */
import { cueAt } from '../language/cues';
import { FILLER } from '../language/filler';
import { lexicon } from '../language/lexicon';
import { endingIn, exactly, startingWith } from '../language/lists';
import type { Meaning } from '../language/meaning';
import { WORDINGS } from '../language/wordings';
import type { Passage } from './passage';

const BEFORE_A_SUBJECT = endingIn('about( the| an?)?');
const BEFORE_A_SETTING = endingIn('(in|on)( the| an?)?');
const BEFORE_A_NOUN = endingIn('about, of, in, no, and, with, without, on');
const AFTER_A_NOUN = /^($|[,.]|and\b)/;
const ARTICLE = startingWith('the, an?');
const WRITERS_OF_A_PEOPLE = /^(.+) (?:authors?|writers?|novelists?|poets?|literature|lit|voices)$/;
const WRITERS_FROM_A_PLACE = /^(?:authors?|writers?) from (?:the )?(.+)$/;
const SIZE_OR_AGE = exactly('big, huge, massive, fat, thin, tiny, old, new, long, soft, modern, grand');
const WEIGHT = exactly('heavy, hard, difficult, complicated, confusing');
const BEFORE_A_QUALITY =
  /(^|[,.]|\b(\w+thing|no|not|isnt|too|so|very|overly|super|really|that|less|or|and|but|an?|\w+ly))$/;
const AFTER_A_QUALITY =
  /^($|[,.]|(or|and|but|please|pls|though|just|i|like|right|books?|reads?|ones?|stuff|novels?|topics?|themes?|to (read|follow))\b)/;
const BEFORE_FICTION = startingWith('novels?, fiction, thrillers?, fantasy, myster(y|ies), horror');
const BEFORE_A_FIELD = startingWith('history, politics, food, cooking, travel');
const FIELD = exactly('philosophy, politics, psychology, religion, nature, travel, food, science, technology');
const SCARES_ME = exactly('scares? me');
const BEFORE_A_REQUEST = /(^|[,.]|\b(to|that|thatll|will|would|can|and|please|just|really|actually|now))$/;
const AFTER_LISTENING =
  /^($|[,.]|(on|in|at|while|whilst|when|during|with|for|that|under|and|but|no|not|please|tonight|about|narrated|read)\b)/;
const LANGUAGE = exactly(
  'english, spanish, espanol, french, german, italian, portuguese, dutch, swedish, polish, russian, japanese, chinese, korean',
);
const BEFORE_A_LANGUAGE = endingIn('in, into, en');
const AFTER_A_LANGUAGE = /^($|[,.]|(please|only|if|and|or|but|about|for|with|by|set|under|like|no|not)\b)/;
const STORY = /\b(saga|story|stories|epic|novel|book)/;
const NATIONAL_BOOK = /^\w+(an|ish|ese|ch) (classic|novel|saga|epic|book)/;
const BOOKISH = /^\w+$|\b(book|novel|read|one|series|classic|fantasy|saga)/;
const WORD = /^[a-z]+/;

export function followsAbout({ before }: Passage): boolean {
  return BEFORE_A_SUBJECT.test(before);
}

/** In "love a good mystery", love is no genre. */
function isVerb({ text, before, after }: Passage): boolean {
  return text === 'love' && !BEFORE_A_NOUN.test(before) && !AFTER_A_NOUN.test(after);
}

/** "Scare me" is a wish, and "ghosts scare me" is a no. */
function isComplaint({ text, before }: Passage): boolean {
  return SCARES_ME.test(text) && !BEFORE_A_REQUEST.test(before);
}

/** In "a big house", it is not the book that is big. */
function describesSomethingElse({ text, after }: Passage): boolean {
  const next = WORD.exec(after)?.[0];
  if (!SIZE_OR_AGE.test(text) || next === undefined) return false;
  const kind = (lexicon().find(after) ?? lexicon().find(next))?.kind;
  if (kind === undefined) return !FILLER.has(next) && !cueAt(next);
  // In "a big old house", both words are about the house.
  if (SIZE_OR_AGE.test(next)) return !BOOKISH.test(after);
  return (kind === 'place' && !NATIONAL_BOOK.test(after)) || (kind === 'topic' && !STORY.test(after));
}

/** "Nothing heavy" is about the book, and "heavy on the banter" and "a difficult marriage" are not. */
function weighsSomethingElse({ text, before, after }: Passage): boolean {
  return WEIGHT.test(text) && !(BEFORE_A_QUALITY.test(before) && AFTER_A_QUALITY.test(after));
}

/** "Something to listen to" is an audiobook, and "learning to listen to your body" is not. */
function listensToSomethingElse({ text, after }: Passage): boolean {
  return text === 'to listen to' && !AFTER_LISTENING.test(after);
}

/** "A book in Spanish" need not be set in Spain. */
function namesLanguage({ text, before, after }: Passage): boolean {
  return LANGUAGE.test(text) && BEFORE_A_LANGUAGE.test(before) && AFTER_A_LANGUAGE.test(after);
}

/** A wish is in English, so asking for that too asks for nothing. */
function namesEnglish(passage: Passage): boolean {
  return passage.text === 'english' && namesLanguage(passage);
}

function writersIn(text: string): Meaning | undefined {
  const origin = (WRITERS_OF_A_PEOPLE.exec(text) ?? WRITERS_FROM_A_PLACE.exec(text))?.[1];
  return origin === undefined ? undefined : lexicon().find(origin)?.variants?.authors;
}

/** Whether a word of the lexicon is used here in a sense that asks for nothing. */
export function isFalseTerm(passage: Passage): boolean {
  const tests = [
    isVerb,
    isComplaint,
    describesSomethingElse,
    weighsSomethingElse,
    listensToSomethingElse,
    namesEnglish,
  ];
  return tests.some((test) => test(passage));
}

export function termIn(passage: Passage): Meaning | undefined {
  if (isFalseTerm(passage)) return undefined;
  if (namesLanguage(passage)) return { kind: 'unchecked', label: 'the language (use the house rule)' };
  const { text, before } = passage;
  const wording = WORDINGS.find(([pattern]) => pattern.test(text));
  if (wording) return lexicon().find(wording[1]);
  const meaning = lexicon().find(text) ?? writersIn(text);
  // "A philosophical novel" is no book of philosophy.
  if (meaning && FIELD.test(meaning.label) && BEFORE_FICTION.test(passage.after))
    return { ...meaning, kind: 'topic', matches: `${meaning.label} | subject:${meaning.label}` };
  if (followsAbout(passage) && !ARTICLE.test(text)) return lexicon().findSubject(text) ?? meaning;
  // "Irish history" is not any history by an Irish author.
  const isSetting = BEFORE_A_SETTING.test(before) || BEFORE_A_FIELD.test(passage.after);
  return isSetting ? (meaning?.variants?.setting ?? meaning) : meaning;
}
