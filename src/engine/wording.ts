const MOST_WORDS_IN_A_HIT = 5;
const PARTICLES = /^(le|la|de|del|della|di|da|du|van|von|der|den|st\.?|el|al|bin|ben)$/i;
const SUFFIXES = /^(jr|sr|ii|iii|iv|phd|md)\.?$/i;
const LANGUAGE_NAMES = new Intl.DisplayNames(['en-GB'], { type: 'language', fallback: 'none' });

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

export function numberInWords(count: number): string {
  return NUMBERS[count] ?? String(count);
}

/** The full message if it is short enough for the rules bar, else the shorter one. */
export function withinWords(full: string, shorter: string): string {
  return full.split(' ').length <= MOST_WORDS_IN_A_HIT ? full : shorter;
}

/** "Le Guin" for Ursula K. Le Guin, and "Vonnegut" for Kurt Vonnegut Jr. */
export function surnameOf(author: string, mostWords: number): string {
  const words = author.split(/[\s,]+/).filter((word) => word && !SUFFIXES.test(word));
  let from = words.length - 1;
  while (from > 1 && words.length - from < mostWords && PARTICLES.test(words[from - 1]!)) from--;
  return words.slice(from).join(' ') || author;
}

export function languageName(code: string | null): string {
  return (code !== null && /^[a-z]{2,3}$/.test(code) && LANGUAGE_NAMES.of(code)) || 'unlabelled';
}

/** A title as people say it, without its subtitle. */
export function shortTitle(title: string): string {
  const [main = title] = title.split(/: | \(/);
  return title.length > 32 && main.length >= 4 ? main : title;
}

const COUNTABLE_GENRES = /(thriller|western|graphic novel|memoir)$/;
const ADJECTIVE_GENRES = /^(dystopian|post-apocalyptic|gothic|paranormal)$/;

/** A genre's label as it reads after "readers of". */
export function genreAsNoun(genre: string): string {
  return COUNTABLE_GENRES.test(genre) ? `${genre}s` : ADJECTIVE_GENRES.test(genre) ? `${genre} fiction` : genre;
}

const COUNTABLE_SUBJECTS = new RegExp(
  `(${[
    '(found|dysfunctional) family|(unlikely|toxic) friendship|troubled marriage|marriage of convenience|arranged marriage',
    'island|town|house|hotel|circus|hospital|asylum|monastery|camp|forest|jungle|desert|(magic|boarding) school',
    'triangle|slow burn|gap|secret relationship|secret identity|saga|case|whodunit|mystery|suspects|heist|conspiracy|past',
    'sleuth|detective|procedural|bodyguard|narrator|hero|heroine|protagonist|underdog|outsider|genius|rogue|dark lord',
    'quest|journey|trip|voyage|hunt|shipwreck|tournament|prophecy|magic system|magical world|chosen one|retelling',
    'crew|generation ship|colony|station|galactic empire|loop|ending|timeline|cast|diary|fable|poem|guide|(picture|chapter) book',
  ].join('|')})$`,
);

/** A subject as it reads after "and": "a haunted house", "a story told in letters". */
export function subjectAsNoun(subject: string): string {
  if (subject.startsWith('told ')) return `a story ${subject}`;
  if (/^(an?|the) /.test(subject) || !COUNTABLE_SUBJECTS.test(subject)) return subject;
  return `${/^[aeiou]/.test(subject) ? 'an' : 'a'} ${subject}`;
}
