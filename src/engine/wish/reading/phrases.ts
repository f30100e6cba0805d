/** Splits a wish into phrases, the longest that has a meaning first. */
import { ASIDE, FILLER } from '../language/filler';
import { lexicon } from '../language/lexicon';
import type { Meaning } from '../language/meaning';
import { isPunctuation, wordsOf, type Word } from '../language/words';
import { measureAt } from './measures';
import type { Names } from './names';
import { cueAt, type Cue } from './cues';

const LONGEST_PHRASE = 10;

export interface Phrase {
  text: string;
  start: number;
  end: number;
  /** A phrase with neither is filler or punctuation. */
  meaning?: Meaning;
  cue?: Cue;
}

export interface Knowledge {
  names: Names;
  /** Whether blurbs use the word in lower case: "king" is more than a surname, and "hearth" no typo. */
  isOrdinary(word: string): boolean;
  year: number;
}

const COMPARING =
  /(^| )(?<!(id|would|wed) )(like|liked|likes|love|loved|loves|enjoyed|enjoys|adored|adores|finished|read|reread|devoured|hated|meets|think|after|than|not|no|except|(similar|close|akin) to|(fans?|vein|style|lines|me|reminiscent) of|obsessed with|into|a la)( the| reading)?$/;
const LIKENESS = /(^| )(like|meets|think|(similar|close|akin) to|(fans?|vein|style|lines|me|reminiscent) of|a la)$/;
const KNOWN_ALREADY =
  /(^| )(loved|liked|enjoyed|adored|finished|read|read (all|every)( of| the| by| thing by)?|everything by)$/;
const ABOUT = /(^| )about( the| an?)?$/;
const WRITERS = /^(authors?|writers?|novelists?|poets?|literature|lit|voices)$/;

class Splitter {
  private readonly words: Word[];
  private readonly phrases: Phrase[] = [];

  constructor(
    wish: string,
    private readonly knowledge: Knowledge,
  ) {
    this.words = wordsOf(wish).map((word) => ({ ...word, text: this.respelt(word.text) }));
  }

  split(): Phrase[] {
    for (let at = 0; at < this.words.length;) {
      const { length, ...found } = this.longestAt(at);
      const words = this.words.slice(at, (at += length));
      const phrase = {
        text: words.map(({ text }) => text).join(' '),
        start: words[0]!.start,
        end: words.at(-1)!.end,
        ...found,
      };
      const last = this.phrases.at(-1);
      if (found.meaning?.kind === 'words' && last?.meaning?.kind === 'words') {
        const text = `${last.text} ${phrase.text}`;
        Object.assign(last, { text, end: phrase.end, meaning: freeWords(text) });
      } else this.phrases.push(phrase);
    }
    return this.phrases;
  }

  private respelt(word: string): string {
    const { names, isOrdinary } = this.knowledge;
    const isKnown = (): boolean =>
      FILLER.has(word) ||
      lexicon().hasWord(word) ||
      isOrdinary(word) ||
      !!(lexicon().find(word) ?? cueAt(word) ?? names.surname(word) ?? names.example(word));
    return word.length < 5 || /\d/.test(word) || isKnown()
      ? word
      : (lexicon().respell(word) ?? names.respell(word) ?? word);
  }

  private textOf(from: number, to: number): string {
    return this.words
      .slice(Math.max(from, 0), to)
      .map(({ text }) => text)
      .join(' ');
  }

  /** Of equally long readings, the first in this list holds. */
  private longestAt(at: number): Pick<Phrase, 'meaning' | 'cue'> & { length: number } {
    const word = this.words[at]!;
    if (isPunctuation(word)) return { length: 1 };
    const ahead = this.textOf(at, at + LONGEST_PHRASE);
    const measure = measureAt(ahead.split(' '), this.knowledge.year);
    const aside = ABOUT.test(this.textOf(at - 2, at)) && /^\w+$/.test(ahead) ? undefined : ASIDE.exec(ahead)?.[0];
    const found = [
      this.firstAt(at, (text, length) =>
        word.isCapitalised &&
        this.isCompared(at) &&
        !lexicon()
          .find(text)
          ?.kind.match(/genre|place/)
          ? this.nameAt(at, text, length)
          : undefined,
      ),
      measure && { length: measure.length, meaning: measure.meaning ?? undefined },
      aside && { length: aside.split(' ').length },
      this.firstAt(at, (text, length) => this.termAt(at, text, length)),
      cueAt(ahead),
      this.firstAt(at, (text, length) => this.nameAt(at, text, length)),
    ].flatMap((one) => one || []);
    const isFiller = FILLER.has(word.text) || /^(\d+\w{0,2}|[a-z]{1,2}|[a-z]{4,}ly)$/.test(word.text);
    return (
      found.sort((a, b) => b.length - a.length)[0] ?? {
        length: 1,
        meaning: isFiller ? undefined : freeWords(word.text),
      }
    );
  }

  private firstAt(
    at: number,
    read: (text: string, length: number) => Meaning | undefined,
  ): { length: number; meaning: Meaning } | undefined {
    for (let length = Math.min(LONGEST_PHRASE, this.words.length - at); length > 0; length--) {
      const meaning = isPunctuation(this.words[at + length - 1]!)
        ? undefined
        : read(this.textOf(at, at + length), length);
      if (meaning) return { length, meaning };
    }
    return undefined;
  }

  private termAt(at: number, text: string, length: number): Meaning | undefined {
    const [before, after] = [this.textOf(at - 3, at), this.words[at + length]?.text ?? ''];
    const [, people] = /^(.+) (\w+)$/.exec(text)?.filter(() => WRITERS.test(this.words[at + length - 1]!.text)) ?? [];
    const [, place] = /^(?:authors?|writers?) from (?:the )?(.+)$/.exec(text) ?? [];
    const meaning = lexicon().find(text) ?? lexicon().find(people ?? place ?? '')?.variants?.authors;
    // In "love a good mystery", love is no genre.
    if (
      text === 'love' &&
      !/(about|of|in|no|and|with|without|on)$/.test(before) &&
      /^[a-z]/.test(after) &&
      after !== 'and'
    )
      return undefined;
    if (ABOUT.test(before) && !/^(the|an?) /.test(text)) return lexicon().findSubject(text) ?? meaning;
    return (/\b(in|on)( the| an?)?$/.test(before) && meaning?.variants?.setting) || meaning;
  }

  /** After "like", or further on in a list of examples. */
  private isCompared(at: number): boolean {
    const last = this.phrases.findLast(({ text }) => !/^(,|and|or|the|plus)$/.test(text));
    return COMPARING.test(this.textOf(at - 4, at)) || last?.meaning?.kind === 'example';
  }

  private nameAt(at: number, text: string, length: number): Meaning | undefined {
    const { names, isOrdinary } = this.knowledge;
    const words = text.split(' ').filter((word) => word !== ',');
    const [name, before, after] = [words.join(' '), this.textOf(at - 4, at), this.textOf(at + length, at + length + 2)];
    const isMarked = this.words[at]!.isCapitalised && at > 0 && name !== 'i';
    const isFiller = words.every((word) => FILLER.has(word));
    const isRare = words.some((word) => !FILLER.has(word) && !isOrdinary(word) && !lexicon().hasWord(word));
    if (text.includes('.') || (isFiller && !(isMarked && this.isCompared(at)))) return undefined;

    const maySurname =
      words.length <= 2 && name.length > 2 && !isFiller && (isRare || isMarked || /(^| )by$/.test(before));
    const author =
      names.author(name) ??
      (maySurname ? (names.surname(name) ?? (isRare ? names.surname(name.replace(/s$/, '')) : undefined)) : undefined);
    const previous = this.phrases.findLast(({ text }) => !/^(,|and|or|by)$/.test(text))?.meaning;
    const isLikened = LIKENESS.test(before) && !/\b(id|would|dont) like$/.test(before);
    if (author && !(isLikened && words.length === 1 && names.example(name) && !isRare)) {
      const isExample =
        isLikened ||
        KNOWN_ALREADY.test(before) ||
        previous?.kind === 'example' ||
        /^(style|esque|ish|vibes?|like)\b/.test(after);
      return isExample ? author.variants!.like : author;
    }
    if (/ (series|trilogy)$/.test(name) && !lexicon().find(words.slice(0, -1).join(' '))) {
      const volumes = this.isCompared(at)
        ? names.example(words.slice(0, -1).join(' '))
        : names.volumes(words.slice(0, -1).join(' '));
      if (volumes) return volumes;
    }
    const isWhole = /(^|[.,])$/.test(before) && /^($|[.,]|(but|meets|vibes?|style|type|for)\b)/.test(after);
    const isDistinct = isRare || words.filter((word) => !FILLER.has(word) && !lexicon().find(word)).length > 1;
    const isBareTerm =
      lexicon().find(name.replace(/^(the|an?) /, '')) !== undefined &&
      (!this.words[at]!.isCapitalised || /^an? /.test(name));
    const mayTitle = this.isCompared(at)
      ? !isBareTerm
      : isDistinct && !isBareTerm && (isWhole || (isRare && words.length > 1));
    const isFamous =
      !isBareTerm &&
      !lexicon().find(name) &&
      names.isFamous(name) &&
      (isRare || name.replace(/^(the|an?) /, '').includes(' '));
    return mayTitle || isFamous ? names.example(name) : undefined;
  }
}

function freeWords(text: string): Meaning {
  return { kind: 'words', label: text, phrases: [text] };
}

export function phrasesOf(wish: string, knowledge: Knowledge): Phrase[] {
  return new Splitter(wish, knowledge).split();
}
