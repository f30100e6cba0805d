/** goodbooks lists each work through one edition, which is sometimes a foreign one. */
import type { SourceBook } from '@/contracts/book';
import { writeOtherTitle } from '@/contracts/book-names';
import { groupBy } from '@/contracts/group-by';
import { foldText, titleKey } from '@/contracts/identity';
import { languageCode } from '../catalogue/language';

const ENGLISH_WORD = /\b(the|and|of|with|his|her)\b/gi;
const SCRIPTS: [RegExp, string][] = [
  [/[پچژگیک]/, 'fa'],
  [/\p{Script=Arabic}/u, 'ar'],
  [/[\p{Script=Hiragana}\p{Script=Katakana}]/u, 'ja'],
  [/\p{Script=Cyrillic}/u, 'ru'],
];
const ISBN_GROUPS: [RegExp, string][] = [
  [/^9782/, 'fr'],
  [/^9783/, 'de'],
  [/^978(84|950|987)/, 'es'],
  [/^97888/, 'it'],
];

function readsAsEnglish(text = ''): boolean {
  return 25 * (text.match(ENGLISH_WORD)?.length ?? 0) > text.split(' ').length;
}

export function languageOf(code: string, title: string, description = '', isbn = ''): string | undefined {
  const stated = languageCode(code);
  if (stated && stated !== 'en') return stated;
  const byScript = readsAsEnglish(title) ? undefined : SCRIPTS.find(([script]) => script.test(title))?.[1];
  if (byScript ?? stated) return byScript ?? stated;
  if (readsAsEnglish(description) || readsAsEnglish(title)) return 'en';
  return ISBN_GROUPS.find(([group]) => group.test(isbn))?.[1];
}

/** Not the same title with or without its subtitle. */
function differs(title: string, original: string): boolean {
  const [one, other] = [title, original].map((text) => ` ${foldText(text.split(/: | \(/)[0]!)} `) as [string, string];
  return original !== '' && !one.includes(other) && !other.includes(one);
}

/**
 * Adds each book's original title. Where the author writes in English and the edition is foreign, as Cujo's is
 * Spanish, the book becomes the English one, and the foreign description goes.
 */
export function withOriginals(books: SourceBook[], originals: string[]): SourceBook[] {
  const lean = new Map<string, number>();
  books.forEach(({ author, title, language }, at) => {
    const isOriginal = !differs(title, originals[at]!);
    if (language) lean.set(author, (lean.get(author) ?? 0) + (language !== 'en' ? -2 : isOriginal ? 1 : -1));
  });
  // One that several volumes give is the name of their series.
  const giving = groupBy(books.keys(), (at) => `${titleKey(originals[at]!)}/${books[at]!.author}`);
  return books.map((book, at) => {
    const { title, author, language = null, description } = book;
    const original = originals[at]!;
    const isOther = differs(title, original) && giving.get(`${titleKey(original)}/${author}`)!.length === 1;
    if (language === 'en' || !(lean.get(author)! > 0)) return isOther ? { ...book, otherTitles: [original] } : book;
    const english = { ...book, language: 'en', description: readsAsEnglish(description) ? description : undefined };
    return isOther && language
      ? { ...english, title: original, otherTitles: [writeOtherTitle({ title, language })] }
      : english;
  });
}
