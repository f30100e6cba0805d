import type { Series } from '@/contracts/book';
import { foldText, seriesKey, splitSeries } from '@/contracts/identity';
import { withoutMarkup } from '@/formats/history/fields';

export interface Titled {
  /** May still carry a subtitle, a series suffix or an edition's note. */
  title: string;
  series?: Series | null;
  isCollection?: boolean;
}

/** A title taken apart for comparison. Every string is a key, not text to show. */
export interface TitleParts {
  full: string;
  /** What comes before the subtitle; the same as `full` without one. */
  main: string;
  subtitle: string;
  subtitleWords: string[];
  words: string[];
  /** Volume and part numbers. Titles that differ in these are different books. */
  volumes: string;
  /** Words that mark an adaptation, a companion or a box set. Titles that differ in these are different books. */
  kind: string;
  isCollection: boolean;
  series: string;
  position: number | null;
}

const NUMBERS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii'.split(' ');
const SPELLINGS = new Map([
  ...NUMBERS.map((word, at) => [word, String(at + 1)] as const),
  ...Object.entries({
    volume: 'vol',
    tome: 'vol',
    pt: 'part',
    grey: 'gray',
    mister: 'mr',
    doctor: 'dr',
    saint: 'st',
    versus: 'vs',
  }),
]);

const KINDS = Object.entries({
  comic: /\bgraphic (novel|adaptation|history|edition)|\bmanga\b|\bcomics?\b/,
  set: /\bbox(ed)? ?set\b|\bomnibus\b|\bbundle\b|\b(books|vols?|volumes) \d+ (to |and )?\d+\b|\b\d+ books?( set| collection)\b/,
  companion:
    /\b(summary|study guide|sparknotes|cliffsnotes|workbook|companion|coloring|cookbook|screenplay|sampler|preview|excerpt|calendar|pop up|guided journal)\b/,
  retold:
    /\byoung (readers?|adults?|people)s? (edition|adaptation)|\badapted for\b|\b(penguin|macmillan|pearson) readers\b|\bbookworms\b|\bdramati[sz]|. the play$/,
});

/** Says what sort of book or edition this is, and nothing about which. */
const GENERIC_SUBTITLE =
  /^((an?|the) )?((\w+ ){0,4}(novel|novella|memoir|thriller|mystery|romance|edition)|stories|poems|essays|roman|a play|unabridged|(a )?(reeses|oprahs|gma|read with jenna) .*)$/;
const EDITION_ENDING =
  /,? ((\d+\w\w|second|third|revised|updated|expanded|anniversary|deluxe|illustrated|and) ){1,4}edition(?=:|$)/i;
const SERIES_SUBTITLE = /^(?:book (\d+) (?:of|in) (.+)|(.+) book (\d+))$/;
const MAX_COMPARED_LENGTH = 400;

function wordsOf(text: string): string[] {
  const words = foldText(text).split(' ').filter(Boolean);
  return words.map((word, at) => {
    const roman = ROMAN.indexOf(word) + 1;
    if (roman > 0 && (word.length > 1 || /^(vol|volume|part|book)$/.test(words[at - 1] ?? ''))) return String(roman);
    return SPELLINGS.get(word) ?? (/^0|our|ll/.test(word) ? respelt(word) : word);
  });
}

function respelt(word: string): string {
  return word
    .replace(/^0+(?=\d)/, '')
    .replace(/(?<=...)our/, 'or')
    .replace(/(?<=..)ll(?=er|or|ing|ed)/, 'l');
}

function keyOf(words: string[]): string {
  return (words.length > 1 && /^(the|an?)$/.test(words[0] ?? '') ? words.slice(1) : words).join('');
}

export function partsOf({ title: rawTitle, series: knownSeries, isCollection }: Titled): TitleParts {
  const split = splitSeries(withoutMarkup(rawTitle.slice(0, MAX_COMPARED_LENGTH)));
  let series = knownSeries ?? split.series;
  const bare = split.title
    .replace(/(?!^)(\([^()]*\)|\[[^[\]]*\])/g, ' ')
    .trim()
    .replace(EDITION_ENDING, '')
    .replace(/^([^:]+), (the|an?)$/i, '$2 $1');
  const [main = [], ...later] = bare.split(/:(?!\d)| [-–—] |—|--|[,;] or,? | or, |; /i).map(wordsOf);

  const subtitleWords = later.flatMap((words) => {
    const text = words.join(' ');
    const place = SERIES_SUBTITLE.exec(text);
    if (place) series ??= { name: place[2] ?? place[3] ?? '', position: Number(place[1] ?? place[4]) };
    return place || GENERIC_SUBTITLE.test(text) ? [] : words;
  });
  const words = [...main, ...subtitleWords];
  const everything = bare === split.title ? [main, ...later].flat().join(' ') : wordsOf(split.title).join(' ');
  const kinds = KINDS.filter(
    ([kind, pattern]) =>
      pattern.test(everything) || (kind === 'comic' && /manga|graphic novel/i.test(series?.name ?? '')),
  );

  return {
    full: keyOf(words) || split.title,
    main: keyOf(main) || split.title,
    subtitle: keyOf(subtitleWords),
    subtitleWords,
    words,
    volumes: (everything.match(/(?<=\b(?:vol|part|episode|season) )\d+/g) ?? []).join(),
    kind: kinds.map(([kind]) => kind).join(),
    isCollection: isCollection === true || split.isCollection,
    series: series ? seriesKey(series.name) : '',
    position: series?.position ?? null,
  };
}
