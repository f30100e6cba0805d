import { authorKey } from '@/contracts/identity';
import { TAGS_BY_KIND, tagLabel } from '@/contracts/tags';
import type { Facet, TasteSummary } from '@/contracts/taste';
import { NOBODY } from './catalogue/book-index';
import { decadeOf, lengthOf, LENGTHS, LONG_FROM_PAGES, SHORT_BELOW_PAGES } from './catalogue/facets';
import type { ReaderState } from './deal';
import type { Recommender } from './recommender';
import { isInScope, opinionOf, withFavourites } from './signals';

const MOST_AUTHORS = 40;
const LENGTH_LABELS = {
  short: `under ${SHORT_BELOW_PAGES} pages`,
  medium: `${SHORT_BELOW_PAGES} to ${LONG_FROM_PAGES - 1} pages`,
  long: `${LONG_FROM_PAGES} pages or more`,
};

const strongestFirst = (a: Facet, b: Facet): number =>
  b.drawnTo - a.drawnTo || b.putOff - a.putOff || a.label.localeCompare(b.label, 'en');

function decadeLabel(decade: number): string {
  return decade < 0 ? `about ${-decade} BC` : `${decade}s`;
}

/** The books that shape a reader's deck, counted by each facet that a leaning can name. */
export function summariseTaste(
  { index }: Recommender,
  { history, preferences }: Omit<ReaderState, 'now'>,
): Omit<TasteSummary, 'picks'> {
  const { leanings } = preferences;
  const telling = withFavourites(index, history, preferences.favoriteBookIds).filter((item) => opinionOf(item) !== 0);
  const shaping = telling.filter((item) => isInScope(item, preferences));
  const counted = new Map<string, Facet>();
  const facetFor = (kind: string, value: string | number, label: string): Facet => {
    // Two spellings of an author are one facet, under the first spelling met.
    const key = `${kind}:${kind === 'author' ? authorKey(label) : value}`;
    const facet = `${kind}:${value}`;
    if (!counted.has(key)) counted.set(key, { facet, label, drawnTo: 0, putOff: 0, leaning: leanings[facet] ?? null });
    return counted.get(key)!;
  };
  const ofKind = (kind: string): Facet[] => [...counted.values()].filter(({ facet }) => facet.startsWith(`${kind}:`));
  const ofTags = (tags: readonly string[]): Facet[] =>
    tags.map((tag) => facetFor('tag', tag, tagLabel(tag))).sort(strongestFirst);

  // A leaning stays in view, to be taken back, even with no book behind it.
  for (const [, kind, value = ''] of Object.keys(leanings).map((facet) => /^(\w+):(.*)$/.exec(facet) ?? [])) {
    if (kind === 'author') facetFor(kind, value, value);
    if (kind === 'decade') facetFor(kind, value, decadeLabel(Number(value)));
  }
  for (const item of shaping) {
    const book = index.books[index.locate(item).book];
    const author = (book ?? item).author.slice(0, 200);
    const [length, decade] = book ? [lengthOf(book), decadeOf(book)] : [null, null];
    const facets = (book?.tags ?? []).map((tag) => facetFor('tag', tag, tagLabel(tag)));
    if (!NOBODY.test(authorKey(author))) facets.push(facetFor('author', author, author));
    if (length) facets.push(facetFor('length', length, LENGTH_LABELS[length]));
    if (decade !== null) facets.push(facetFor('decade', decade, decadeLabel(decade)));
    for (const facet of facets) facet[opinionOf(item) > 0 ? 'drawnTo' : 'putOff'] += 1;
  }

  const yearOf = ({ facet }: Facet): number => Number(facet.slice('decade:'.length));
  return {
    books: shaping.length,
    unmatched: shaping.filter((item) => index.locate(item).book < 0).length,
    outOfScope: telling.length - shaping.length,
    charts: {
      genres: ofTags([...TAGS_BY_KIND.genre, ...TAGS_BY_KIND.audience.filter((tag) => tag !== 'adult')]),
      moods: ofTags([...TAGS_BY_KIND.mood, ...TAGS_BY_KIND.pace]),
      themes: ofTags(TAGS_BY_KIND.theme),
      authors: ofKind('author')
        .sort(strongestFirst)
        .filter(({ leaning }, rank) => rank < MOST_AUTHORS || leaning),
      lengths: LENGTHS.map((length) => facetFor('length', length, LENGTH_LABELS[length])),
      decades: ofKind('decade').sort((a, b) => yearOf(b) - yearOf(a)),
    },
  };
}
