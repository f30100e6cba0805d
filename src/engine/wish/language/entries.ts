/** What the lexicon holds: the vocabulary's terms, the tags and the idioms, each with the ways of saying it. */
import type { ContentNote } from '@/contracts/suitability';
import { TAGS, tagKind, tagLabel, type Tag } from '@/contracts/tags';
import { VOCABULARY } from '@/contracts/vocabulary';
import type { Term } from '@/contracts/vocabulary/outline';
import { IDIOMS } from './idioms';
import type { Idiom } from './idioms/idiom';
import { listOf } from './lists';
import { placeName, settingOf, type Meaning } from './meaning';
import { PEOPLES } from './peoples';
import { TAG_PHRASES } from './tag-phrases';
import { TERM_PHRASES } from './term-phrases';

type Entry = [said: string[], meaning: Meaning];

const ARTICLE = /^(the|an?) /;
/** A label such as "the ending" tells what cannot be checked, and is not how anyone asks for it. */
const DESCRIPTION = /^(the|who)/;
const KIND_OF_TAG = { genre: 'genre', audience: 'genre', theme: 'topic', mood: 'mood', pace: 'mood' } as const;
const MOST_BLURB_PHRASES = 10;
const SUBJECT_OF_TAG: Partial<Record<Tag, string>> = { books: 'books and reading', climate: 'climate change' };
/** Saying no to one of these means its milder forms too. */
const BROADER_NO: Partial<Record<Tag, string>> = {
  romance: '!heat:unknown | subject:love triangle',
  war: 'subject:war | period:the First World War | period:the Second World War',
  magic: 'fantasy | witches',
  paranormal:
    'ghosts | vampires | witches | magic | fantasy | subject:the occult | subject:supernatural beings | subject:magic',
  crime: 'true-crime',
  contemporary: 'contemporary-romance',
  'historical-fiction': 'historical-romance',
  sad: 'grief | note:child-death | note:suicide',
  dark: 'horror | psychological-thriller | note:gore | note:torture | note:sexual-violence | note:child-abuse',
};

/** Saying no to one of these subjects rules out the books that only have a note of it too. */
const NOTE_OF_SUBJECT: Record<string, ContentNote> = {
  alcoholism: 'addiction',
  drugs: 'addiction',
  dementia: 'serious-illness',
  'chronic illness': 'serious-illness',
  hospital: 'serious-illness',
  infertility: 'pregnancy-loss',
  pregnancy: 'pregnancy-loss',
  'death and dying': 'death',
  mortality: 'death',
  slavery: 'racism',
};

const spellingsOf = ({ name, synonyms }: Term): string[] => [name, ...synonyms].map((one) => one.replace(ARTICLE, ''));

const askedAs = (term: Term): string[] => [...spellingsOf(term), ...listOf(TERM_PHRASES[term.name] ?? '')];

function placeMeaning(term: Term): Meaning {
  const { name } = term;
  const inside = VOCABULARY.places.terms.filter(({ parent }) => parent === term);
  const peoples = [...PEOPLES].flatMap(([people, place]) => (place === name ? people : []));
  return {
    kind: 'place',
    label: settingOf(name),
    matches: `place:${name}`,
    phrases: [...spellingsOf(term).slice(0, 1), ...peoples, ...inside.map((one) => one.name)].slice(
      0,
      MOST_BLURB_PHRASES,
    ),
    variants: { authors: { kind: 'topic', label: `by an author from ${placeName(name)}`, matches: `country:${name}` } },
  };
}

/** "Japanese" may be the setting or the author. */
function peopleEntry(people: string, name: string): Entry {
  const place = placeMeaning(VOCABULARY.places.find(name)!);
  const either = { label: people.replaceAll('-', ' '), matches: `place:${name} | country:${name}` };
  return [[people], { ...place, ...either, variants: { ...place.variants, setting: place } }];
}

function prizeEntry(term: Term): Entry {
  // The Women's Prize was once the Orange, which is more often a fruit.
  const names = spellingsOf(term).filter((name) => name !== 'Orange');
  const prizes = names.flatMap((name) => [name, `${name} prize`, `${name} award`]);
  const said = prizes.flatMap((prize) => [prize, `${prize} winner`, `${prize} winning`, `won the ${prize}`]);
  return [said, { kind: 'topic', label: `won the ${term.name}`, matches: `prize:${term.name}` }];
}

function plainEntry(term: Term, label: string, matches: string): Entry {
  return [askedAs(term), { kind: 'topic', label, matches, phrases: spellingsOf(term).slice(0, MOST_BLURB_PHRASES) }];
}

function subjectEntry(term: Term): Entry {
  const [said, meaning] = plainEntry(term, term.name, `subject:${term.name}`);
  const note = NOTE_OF_SUBJECT[term.name];
  return [said, note ? { ...meaning, ruledOut: `subject:${term.name} | note:${note}` } : meaning];
}

/** "Medieval history" labels a book as medieval, but asks for two things. */
function periodEntry(term: Term): Entry {
  const [said, meaning] = plainEntry(term, `set in ${term.name}`, `period:${term.name}`);
  return [said.filter((one) => !/ (history|romance)$/.test(one)), meaning];
}

function termEntries(): Entry[] {
  return [
    ...VOCABULARY.subjects.terms.map(subjectEntry),
    ...VOCABULARY.periods.terms.map(periodEntry),
    ...VOCABULARY.places.terms.map((term): Entry => [askedAs(term), placeMeaning(term)]),
    ...[...PEOPLES].map(([people, place]) => peopleEntry(people, place)),
    ...VOCABULARY.prizes.terms.map(prizeEntry),
  ];
}

/** A tag and the subject of the same name are one thing, but for a genre: a novel can be about history. */
function tagEntry(tag: Tag): Entry {
  const kind = KIND_OF_TAG[tagKind(tag)!];
  // "Books" alone is what every wish is for.
  const said = [...(tag === 'books' ? [] : [tag]), tagLabel(tag), ...listOf(TAG_PHRASES[tag] ?? '')];
  const subject = VOCABULARY.subjects.find(SUBJECT_OF_TAG[tag] ?? tag);
  const either = subject ? `${tag} | subject:${subject.name}` : tag;
  const isBroader = kind === 'genre' && subject?.parent === null;
  const meaning: Meaning = {
    kind,
    label: tagLabel(tag),
    matches: isBroader ? tag : either,
    ruledOut: [isBroader && tag !== 'crime' ? tag : either, BROADER_NO[tag] ?? []].flat().join(' | '),
    phrases: kind === 'mood' ? undefined : [tagLabel(tag)],
  };
  return [subject && !isBroader ? [...said, ...spellingsOf(subject)] : said, meaning];
}

function idiomEntry({ said, ...meaning }: Idiom): Entry {
  const { kind, label, isRefusal } = meaning;
  const isLabelSaid = !isRefusal && !(kind === 'unchecked' && DESCRIPTION.test(label));
  const phrases = kind === 'topic' ? [label] : undefined;
  return [isLabelSaid ? [label, ...listOf(said)] : listOf(said), { phrases, ...meaning }];
}

/** Of two meanings of a phrase, the later holds. */
export function entries(): Entry[] {
  return [...termEntries(), ...TAGS.map(tagEntry), ...IDIOMS.map(idiomEntry)];
}
