/** How far the starter catalogue's facts agree with an outside source, where both have a book. */
import type { SourceBook } from '@/contracts/book';
import { groupBy } from '@/contracts/group-by';
import { seriesKey, titleKey } from '@/contracts/identity';
import { isSamePerson, namesIn } from '@/server/core/catalogue/matching/names';

const PAGE_TOLERANCE = 0.2;

export type Outside = Pick<SourceBook, 'title' | 'author' | 'year' | 'pages' | 'series'>;

export const mainTitle = ({ title }: { title: string }): string => titleKey(title.split(/: | \(/)[0]!);

export function sharesAuthor(one: { author: string }, other: { author: string }): boolean {
  return namesIn(one.author).some((name) => namesIn(other.author).some((theirs) => isSamePerson(name, theirs)));
}

/** Undefined where either side does not say. */
const CHECKS: Record<string, (ours: Outside, theirs: Outside) => boolean | undefined> = {
  author: sharesAuthor,
  year: (ours, theirs) => (ours.year && theirs.year ? ours.year === theirs.year : undefined),
  pages: (ours, theirs) =>
    ours.pages && theirs.pages ? Math.abs(ours.pages / theirs.pages - 1) <= PAGE_TOLERANCE : undefined,
  series: ({ series: ours }, { series: theirs }) =>
    ours || theirs
      ? ours?.position === theirs?.position && seriesKey(ours?.name ?? '') === seriesKey(theirs?.name ?? '')
      : undefined,
};

export interface Agreement {
  field: string;
  compared: number;
  differences: string[];
}

/**
 * Books pair by title and author. So that a wrong author can show, they also pair by title and a year within one.
 * Of several editions, any may agree.
 */
export function agreement(starter: SourceBook[], outside: Outside[]): Agreement[] {
  const byTitle = groupBy(outside, mainTitle);
  const pairs = starter.map((ours) => {
    const namesakes = byTitle.get(mainTitle(ours)) ?? [];
    const byAuthor = namesakes.filter((theirs) => sharesAuthor(ours, theirs));
    return {
      ours,
      editions: byAuthor.length > 0 ? byAuthor : namesakes.filter(({ year }) => Math.abs(year! - ours.year!) <= 1),
    };
  });
  return Object.entries(CHECKS).map(([field, agrees]) => {
    const show = (book: Outside): string => JSON.stringify(book[field as keyof Outside] ?? null);
    const compared = pairs.filter(({ ours, editions }) =>
      editions.some((theirs) => agrees(ours, theirs) !== undefined),
    );
    const differences = compared
      .filter(({ ours, editions }) => !editions.some((theirs) => agrees(ours, theirs)))
      .map(
        ({ ours, editions }) =>
          `${ours.key}: ${show(ours)} here, ${[...new Set(editions.map(show))].join(' or ')} there`,
      );
    return { field, compared: compared.length, differences };
  });
}
