/** Keys under which two spellings of one author, series or work compare equal. */
import type { Series } from './book';
import { normalize } from './normalize';

/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ı: 'i',
};

const SYMBOLS: Record<string, string> = { '&': ' and ', 'c++': 'cpp', 'c#': 'csharp', 'f#': 'fsharp' };

/** Lower case, without accents or punctuation, words separated by one space. */
export function foldText(text: string): string {
  // Unicode's tables are most of the cost, and most text needs none of them.
  const isAscii = !/[^ -~]/.test(text);
  return (isAscii ? text.toLowerCase() : withoutAccents(text))
    .replace(/['`]|&|\bc\+\+|\b[cf]#/g, (symbol) => SYMBOLS[symbol] ?? '')
    .replace(isAscii ? /[^a-z0-9]+/g : /[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim();
}

function withoutAccents(text: string): string {
  return normalize(text, 'NFKD')
    .replace(/[\u0300-\u036f]|[’‘ʼ]/g, '')
    .toLowerCase()
    .replace(/[øłđðþßæœı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

function withoutArticle(folded: string): string {
  return folded.replace(/^(the|an|a) (?=.)/, '');
}

export function authorKey(author: string): string {
  return foldText(author).replaceAll(' ', '');
}

/** What a file or a site puts where it has no author, such as Goodreads' `NOT A BOOK`. */
export function isPlaceholderAuthor(name: string): boolean {
  return /^(unknown( author)?|various( authors)?|not a book|n\/a|[-–—?]*)$/i.test(name);
}

export function seriesKey(name: string): string {
  return withoutArticle(foldText(name))
    .replace(/ (series|trilogy|saga|duology|quartet)$/, '')
    .replaceAll(' ', '');
}

export function titleKey(title: string): string {
  return withoutArticle(foldText(title)).replaceAll(' ', '') || title.trim();
}

export function workKey(work: { title: string; author: string }): string {
  return `${titleKey(work.title)}/${authorKey(work.author)}`;
}

export interface SplitTitle {
  title: string;
  series: Series | null;
  /** The suffix gave a range of volumes, as a box set's does. Its position is then null. */
  isCollection: boolean;
}

const SUFFIX = /\s?\(((?:[^()]|\([^()]*\))+)\)$/;
const PLACE =
  /^(.+?)(?:,? ?#\s?|,? (?:book|bk\.?|vol\.?|volume|no\.?) #?|, (?=\d{1,2}(?:\.\d+)?$))(\d{1,4}(?:\.\d+)?)(.*)$/i;
const MAX_TITLE_LENGTH = 1000;

/** Takes a suffix such as `(Discworld, #4)` off a title. Of two series the first is kept. Other brackets stay. */
export function splitSeries(fullTitle: string): SplitTitle {
  const whole = fullTitle.replace(/\s+/g, ' ').trim();
  const suffix = whole.endsWith(')') && whole.length <= MAX_TITLE_LENGTH ? SUFFIX.exec(whole) : null;
  const place = suffix?.index ? PLACE.exec(suffix[1] ?? '') : null;
  if (!suffix || !place) return { title: whole, series: null, isCollection: false };

  const [, name = '', position, rest = ''] = place;
  const isCollection = /^ ?([-–&+]|and|,) ?#?\d+(\.\d+)?($|[ ,;])/.test(rest);
  // Half of a volume is not the volume, so the part stays in the title.
  const part = /^,? \(?(part \w+(?: of \d+)?)/i.exec(rest)?.[1];
  const title = whole.slice(0, suffix.index);
  return {
    title: part ? `${title}, ${part}` : title,
    series: { name: name.trim(), position: isCollection ? null : Number(position) },
    isCollection,
  };
}

/** The reverse of `splitSeries`. A series that would not come back out of the brackets is left off. */
export function titleWithSeries({ title, series }: Pick<SplitTitle, 'title' | 'series'>): string {
  const suffixed = series?.position == null ? title : `${title} (${series.name}, #${series.position})`;
  return splitSeries(suffixed).series?.name === series?.name ? suffixed : title;
}
