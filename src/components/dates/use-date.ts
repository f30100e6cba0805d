import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { DateStore, type DateScreenState } from '@/client/dates/date-store';
import { followDate } from '@/client/dates/follow-date';
import { toast } from '@/components/ui/toast';
import type { LiveDate } from '@/contracts/dates';

export function useDate(initial: LiveDate): [DateScreenState, DateStore] {
  const [store] = useState(() => new DateStore(initial));
  useLayoutEffect(() => store.open((message) => toast(message, { tone: 'error' })), [store]);
  useEffect(() => followDate(store.path, store), [store]);
  return [useSyncExternalStore(store.subscribe, store.getState, store.getState), store];
}
