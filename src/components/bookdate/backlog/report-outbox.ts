import type { QueryClient } from '@tanstack/react-query';
import type { OutboxControls } from '@/client/moves/outbox';
import { FOLLOWS_SWIPES } from '@/client/queries';
import { refreshQueries } from '@/client/query-client';
import { toast } from '@/components/ui/toast';

/** Shows an outbox's notices, and keeps any open page up with what it sends. Returns a function that stops it. */
export function reportOutbox(outbox: OutboxControls, client: QueryClient): () => void {
  return outbox.subscribe((event) => {
    if (event.type === 'notice') toast(event.message, { tone: event.tone });
    if (event.type === 'sent') void refreshQueries(client, FOLLOWS_SWIPES);
  });
}
