import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { DateStore, type DateScreenState } from '@/client/dates/date-store';
import { followDate } from '@/client/dates/follow-date';
import { reportOutbox } from '@/components/bookdate/backlog/report-outbox';
import type { LiveDate } from '@/contracts/dates';

export function useDate(initial: LiveDate): [DateScreenState, DateStore] {
  const [store] = useState(() => new DateStore(initial));
  const client = useQueryClient();
  useLayoutEffect(() => store.open(), [store]);
  // Never stopped, since the outbox goes on sending after the member has left the page.
  useLayoutEffect(() => void reportOutbox(store.outbox, client), [store, client]);
  useEffect(() => followDate(store.path, store), [store]);
  return [useSyncExternalStore(store.subscribe, store.getState, store.getState), store];
}
