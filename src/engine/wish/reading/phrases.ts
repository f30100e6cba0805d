/** Splits a wish into phrases, the longest that has a meaning first. */
import { asideLength } from '../language/asides';
import { cueAt, type Cue } from '../language/cues';
import { isFiller } from '../language/filler';
import { lexicon } from '../language/lexicon';
import { exactly } from '../language/lists';
import type { Meaning } from '../language/meaning';
import { isPunctuation, wordsOf, type Word } from '../language/words';
import { listeningAt } from './listening';
import { ageIn, measureAt } from './measures/measure-at';
import { isCompared, mentionIn } from './mentions';
import { passageOf, textOf, type Knowledge, type Passage } from './passage';
import { respelt } from './spelling';
import { followsAbout, isFalseTerm, termIn } from './terms';

const LONGEST_PHRASE = 10;
/** A measure may look past its own end: "born in 1975, and want a book from that year". */
const MEASURE_REACH = 16;
const LIST_JOINT = exactly('[,], and, or, the, plus, by');

export interface Phrase {
  text: string;
  start: number;
  end: number;
  /** A phrase with neither is filler or punctuation. */
  meaning?: Meaning;
  cue?: Cue;
}

/** One way to read the next few words. */
type Reading = Pick<Phrase, 'meaning' | 'cue'> & { length: number };

function freeWords(text: string): Meaning {
  return { kind: 'words', label: text, phrases: [text] };
}

function longestOf(words: Word[], at: number, read: (passage: Passage) => Meaning | undefined): Reading | undefined {
  for (let length = Math.min(LONGEST_PHRASE, words.length - at); length > 0; length--) {
    if (isPunctuation(words[at + length - 1]!)) continue;
    const meaning = read(passageOf(words, at, length));
    if (meaning) return { length, meaning };
  }
  return undefined;
}

function isGenreOrPlace({ text }: Passage): boolean {
  const kind = lexicon().find(text)?.kind;
  return kind === 'genre' || kind === 'place';
}

function readingAt(words: Word[], at: number, followsExample: boolean, knowledge: Knowledge): Reading {
  if (isPunctuation(words[at]!)) return { length: 1 };
  const word = passageOf(words, at, 1);
  const ahead = textOf(words, at, at + MEASURE_REACH);
  const mention = (passage: Passage) => mentionIn(passage, followsExample, knowledge);
  // "Like Atonement" names a book, though the word is a subject too.
  const looksLikeTitle = word.isCapitalised && isCompared(word, followsExample);
  // "About work" is no aside.
  const isSubject = followsAbout(word) && word.after === '';
  const age = ageIn(word);

  // Of equally long readings, the first holds.
  const readings: (Reading | undefined)[] = [
    looksLikeTitle ? longestOf(words, at, (one) => (isGenreOrPlace(one) ? undefined : mention(one))) : undefined,
    measureAt(ahead, knowledge.year),
    age && { length: 1, meaning: age },
    isSubject ? undefined : { length: asideLength(ahead) },
    longestOf(words, at, termIn),
    listeningAt(words, at, knowledge),
    cueAt(ahead),
    longestOf(words, at, mention),
    { length: 1, meaning: isFiller(word.text) || isFalseTerm(word) ? undefined : freeWords(word.text) },
  ];
  const longest = readings.filter((reading) => reading !== undefined).sort((a, b) => b.length - a.length)[0]!;
  // In "the Wild West", "the wild" would take a word from a longer term.
  const isCutting = word.text === 'the' && (longestOf(words, at + 1, termIn)?.length ?? 0) >= longest.length;
  return isCutting ? { length: 1 } : longest;
}

/** Unknown words that stand together are looked for together. */
function append(phrases: Phrase[], phrase: Phrase): void {
  const last = phrases.at(-1);
  if (last?.meaning?.kind === 'words' && phrase.meaning?.kind === 'words') {
    last.text = `${last.text} ${phrase.text}`;
    last.end = phrase.end;
    last.meaning = freeWords(last.text);
  } else {
    phrases.push(phrase);
  }
}

export function phrasesOf(wish: string, knowledge: Knowledge): Phrase[] {
  const words = wordsOf(wish).map((word, at, typed) => ({
    ...word,
    text: respelt(word.text, textOf(typed, at, at + LONGEST_PHRASE), knowledge),
  }));
  const phrases: Phrase[] = [];
  let at = 0;
  while (at < words.length) {
    const followsExample = phrases.findLast(({ text }) => !LIST_JOINT.test(text))?.meaning?.kind === 'example';
    const { length, meaning, cue } = readingAt(words, at, followsExample, knowledge);
    const text = textOf(words, at, at + length);
    append(phrases, { text, start: words[at]!.start, end: words[at + length - 1]!.end, meaning, cue });
    at += length;
  }
  return phrases;
}
