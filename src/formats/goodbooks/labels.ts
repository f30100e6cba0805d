/** A book's places, periods, subjects, prizes, age and heat, from the shelves that readers put it on. */
import type { SourceBook } from '@/contracts/book';
import { AGES } from '@/contracts/suitability';
import type { Tag } from '@/contracts/tags';
import { VOCABULARY, type TermKind } from '@/contracts/vocabulary';
import { leadingVotes, type Votes } from './shelves';

/** A book gets a term if this many readers shelved it so, as a share of the readers behind its commonest tag. */
const LEAST_SHARE = { places: 0.02, periods: 0.02, subjects: 0.02 };
const LEAST_READERS = 4;
const MOST_OF_KIND = { places: 3, periods: 2, subjects: 10 };

/** Shelves that say when, where or why a book was read or written, and not what is in it. */
const NOT_ABOUT_THE_BOOK =
  /^(childhood|school|high-?school|college|university|uni|academia|work|career|education|learning|teaching|librar(y|ies)|summer|winter|travel|modern|future|contemporary|present-day|modern-day|america|usa|us|united-states|north-america|europe|movies?|film|tv|television|media|history|science|love|power|epic|collections?|illustrated|humou?r|adventure|suspense|crime|society|family|friendship|home|language|writing|reading|books?|success|death|translation|schools|cinema|cult|medical|journalism|comics?)$/;
const WHEN_WRITTEN =
  /^(\d+-?s|(twen|thir|for|fif|six|seven|eigh|nine)ties|(19th|2\d\w\w|nineteenth|twentieth)-century)$/;
const PRIZE_SHELF =
  /^(.+?)(?:-(?:prize|award|medal)s?)?-(winners?|honou?rs?|nominees?|finalists?|shortlist(?:ed)?|longlist)$/;

/** A term, and what one reader's shelving counts for it. */
export type Label = readonly [kind: TermKind, name: string, weight: number];

export interface Shelved {
  votes: Votes;
  terms: Record<TermKind, Map<string, number>>;
}

export function labelsOf(shelfName: string): Label[] {
  const [, prize, standing] = PRIZE_SHELF.exec(shelfName) ?? [];
  const won = prize && VOCABULARY.prizes.find(prize);
  // Readers put runners-up with the winners too, so the shelves of those who know better count against.
  if (won) return [['prizes', won.name, standing!.startsWith('winner') ? 1 : -3]];
  if (NOT_ABOUT_THE_BOOK.test(shelfName) || WHEN_WRITTEN.test(shelfName)) return [];
  return (['places', 'periods', 'subjects'] as const).flatMap((kind) => {
    const term = VOCABULARY[kind].find(shelfName);
    return term ? [[kind, term.name, 1] as const] : [];
  });
}

/** The youngest age that it suits, erring high. Left out where readers are divided between children and adults. */
function ageOf(votes: Votes, tags: Tag[]): number | undefined {
  const younger = (votes.get('children') ?? 0) + (votes.get('middle-grade') ?? 0);
  const teenage = votes.get('young-adult') ?? 0;
  const adult = (votes.get('grown-up') ?? 0) + (votes.get('new-adult') ?? 0) + (votes.get('steamy') ?? 0);
  if (tags.includes('adult') || tags.includes('steamy')) return AGES.adult;
  if (tags.includes('young-adult')) return adult > 0.3 * teenage ? AGES.adult : adult > 0.05 * teenage ? 16 : 14;
  if (younger < 20 || younger + teenage < 0.6 * leadingVotes(votes) || adult > 0.05 * younger) return undefined;
  if (tags.includes('children')) return (votes.get('picture-book') ?? 0) > 0.2 * younger ? 5 : 8;
  return teenage > 0.5 * younger ? 12 : teenage > 0.25 * younger ? 10 : 9;
}

export function labelsFrom({ votes, terms }: Shelved, tags: Tag[]): Partial<SourceBook> {
  if (tags.length === 0) return {};
  const most = leadingVotes(votes);
  const voted = (kind: TermKind, least: number): string[] =>
    [...terms[kind]]
      .filter(([, readers]) => readers >= Math.max(LEAST_READERS, least))
      .sort((a, b) => b[1] - a[1])
      .map(([name]) => name);
  const ofKind = (kind: keyof typeof LEAST_SHARE): string[] =>
    VOCABULARY[kind].narrowest(voted(kind, LEAST_SHARE[kind] * most)).slice(0, MOST_OF_KIND[kind]);
  // The country on the shelf of one of these is its author's, and the century the one in which it was written.
  const isElsewhere = tags.some((tag) =>
    ['classics', 'epic-fantasy', 'space-opera', 'manga', 'poetry', 'philosophy'].includes(tag),
  );
  const lists = {
    places: isElsewhere ? [] : ofKind('places'),
    periods: isElsewhere ? [] : ofKind('periods'),
    subjects: ofKind('subjects'),
    prizes: voted('prizes', 0),
  };
  return {
    ...Object.fromEntries(Object.entries(lists).filter(([, names]) => names.length > 0)),
    minAge: ageOf(votes, tags),
    heat: tags.includes('romance') && (votes.get('steamy') ?? 0) > 0.2 * most ? 'explicit' : undefined,
  };
}
