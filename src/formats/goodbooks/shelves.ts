import { tagKind, type Tag, type TagKind } from '@/contracts/tags';
import { FACTUAL_SHELVES, FICTION_SHELVES, OTHER_SHELVES } from './shelf-names';

/** A book gets a tag if this many readers shelved it so, as a share of the readers behind its commonest tag. */
const LEAST_SHARE = { genre: 0.22, subGenre: 0.07, mood: 0.04, theme: 0.035, audience: 0.25 };
const LEAST_READERS = 3;
const MOST_OF_KIND = { genre: 4, mood: 2, theme: 3 };
const LATEST_CLASSIC = 1975;

/** Sub-genres, each with the genre it implies. They need fewer votes, as readers mostly use the broader shelf. */
const PARENTS: Partial<Record<Tag, Tag | null>> = {
  'epic-fantasy': 'fantasy',
  romantasy: 'fantasy',
  'space-opera': 'science-fiction',
  cyberpunk: 'science-fiction',
  'psychological-thriller': 'thriller',
  espionage: 'thriller',
  'contemporary-romance': 'romance',
  'historical-romance': 'romance',
  literary: null,
  gothic: null,
  satire: null,
  'post-apocalyptic': null,
  'magical-realism': null,
};

type Meaning = Tag | 'fiction' | 'picture-book' | 'grown-up' | 'new-adult' | `${'main' | 'hint'}:${Tag}`;

const PATTERNS = Object.entries({
  ...FICTION_SHELVES,
  ...FACTUAL_SHELVES,
  ...OTHER_SHELVES,
  fiction: 'fiction|novels?',
  'picture-book': 'picture-?books?',
  'grown-up': 'adult(-fiction)?',
  'new-adult': 'new-adult|na',
}).map(([meaning, pattern]) => ({ meaning: meaning as Meaning, pattern: new RegExp(`^(${pattern})$`) }));

/**
 * Upstream has lost the main shelf of some books: Gerald's Game is on `horror-thriller` and `horror-fiction`, but not on
 * `horror`. The lesser shelves that name such a tag then stand in for it, each reader counting for several.
 */
const HINTS: Partial<Record<Tag, RegExp>> = {
  horror: /(^|-)horror(-|$)/,
  mystery: /^myster(y|ies)-|-myster(y|ies)$/,
  thriller: /^thriller-|-thrillers?$/,
  romance: /^romance-|-romance$/,
  fantasy: /^fantasy-(fiction|series|books)$|^(epic|high|ya|urban)-fantasy$/,
  'young-adult': /^(ya|young-adult|teen)-/,
};
const READERS_PER_HINT = 4;

export function meaningsOf(shelfName: string): Meaning[] {
  const meanings = PATTERNS.filter(({ pattern }) => pattern.test(shelfName)).map(({ meaning }) => meaning);
  const hinted = (Object.keys(HINTS) as Tag[]).filter((tag) => HINTS[tag]!.test(shelfName));
  const main: Meaning[] = shelfName in HINTS ? [`main:${shelfName as Tag}`] : [];
  return [...meanings, ...main, ...hinted.map((tag) => `hint:${tag}` as const)];
}

function withLostShelves(counted: Votes): Votes {
  const votes = new Map(counted);
  for (const tag of Object.keys(HINTS) as Tag[]) {
    const hints = counted.has(`main:${tag}`) ? 0 : (counted.get(`hint:${tag}`) ?? 0);
    if (hints > 0) votes.set(tag, (counted.get(tag) ?? 0) + READERS_PER_HINT * hints);
  }
  return votes;
}

/** How many readers shelved one book under each meaning. */
export type Votes = Map<Meaning, number>;

function audienceOf(votes: Votes, most: number, pages: number | undefined): Tag {
  const count = (meaning: Meaning): number => votes.get(meaning) ?? 0;
  const younger = count('children') + count('middle-grade');
  const teenage = count('young-adult');
  if (younger + teenage < Math.max(LEAST_SHARE.audience * most, count('fiction') / 3, count('grown-up')))
    return 'adult';
  if (teenage > 1.3 * younger) return 'young-adult';
  const isPictureBook = count('picture-book') > 0.1 * younger || (pages ?? Infinity) < 90;
  return isPictureBook ? 'children' : 'middle-grade';
}

/** The readers behind a book's commonest tag, against which its other shelves are weighed. */
export function leadingVotes(votes: Votes): number {
  // `classics`, `fiction` and the audiences are so much used that they would drown what else a book is.
  const isBroad = (tag: Meaning): boolean => tag === 'classics' || tag === 'fiction' || tagKind(tag) === 'audience';
  return Math.max(...[...votes].map(([tag, readers]) => (isBroad(tag) ? readers / 4 : tagKind(tag) ? readers : 0)));
}

/** A book's tags, most telling first. */
export function tagsFrom(counted: Votes, { year, pages }: { year?: number; pages?: number }): Tag[] {
  const votes = withLostShelves(counted);
  const isFactual = (votes.get('non-fiction') ?? 0) > (votes.get('fiction') ?? 0) && !leadsWithFiction(votes);
  const fits = (tag: Meaning): boolean =>
    !(tag in (isFactual ? FICTION_SHELVES : FACTUAL_SHELVES)) && (tag !== 'classics' || (year ?? 0) <= LATEST_CLASSIC);
  const ranked = [...votes].filter(([tag]) => tagKind(tag) && fits(tag)).sort((a, b) => b[1] - a[1]) as [Tag, number][];
  if (ranked.length === 0) return [];
  const most = leadingVotes(new Map([...ranked, ['fiction', votes.get('fiction') ?? 0]]));

  const ofKind = (kind: TagKind & keyof typeof MOST_OF_KIND): Tag[] =>
    ranked
      .filter(([tag, readers]) => {
        const share = tag in PARENTS ? LEAST_SHARE.subGenre : LEAST_SHARE[kind];
        return tagKind(tag) === kind && tag !== 'non-fiction' && readers >= Math.max(LEAST_READERS, share * most);
      })
      .slice(0, MOST_OF_KIND[kind])
      .map(([tag]) => tag);
  // Readers call anything set today `contemporary`, thrillers too.
  const genres = ofKind('genre').filter(
    (genre, place, all) =>
      genre !== 'contemporary' || place === 0 || !all.some((other) => /thriller|mystery|historical/.test(other)),
  );
  const parents = genres.flatMap((genre) => PARENTS[genre] ?? []);
  const factual: Tag[] = isFactual ? ['non-fiction'] : [];
  return [
    ...new Set([
      ...genres,
      ...parents,
      ...factual,
      ...ofKind('mood'),
      ...ofKind('theme'),
      audienceOf(votes, most, pages),
    ]),
  ];
}

/** Few readers of a genre bother with `fiction`, so one stray `non-fiction` must not outvote it. */
function leadsWithFiction(votes: Votes): boolean {
  return [...votes].some(([tag, readers]) => tag in FICTION_SHELVES && readers > 2 * votes.get('non-fiction')!);
}
