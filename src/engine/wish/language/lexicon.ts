/** Every phrase that has a meaning whatever the catalogue holds. */
import SearchableMap from 'minisearch/SearchableMap';
import { VOCABULARY } from '@/contracts/vocabulary';
import { entries } from './entries';
import { FILLER } from './filler';
import type { Meaning, MeaningKind } from './meaning';
import { keyOf, nearestIn, stemsOf } from './words';

/** How "funnier", "darker", "stranger" and "sadder" go back to their plain forms. */
const COMPARATIVES: [ending: RegExp, plain: string][] = [
  [/i(er|est)$/, 'y'],
  [/(er|est)$/, ''],
  [/(?<=e)(r|st)$/, ''],
  [/(.)\1(er|est)$/, '$1'],
];
const COMPARABLE_KINDS: MeaningKind[] = ['mood', 'trait', 'content'];
const INFLECTION = /(ies|es|e|s|y|ing|ed)\b/g;

class Lexicon {
  private readonly byPhrase = new Map<string, Meaning>();
  private readonly byStems = new Map<string, { key: string; meaning: Meaning }>();
  private readonly words = new SearchableMap<boolean>();

  constructor() {
    for (const word of FILLER) this.words.set(word, true);
    for (const [phrases, meaning] of entries()) {
      for (const key of phrases.map(keyOf).filter((one) => one && !FILLER.has(one))) {
        this.byPhrase.set(key, meaning);
        this.byStems.set(stemsOf(key), { key, meaning });
        for (const word of key.split(' ')) this.words.set(word, true);
      }
    }
  }

  /** The meaning of a phrase, or of another form of it: "heists", "funnier". */
  find(key: string): Meaning | undefined {
    const exact = this.byPhrase.get(key);
    if (exact || FILLER.has(key)) return exact;
    return this.findCompared(key) ?? this.findInflected(key.replace(/ings$/, 'ing'));
  }

  private findCompared(key: string): Meaning | undefined {
    return COMPARATIVES.map(([ending, plain]) => this.byPhrase.get(key.replace(ending, plain))).find(
      (meaning) => meaning && COMPARABLE_KINDS.includes(meaning.kind),
    );
  }

  /** A stem alone can join strangers, such as "community" and "communism", "house" and "housing", or "playing" and "plays". */
  private findInflected(key: string): Meaning | undefined {
    const similar = this.byStems.get(stemsOf(key));
    if (key.endsWith('ing') ? /(?<!ing)s$/.test(similar?.key ?? '') : similar?.key.endsWith('ing')) return undefined;
    return similar?.key.replace(INFLECTION, '') === key.replace(INFLECTION, '') ? similar.meaning : undefined;
  }

  /** After "about", a subject's own name finds that subject, beside whatever else the word means. */
  findSubject(key: string): Meaning | undefined {
    const meaning = this.find(key);
    const subject = VOCABULARY.subjects.find(key)?.name;
    if (!subject || (subject === meaning?.label && meaning.matches === `subject:${subject}`)) return meaning;
    const matches = [meaning?.matches ?? [], `subject:${subject}`].flat().join(' | ');
    return { kind: 'topic', label: subject, phrases: [key], ...meaning, matches };
  }

  hasWord(word: string): boolean {
    return this.words.has(word);
  }

  respell(typo: string): string | undefined {
    return nearestIn(this.words, typo);
  }
}

let built: Lexicon | undefined;

export function lexicon(): Lexicon {
  built ??= new Lexicon();
  return built;
}
