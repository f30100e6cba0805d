import type { CatalogueBook } from '@/contracts/book';

/**
 * Which books have something: a test, or labels. Labels are written `kind:name`, or `name` for a tag. `|` separates
 * alternatives, `+` joins labels that must all hold, and `!` negates one: `funny + !dark | subject:banter`.
 */
export type Criterion = string | ((book: CatalogueBook) => boolean);

export type MeaningKind =
  | 'genre'
  | 'mood'
  | 'topic'
  | 'place'
  /** Something that might upset a reader, or heat. */
  | 'content'
  /** Length, age or series, said loosely: "short", "recent". */
  | 'trait'
  /** Absolute even when it is asked for: "under 300 pages". */
  | 'limit'
  | 'example'
  | 'author'
  | 'narrator'
  | 'series'
  /** Words that no vocabulary has, to look for in blurbs. */
  | 'words'
  /** Understood, but the catalogue does not record it. */
  | 'unchecked';

/** What a phrase of a wish stands for. */
export interface Meaning {
  /** As it reads in the middle of a sentence. */
  label: string;
  kind: MeaningKind;
  matches?: Criterion;
  /** What saying no rules out, where that is more than `matches`. */
  ruledOut?: Criterion;
  /** Of the books that a limit allows, those that also fit it. */
  fits?: Criterion;
  /** What a blurb would call it, for books that have no labels. */
  phrases?: string[];
  /** Books that count as liked, by their numbers in the index. */
  likes?: number[];
  /** Only a library's audiobooks can tell, so with none it is unchecked. */
  needsAudiobooks?: boolean;
  /** It goes without saying beside a genre, as "novel" does in "a crime novel". */
  isImplicit?: boolean;
  /** The phrase itself says no, as "nobody dies" does. */
  isRefusal?: boolean;
  /** The same, read another way where the words around it ask for that. */
  variants?: { setting?: Meaning; authors?: Meaning; like?: Meaning };
}

/** A place as it reads in a sentence: "France", "the Netherlands". */
export function placeName(place: string): string {
  return /^United |Republic$|(lands|ippines)$/.test(place) && !place.startsWith('the ') ? `the ${place}` : place;
}

/** "Set in Kyoto", "set on Mars", "set at sea". */
export function settingOf(place: string): string {
  if (place.startsWith('at ')) return `set ${place}`;
  return /^(Mars|the Moon|another planet)$/.test(place) ? `set on ${place}` : `set in ${placeName(place)}`;
}
