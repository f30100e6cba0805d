import type { QueryClient } from '@tanstack/react-query';
import type { Move } from '@/client/moves/move';
import type { OutboxControls } from '@/client/moves/outbox';
import { FOLLOWS_SWIPES, queries } from '@/client/queries';
import { refreshQueries } from '@/client/query-client';
import { toast } from '@/components/ui/toast';

const mayChangeReading = (move: Move): boolean => move.kind !== 'swipe' || move.choice.intent === 'start';

/** Shows an outbox's notices, and keeps any open page up with what it sends. Returns a function that stops it. */
export function reportOutbox(outbox: OutboxControls, client: QueryClient): () => void {
  return outbox.subscribe((event) => {
    if (event.type === 'notice') toast(event.message, { tone: event.tone });
    if (event.type === 'delivered' && mayChangeReading(event.move))
      void refreshQueries(client, queries.nowReading.queryKey);
    if (event.type === 'sent') void refreshQueries(client, FOLLOWS_SWIPES);
  });
}
