import type { ShelfQuery } from '@/contracts/shelves';

export const SORT_NAMES: Record<ShelfQuery['sort'], string> = {
  added: 'Newest',
  read: 'Last read',
  rating: 'Top rated',
  title: 'By title',
  author: 'By author',
};

export const FILTER_NAMES: Record<NonNullable<ShelfQuery['only']>, string> = {
  liked: 'Liked',
  unrated: 'Unrated',
  reviewed: 'Reviewed',
  unmatched: 'Not matched',
};
