/** Who a book is for, and what in it might upset them. */

export const AGES = { youngest: 1, teenager: 13, adult: 18, oldest: 120 } as const;

export const HEAT_LABELS = {
  none: 'Kisses at most',
  'closed-door': 'Closed door: sex is off the page',
  'open-door': 'Open door: some sex on the page',
  explicit: 'Explicit',
} as const;
export type Heat = keyof typeof HEAT_LABELS;
export const HEATS = Object.keys(HEAT_LABELS) as [Heat, ...Heat[]];

/** The database checks these names, so a new one needs a migration. */
const CONTENT_NOTE_LABELS = {
  'sexual-violence': 'sexual violence',
  'child-abuse': 'child abuse',
  'domestic-abuse': 'domestic abuse',
  violence: 'violence',
  gore: 'gore',
  torture: 'torture',
  scary: 'scary scenes',
  death: 'death',
  'child-death': 'child death',
  'pregnancy-loss': 'pregnancy loss',
  'animal-death': 'animal death',
  'serious-illness': 'serious illness',
  suicide: 'suicide',
  'self-harm': 'self-harm',
  'eating-disorder': 'eating disorders',
  addiction: 'addiction',
  racism: 'racism',
  homophobia: 'homophobia',
} as const;
export type ContentNote = keyof typeof CONTENT_NOTE_LABELS;
export const CONTENT_NOTES = Object.keys(CONTENT_NOTE_LABELS) as [ContentNote, ...ContentNote[]];

/** Whoever avoids the broader note means to avoid these too. */
const BROADER: Partial<Record<ContentNote, ContentNote>> = {
  'sexual-violence': 'violence',
  gore: 'violence',
  torture: 'violence',
  'child-death': 'death',
};

export const CONTENT_NOTE_CAVEAT = 'Content notes are mostly model-labelled, and can be incomplete.';

export function contentNoteLabel(note: ContentNote): string {
  return CONTENT_NOTE_LABELS[note];
}

/** A book of unknown age suits nobody who has a limit. */
export function suitsAge({ minAge }: { minAge: number | null }, age: number | null | undefined): boolean {
  return age == null || (minAge !== null && minAge <= age);
}

/** A picture book for a nine-year-old, or a first chapter book for a teenager. An adult may be reading to a child. */
export function isOutgrown({ minAge }: { minAge: number | null }, age: number): boolean {
  return minAge !== null && age < AGES.adult && minAge <= Math.min(age - 4, 7);
}

/** The first of the avoided notes that a book has. */
export function avoidedNote(notes: readonly ContentNote[], avoided: readonly ContentNote[]): ContentNote | undefined {
  return avoided.find((unwanted) => notes.some((note) => note === unwanted || BROADER[note] === unwanted));
}

/** Whether a book passes the two rules that protect a reader. One that nobody has looked at for content does not. */
export function isSuitable(
  book: { minAge: number | null; contentNotes: ContentNote[] | null },
  { max_age, avoid_content }: { max_age?: number; avoid_content?: ContentNote[] },
): boolean {
  if (!suitsAge(book, max_age)) return false;
  return !avoid_content?.length || (book.contentNotes !== null && !avoidedNote(book.contentNotes, avoid_content));
}

/** The lowest of some ages, of which any may be unset. */
export function youngest(...ages: (number | null | undefined)[]): number | undefined {
  const given = ages.filter((age) => age != null);
  return given.length > 0 ? Math.min(...given) : undefined;
}
