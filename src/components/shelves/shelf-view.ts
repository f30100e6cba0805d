import { SHELF_NAMES } from '@/contracts/shelf-names';
import type { ShelfQuery } from '@/contracts/shelves';
import { FILTER_NAMES, SORT_NAMES } from './wording';

/** Which books the page shows, and in what order. */
export type ShelfView = Pick<ShelfQuery, 'shelf' | 'sort' | 'q' | 'only' | 'customShelf'>;
export type Layout = 'grid' | 'list';

/** Holds the reader's choice of layout, so that the server draws the right one. */
export const LAYOUT_COOKIE = 'shelf-layout';

export function searchParamsOf({ shelf, sort, q, only, customShelf }: ShelfView): URLSearchParams {
  const chosen = {
    shelf: shelf === 'all' ? '' : shelf,
    sort: sort === 'added' ? '' : sort,
    q: q?.trim(),
    only,
    customShelf,
  };
  return new URLSearchParams(Object.entries(chosen).filter((pair): pair is [string, string] => Boolean(pair[1])));
}

/** What an address asks for, leaving out whatever makes no sense. */
export function viewAt(params: Pick<URLSearchParams, 'get'>): ShelfView {
  const text = (name: string) => params.get(name)?.replaceAll('\0', '').slice(0, 200) || undefined;
  const oneOf = <Key extends string>(name: string, known: Record<Key, string>) =>
    (Object.keys(known) as Key[]).find((key) => key === params.get(name));
  return {
    shelf: oneOf('shelf', SHELF_NAMES) ?? 'all',
    sort: oneOf('sort', SORT_NAMES) ?? 'added',
    only: oneOf('only', FILTER_NAMES),
    q: text('q'),
    customShelf: text('customShelf'),
  };
}
