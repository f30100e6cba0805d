/** Words for wishes, apart from their schemas so that the deck's script need not load zod. */

export const MAX_WISH_LENGTH = 1000;

export const STANCE_LEADS = {
  unsure: 'Yes or no? Left out for now',
  wanted: 'Looking for',
  unwanted: 'Leaving out',
  unchecked: 'The catalogue cannot check',
  unknown: 'Not understood',
} as const;

/** A part's label with a no before it: "no romance", "not set in Japan". */
export function refused(label: string): string {
  const isPhrase =
    /^(set|by|narrated|like|in|won|published|under|over|at|about|for) |^(long|short|sad|dark|scary|heavy|tense|funny|older|recent|standalone|challenging|\w+-paced)$/.test(
      label,
    );
  return isPhrase ? `not ${label}` : `no ${label.replace(/^(an?|the) /, '')}`;
}

/** A wish for the books that have one of a book's own labels. */
export function wishAbout(
  kind: 'places' | 'periods' | 'subjects' | 'prizes' | 'author' | 'country' | 'series',
  name: string,
): string {
  if (kind === 'prizes') return name.replace(/ \d{4}$/, '');
  if (kind === 'series') return `${name.replace(/[!?.,/]+ ?/g, ' ').trim()} series`;
  const lead = {
    places: name.startsWith('at ') ? 'set' : 'set in',
    periods: 'set in',
    subjects: 'about',
    author: 'by',
    country: 'authors from',
  };
  return `${lead[kind]} ${name.replace(/ \(.*\)$/, '')}`;
}
