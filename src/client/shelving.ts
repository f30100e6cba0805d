/** Every screen shelves through these, so that starting and finishing get the reader's own date. */
import type { Entry, EntryChange, NewEntry } from '@/contracts/shelves';
import { api } from './api';
import { today } from './today';

export function shelveBook(entry: NewEntry): Promise<Entry> {
  return api('/api/shelves', { body: { ...entry, today: today() } });
}

export function changeEntry(id: string, change: EntryChange): Promise<Entry> {
  return api(`/api/shelves/${encodeURIComponent(id)}`, { method: 'PATCH', body: { ...change, today: today() } });
}
