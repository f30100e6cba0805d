/** Every phrase that has a meaning whatever the catalogue holds. */
import SearchableMap from 'minisearch/SearchableMap';
import { TAGS, tagKind, tagLabel, type Tag } from '@/contracts/tags';
import { VOCABULARY } from '@/contracts/vocabulary';
import type { Term } from '@/contracts/vocabulary/outline';
import { FILLER } from './filler';
import { IDIOMS } from './idioms';
import type { Meaning, MeaningKind } from './meaning';
import { PEOPLES } from './peoples';
import { TERM_PHRASES } from './term-phrases';
import { TAG_PHRASES } from './tag-phrases';
import { keyOf, nearestIn, stemsOf } from './words';

const MOST_BLURB_PHRASES = 10;
/** Saying no to one of these means its milder forms too. */
const BROADER_NO: Partial<Record<Tag, string>> = {
  romance: '!heat:unknown | subject:love triangle',
  war: 'subject:war | period:the First World War | period:the Second World War',
  magic: 'fantasy',
  crime: 'true-crime',
  sad: 'grief',
};

const spellingsOf = ({ name, synonyms }: Term): string[] =>
  [name, ...synonyms].map((one) => one.replace(/^(the|an?) /, ''));

const askedAs = (term: Term): string[] => [...spellingsOf(term), ...(TERM_PHRASES[term.name]?.split(', ') ?? [])];

function placeMeaning(term: Term): Meaning {
  const { name } = term;
  const inside = VOCABULARY.places.terms.filter(({ parent }) => parent === term);
  const peoples = [...PEOPLES].flatMap(([people, place]) => (place === name ? people : []));
  return {
    kind: 'place',
    label: name.startsWith('at ') ? `set ${name}` : `set in ${name}`,
    matches: `place:${name}`,
    phrases: [...spellingsOf(term).slice(0, 1), ...peoples, ...inside.map((one) => one.name)].slice(
      0,
      MOST_BLURB_PHRASES,
    ),
    variants: { authors: { kind: 'topic', label: `by an author from ${name}`, matches: `country:${name}` } },
  };
}

function termMeanings(): [string[], Meaning][] {
  const plain = (term: Term, kind: MeaningKind, label: string, matches: string): [string[], Meaning] => [
    askedAs(term),
    { kind, label, matches, phrases: spellingsOf(term).slice(0, MOST_BLURB_PHRASES) },
  ];
  return [
    ...VOCABULARY.subjects.terms.map((term) => plain(term, 'topic', term.name, `subject:${term.name}`)),
    ...VOCABULARY.periods.terms.map((term) => plain(term, 'topic', `set in ${term.name}`, `period:${term.name}`)),
    ...VOCABULARY.places.terms.map((term): [string[], Meaning] => [askedAs(term), placeMeaning(term)]),
    ...[...PEOPLES].map(([people, name]): [string[], Meaning] => {
      const place = placeMeaning(VOCABULARY.places.find(name)!);
      const either = { label: people.replaceAll('-', ' '), matches: `place:${name} | country:${name}` };
      return [[people], { ...place, ...either, variants: { ...place.variants, setting: place } }];
    }),
    ...VOCABULARY.prizes.terms.map((term): [string[], Meaning] => [
      spellingsOf(term)
        .filter((one) => one !== 'Orange')
        .flatMap((one) =>
          ['', ' prize', ' award']
            .flatMap((word) => ['', ' winner', ' winning'].map((won) => one + word + won))
            .concat(`won the ${one}`),
        ),
      { kind: 'topic', label: `won the ${term.name}`, matches: `prize:${term.name}` },
    ]),
  ];
}

/** A tag and the subject of the same name are one thing, but for a genre: a novel can be about history. */
function tagMeaning(tag: Tag): [string[], Meaning] {
  const kind = ({ genre: 'genre', audience: 'genre', theme: 'topic', mood: 'mood', pace: 'mood' } as const)[
    tagKind(tag)!
  ];
  // "Books" alone is what every wish is for.
  const said = [...(tag === 'books' ? [] : [tag]), tagLabel(tag), ...(TAG_PHRASES[tag]?.split(', ') ?? [])];
  const subject = tag === 'books' ? VOCABULARY.subjects.find(tagLabel(tag)) : VOCABULARY.subjects.find(tag);
  const either = subject ? `${tag} | subject:${subject.name}` : tag;
  const isBroader = kind === 'genre' && subject?.parent === null;
  const meaning: Meaning = {
    kind,
    label: tagLabel(tag),
    matches: isBroader ? tag : either,
    ruledOut: [isBroader && tag !== 'crime' ? tag : either, BROADER_NO[tag] ?? []].flat().join(' | '),
    phrases: kind === 'mood' ? undefined : [tagLabel(tag)],
  };
  return [said, meaning];
}

export class Lexicon {
  private readonly byPhrase = new Map<string, Meaning>();
  private readonly byStems = new Map<string, { key: string; meaning: Meaning }>();
  private readonly words = new SearchableMap<boolean>();

  /** Of two meanings of a phrase, the later holds. */
  constructor() {
    for (const word of FILLER) this.words.set(word, true);
    const idioms = IDIOMS.map(({ said, ...meaning }): [string[], Meaning] => [
      [...(meaning.isRefusal || meaning.kind === 'unchecked' ? [] : [meaning.label]), ...said.split(', ')],
      { phrases: meaning.kind === 'topic' ? [meaning.label] : undefined, ...meaning },
    ]);
    const own = IDIOMS.filter(({ kind }) => kind === 'unchecked').map((one): [string[], Meaning] => [
      /^(the|who)/.test(one.label) ? [] : [one.label],
      one,
    ]);
    for (const [phrases, meaning] of [...termMeanings(), ...TAGS.map(tagMeaning), ...idioms, ...own]) {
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
    const plain = [
      key.replace(/i(er|est)$/, 'y'),
      key.replace(/(er|est)$/, ''),
      key.replace(/(?<=e)(r|st)$/, ''),
      key.replace(/(.)\1(er|est)$/, '$1'),
    ];
    const compared = plain
      .map((form) => this.byPhrase.get(form))
      .find((one) => one && /mood|trait|content/.test(one.kind));
    const similar = this.byStems.get(stemsOf(key));
    // A stem can join strangers, such as "community" and "communism".
    const ending = /(ies|es|e|s|y|ing|ed)\b/g;
    const isInflected = similar?.key.replace(ending, '') === key.replace(ending, '');
    return compared ?? (isInflected ? similar!.meaning : undefined);
  }

  /** After "about", a subject's own name finds that subject, beside whatever else the word means. */
  findSubject(key: string): Meaning | undefined {
    const [meaning, subject] = [this.find(key), VOCABULARY.subjects.find(key)?.name];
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
  return (built ??= new Lexicon());
}
