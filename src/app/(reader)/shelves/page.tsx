import type { Metadata } from 'next';
import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { SHELF_PAGE_SIZE } from '@/client/shelf-slice';
import { Shelves } from '@/components/shelves/Shelves';
import { LAYOUT_COOKIE, searchParamsOf, viewAt } from '@/components/shelves/shelf-view';
import { unshelvedFavourites } from '@/server/core/shelves/favourites';
import { countShelves, listShelf } from '@/server/core/shelves/list';
import { listUpNext } from '@/server/core/shelves/up-next';
import { requirePageReader } from '@/server/platform/auth/pages';

export const metadata: Metadata = { title: 'Shelves' };

export default async function ShelvesPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}): Promise<ReactNode> {
  const reader = await requirePageReader('/shelves');
  const params = await searchParams;
  const view = viewAt({ get: (name) => [params[name]].flat()[0] ?? null });
  const layout = (await cookies()).get(LAYOUT_COOKIE)?.value === 'list' ? 'list' : 'grid';
  const { nextCursor, ...page } = await listShelf(reader.id, { ...view, limit: SHELF_PAGE_SIZE });
  const slice = { view: searchParamsOf(view).toString(), offset: 0, ...page };
  const [counts, favourites] = [await countShelves(reader.id), await unshelvedFavourites(reader.id)];
  const upNext = await listUpNext(reader.id);
  return <Shelves key={slice.view} readerId={reader.id} initial={{ layout, slice, counts, favourites, upNext }} />;
}
