'use client';

import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { outboxOf } from '@/client/deck/deck-outbox';
import { deviceStorage, LAST_READER } from '@/client/device-storage';
import { FOLLOWS_SWIPES } from '@/client/queries';
import { refreshQueries } from '@/client/query-client';
import { toast } from '@/components/ui/toast';
import type { Reader } from '@/contracts/accounts';

/** On any signed-in page: sends swipes left from an earlier visit, and readies the app for opening offline. */
export function DeviceSync({ reader: { id, name, isAdmin } }: { reader: Reader }): null {
  const client = useQueryClient();
  useEffect(() => {
    deviceStorage.write(LAST_READER, { id, name, isAdmin } satisfies Reader);
    // Plain HTTP has no service workers. The outbox works without one.
    navigator.serviceWorker
      ?.register('/sw.js')
      .catch((error: unknown) => console.warn('BookDate will not open offline on this device.', error));

    const outbox = outboxOf(id);
    const stop = outbox.subscribe((event) => {
      if (event.type === 'notice') toast(event.message, { tone: 'error' });
      if (event.type === 'sent') void refreshQueries(client, FOLLOWS_SWIPES);
    });
    const deliver = (): void => void outbox.deliver();
    deliver();
    window.addEventListener('online', deliver);
    return () => {
      stop();
      window.removeEventListener('online', deliver);
    };
  }, [id, name, isAdmin, client]);
  return null;
}
