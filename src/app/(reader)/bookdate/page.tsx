import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { viewOf } from '@/client/deck/deck-view';
import { NOW_READING } from '@/client/shelf-slice';
import { DeckScreen } from '@/components/bookdate/DeckScreen';
import { listShelf } from '@/server/core/shelves/list';
import { loadDeck } from '@/server/features/deck/load-deck';
import { getPreferences } from '@/server/features/deck/preferences';
import { requirePageReader } from '@/server/platform/auth/pages';

export const metadata: Metadata = { title: 'Deck' };

export default async function DeckPage(): Promise<ReactNode> {
  const reader = await requirePageReader();
  // Only the browser knows whether the reader has left a finished round: it may hold undos, or have come Back.
  const view = viewOf(await loadDeck(reader.id, { keepRound: true }));
  const preferences = await getPreferences(reader.id);
  const reading = await listShelf(reader.id, NOW_READING);
  const renderedAt = Date.now();
  return <DeckScreen key={renderedAt} reader={reader} initial={{ view, preferences, renderedAt }} reading={reading} />;
}
