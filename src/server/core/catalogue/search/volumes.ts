import type { CatalogueBook } from '@/contracts/book';
import { weightOf, wordsOf } from './words';

const NUMBERED = /^(.*?\S)[\s,]+(?:(?:book|volume|vol\.?|no\.?|part)\s*)?#?(\d{1,3}(?:\.\d)?)$/i;
const MAX_QUERY_LENGTH = 100;

type Search = (query: string, wanted: (book: CatalogueBook) => boolean) => CatalogueBook[];

/** Searches, and puts first the volume that a query such as "mistborn 2" names. */
export function searchWithVolume(query: string, search: Search): CatalogueBook[] {
  const found = search(query, () => true);
  const [, name, position] = (query.length <= MAX_QUERY_LENGTH && NUMBERED.exec(query.trim())) || [];
  // "Catch 22" is a title, whatever series there may be.
  if (!name || String(wordsOf(found[0]?.title ?? '')) === String(wordsOf(query))) return found;

  const typed = wordsOf(name).filter((word) => weightOf(word) === 1);
  const isVolume = ({ series, isCollection }: CatalogueBook): boolean =>
    series?.position === Number(position) && !isCollection && wordsOf(series.name).some((word) => typed.includes(word));
  const [volume] = search(name, isVolume);
  return volume ? [volume, ...found.filter((book) => book !== volume)] : found;
}
