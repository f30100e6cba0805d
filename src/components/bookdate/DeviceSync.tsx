'use client';

import { useQueryClient } from '@tanstack/react-query';
import { usePathname } from 'next/navigation';
import { useEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import { outboxOf } from '@/client/deck/deck-outbox';
import { deviceStorage, LAST_READER } from '@/client/device-storage';
import { watchGoingBack } from '@/client/going-back';
import { NO_BACKLOG } from '@/client/moves/outbox';
import type { Reader } from '@/contracts/accounts';
import { BacklogAlert } from './backlog/BacklogAlert';
import { BacklogDialog } from './backlog/BacklogDialog';
import { reportOutbox } from './backlog/report-outbox';

/** The deck and a book date, which fill the screen and have an alert of their own. */
const CARD_PAGES = /^\/(bookdate|dates\/.+)?$/;

/** On any signed-in page: sends the swipes that wait, says what stops them, and readies the app for opening offline. */
export function DeviceSync({ reader: { id, name, isAdmin } }: { reader: Reader }): ReactNode {
  const client = useQueryClient();
  const outbox = useMemo(() => outboxOf(id), [id]);
  useEffect(() => {
    deviceStorage.write(LAST_READER, { id, name, isAdmin } satisfies Reader);
    // Plain HTTP has no service workers. The outbox works without one.
    navigator.serviceWorker
      ?.register('/sw.js')
      .catch((error: unknown) => console.warn('BookDate will not open offline on this device.', error));

    const stop = reportOutbox(outbox, client);
    const deliver = (): void => void outbox.deliver();
    deliver();
    const listening = new AbortController();
    window.addEventListener('online', deliver, { signal: listening.signal });
    watchGoingBack(listening.signal);
    return () => {
      stop();
      listening.abort();
    };
  }, [id, name, isAdmin, outbox, client]);

  const backlog = useSyncExternalStore(outbox.subscribe, outbox.getBacklog, () => NO_BACKLOG);
  const [isReviewing, setIsReviewing] = useState(false);
  if (CARD_PAGES.test(usePathname())) return null;
  return (
    <>
      <div className="page pb-0 empty:hidden">
        <BacklogAlert backlog={backlog} onReview={() => setIsReviewing(true)} />
      </div>
      {isReviewing && <BacklogDialog outbox={outbox} backlog={backlog} onClose={() => setIsReviewing(false)} />}
    </>
  );
}
