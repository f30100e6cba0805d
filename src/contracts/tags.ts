/** The one controlled vocabulary. Outside shelves and subjects are mapped onto it, never shown raw. */
export const TAGS_BY_KIND = {
  genre: [
    'literary',
    'contemporary',
    'classics',
    'historical-fiction',
    'fantasy',
    'epic-fantasy',
    'urban-fantasy',
    'romantasy',
    'science-fiction',
    'space-opera',
    'cyberpunk',
    'dystopian',
    'post-apocalyptic',
    'horror',
    'gothic',
    'paranormal',
    'magical-realism',
    'mystery',
    'crime',
    'thriller',
    'psychological-thriller',
    'espionage',
    'romance',
    'contemporary-romance',
    'historical-romance',
    'adventure',
    'western',
    'satire',
    'short-stories',
    'poetry',
    'plays',
    'graphic-novel',
    'manga',
    'non-fiction',
    'memoir',
    'biography',
    'history',
    'science',
    'nature',
    'psychology',
    'philosophy',
    'politics',
    'economics',
    'business',
    'self-help',
    'health',
    'true-crime',
    'essays',
    'travel',
    'food',
    'religion',
    'technology',
  ],
  mood: [
    'cosy',
    'funny',
    'dark',
    'tense',
    'emotional',
    'hopeful',
    'reflective',
    'atmospheric',
    'lighthearted',
    'sad',
    'steamy',
    'twisty',
    'strange',
    'inspiring',
    'challenging',
    'informative',
  ],
  pace: ['fast-paced', 'medium-paced', 'slow-paced'],
  theme: [
    'family',
    'friendship',
    'coming-of-age',
    'grief',
    'marriage',
    'war',
    'race',
    'feminism',
    'lgbtq',
    'migration',
    'class',
    'mental-health',
    'survival',
    'magic',
    'mythology',
    'fairy-tale',
    'dragons',
    'vampires',
    'witches',
    'ghosts',
    'space',
    'aliens',
    'time-travel',
    'artificial-intelligence',
    'climate',
    'heist',
    'detective',
    'serial-killer',
    'courtroom',
    'court-intrigue',
    'school',
    'small-town',
    'found-family',
    'enemies-to-lovers',
    'sport',
    'music',
    'art',
    'books',
    'animals',
    'medicine',
    'translated',
  ],
  audience: ['adult', 'young-adult', 'middle-grade', 'children'],
} as const;

export type TagKind = keyof typeof TAGS_BY_KIND;
export type Tag = (typeof TAGS_BY_KIND)[TagKind][number];

export const TAGS: readonly Tag[] = Object.values(TAGS_BY_KIND).flat();

const KIND_OF_TAG = new Map<string, TagKind>(
  Object.entries(TAGS_BY_KIND).flatMap(([kind, tags]) => tags.map((tag) => [tag, kind as TagKind] as const)),
);

/** In `TAGS_BY_KIND` these follow `non-fiction`. */
const FACTUAL: string[] = TAGS_BY_KIND.genre.slice(TAGS_BY_KIND.genre.indexOf('non-fiction') + 1);

/** What a tag implies. Spies and dystopias are often literary or historical, so those tags imply nothing. */
const PARENTS = new Map<string, Tag[]>([
  ['epic-fantasy', ['fantasy']],
  ['urban-fantasy', ['fantasy']],
  ['romantasy', ['fantasy', 'romance']],
  ['space-opera', ['science-fiction']],
  ['cyberpunk', ['science-fiction']],
  ['psychological-thriller', ['thriller']],
  ['contemporary-romance', ['romance']],
  ['historical-romance', ['romance']],
  ['manga', ['graphic-novel']],
  ['memoir', ['non-fiction']],
  ['biography', ['non-fiction']],
  ['true-crime', ['non-fiction']],
  ['self-help', ['non-fiction']],
]);

const IRREGULAR_LABELS: Partial<Record<string, string>> = {
  lgbtq: 'LGBTQ',
  'non-fiction': 'non-fiction',
  'self-help': 'self-help',
  'post-apocalyptic': 'post-apocalyptic',
  'fast-paced': 'fast-paced',
  'medium-paced': 'medium-paced',
  'slow-paced': 'slow-paced',
  literary: 'literary fiction',
  contemporary: 'contemporary fiction',
  books: 'books about books',
};

export function isTag(text: string): text is Tag {
  return KIND_OF_TAG.has(text);
}

export function tagKind(tag: string): TagKind | undefined {
  return KIND_OF_TAG.get(tag);
}

/** The tags with all that they imply, which go after the last genre. */
export function withParents(tags: string[]): string[] {
  const genres = tags.filter((tag) => tagKind(tag) === 'genre');
  const implied = new Set(genres.flatMap((tag) => PARENTS.get(tag) ?? []));
  // A novel may be tagged with its subject, such as history, so that says non-fiction only of a book with no other genre.
  if (genres.length > 0 && genres.every((tag) => FACTUAL.includes(tag))) implied.add('non-fiction');
  const missing = [...implied].filter((tag) => !tags.includes(tag));
  return missing.length === 0 ? tags : tags.toSpliced(tags.indexOf(genres.at(-1)!) + 1, 0, ...missing);
}

/** Leaves out what another tag implies, as "fantasy" beside "romantasy", and "adult", which nearly every book is. */
export function shownTags(tags: string[]): string[] {
  const implied: string[] = tags.flatMap((tag) => (FACTUAL.includes(tag) ? 'non-fiction' : (PARENTS.get(tag) ?? [])));
  return tags.filter((tag) => tag !== 'adult' && !implied.includes(tag));
}

/** The tag as it reads in the middle of a sentence. */
export function tagLabel(tag: string): string {
  return (isTag(tag) && IRREGULAR_LABELS[tag]) || tag.replaceAll('-', ' ');
}
