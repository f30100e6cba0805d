import type { Book } from '@/contracts/book';

/** Cards cached by an older version, and books outside the catalogue, have only the first four. */
export type CoverFacts = Pick<Book, 'title' | 'author' | 'tags' | 'series'> &
  Partial<Pick<Book, 'subjects' | 'places' | 'periods' | 'minAge'>>;

/** From the lightest to the heaviest. */
const TONES = ['light', 'plain', 'sad', 'dark', 'grave'] as const;
export type Tone = (typeof TONES)[number];

/** Whether a picture that is fit for books as heavy as `heaviest` may go on a book of this tone. */
export function bears(heaviest: Tone, tone: Tone): boolean {
  return TONES.indexOf(tone) <= TONES.indexOf(heaviest);
}

/** The subjects that a book is mainly about. Later ones are often a subplot. */
export const LEADING_SUBJECTS = 3;

export const TONE_TERMS = {
  /** Grave wherever they come in the list. */
  atrocities: ['the Holocaust', 'genocide', 'slavery', 'Nazi Germany', 'apartheid', 'the Cultural Revolution'],
  grave: [
    'abuse',
    'racism',
    'refugees',
    'terrorism',
    'September 11',
    'the AIDS crisis',
    'the Partition of India',
    'fascism',
    'war',
    'soldiers',
    'civil war',
    'occupation',
    'the Resistance',
    'prisoners of war',
    'air war',
    'women in war',
    'aftermath of war',
    'sieges and battles',
    'nuclear weapons',
    'the home front',
    'veterans',
  ],
  dark: ['dark romance', 'mafia romance', 'BDSM', 'serial killers', 'stalking', 'kidnapping', 'grimdark', 'dystopia'],
  sad: ['grief', 'trauma', 'death and dying', 'cancer', 'dementia', 'depression', 'addiction', 'alcoholism', 'tragedy'],
};

export function isForChildren({ tags, minAge }: CoverFacts): boolean {
  return tags.includes('children') || (minAge ?? Infinity) < 7;
}

export function toneOf(book: CoverFacts): Tone {
  const { tags, subjects = [], places = [] } = book;
  const tagged = (...wanted: string[]): boolean => wanted.some((tag) => tags.includes(tag));
  const about = (terms: string[], within?: number): boolean =>
    subjects.slice(0, within).some((subject) => terms.includes(subject));
  const leadsWith = (terms: string[]): boolean => about(terms, LEADING_SUBJECTS);
  const { atrocities, grave, dark, sad } = TONE_TERMS;
  const isCheerful = tagged('cosy', 'funny', 'lighthearted');

  // A book of which nothing is known could be about anything, so it gets muted colours.
  if (tags.length + subjects.length === 0) return 'sad';
  if (about(atrocities)) return places.includes('an invented world') ? 'dark' : 'grave';
  if (leadsWith(grave) || tagged('war')) {
    // An invented or swashbuckling war, however grim, may keep its dragon or its ship.
    if (tagged('fantasy', 'science-fiction', 'adventure') && !tagged('literary', 'non-fiction')) return 'dark';
    return isCheerful && !tagged('war', 'dark') ? 'sad' : 'grave';
  }
  if (tagged('dark') || (!isCheerful && (tagged('horror', 'serial-killer', 'true-crime') || leadsWith(dark))))
    return 'dark';
  if (tagged('sad') || (isCheerful ? about(sad, 1) : leadsWith(sad) || about(grave) || tagged('grief'))) return 'sad';
  if (about(grave) || about(sad) || tagged('grief')) return 'plain';
  return isCheerful || isForChildren(book) ? 'light' : 'plain';
}
