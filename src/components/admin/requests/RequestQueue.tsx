'use client';

import { useRef, useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { recheckRequestNews } from '@/components/requests/use-request-news';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { Segmented } from '@/components/ui/Segmented';
import { toast } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import { countOf } from '@/contracts/wording';
import { messageOf } from '@/contracts/errors';
import type { Queue, QueueRow, RequestStatus } from '@/contracts/requests';
import { Pager } from '../Pager';
import { useLive } from '../use-live';
import { STATUSES } from './decisions';
import { DeclineDialog } from './DeclineDialog';
import { EmptyQueue } from './EmptyQueue';
import { QueueItem } from './QueueItem';

/** Seldom, since a new row moves the buttons under the admin's finger. */
const REFRESH_MS = 60_000;

export function RequestQueue({ initial, isSolo }: { initial: Queue; isSolo: boolean }): ReactNode {
  const [view, setView] = useState({ status: initial.status, page: 1 });
  const path = `/api/admin/requests?status=${view.status}&page=${view.page}`;
  const { data: queue, error, reload } = useLive(path, initial, REFRESH_MS);
  const [selectedIds, setSelectedIds] = useState<string[]>([]);
  const [declining, setDeclining] = useState<QueueRow[]>();
  const list = useRef<HTMLDivElement>(null);
  const isHydrated = useHydrated();
  const { rows, status, counts } = queue;
  const selected = rows.filter(({ book }) => selectedIds.includes(book.id));

  function show(next: typeof view): void {
    setView(next);
    setSelectedIds([]);
  }

  async function decide(chosen: QueueRow[], next: RequestStatus, note?: string): Promise<void> {
    const ids = chosen.flatMap(({ requests }) => requests.filter((one) => one.status === status).map(({ id }) => id));
    const body = { ids, status: next, note };
    const { changed } = await api<{ changed: number }>('/api/admin/requests', { method: 'PATCH', body });
    toast(
      changed > 0
        ? `${countOf(chosen.length, 'book')} ${STATUSES[next].done}.`
        : 'That had already been changed or cancelled.',
    );
    setSelectedIds((earlier) => earlier.filter((id) => !chosen.some(({ book }) => book.id === id)));
    // The pressed button is about to go.
    requestAnimationFrame(() => list.current?.focus({ preventScroll: true }));
    reload();
    recheckRequestNews();
  }

  function choose(chosen: QueueRow[], next: RequestStatus): void {
    if (next === 'declined') setDeclining(chosen);
    else decide(chosen, next).catch((failure: unknown) => toast(messageOf(failure), { tone: 'error' }));
  }

  const tabs = (Object.keys(STATUSES) as RequestStatus[]).map((value) => ({
    value,
    label: (
      <>
        {STATUSES[value].tab} <span className="text-xs tabular-nums">{counts[value].toLocaleString('en')}</span>
      </>
    ),
  }));
  const retry = (
    <Button size="sm" onClick={reload}>
      Try again
    </Button>
  );

  return (
    <Panel title="Queue">
      <fieldset disabled={!isHydrated} className="min-w-0 space-y-3">
        <Segmented
          label="Status"
          options={tabs}
          value={view.status}
          onChange={(next) => show({ status: next, page: 1 })}
          className="*:basis-0 max-sm:*:flex-col max-sm:*:gap-0 max-sm:*:px-1 max-sm:*:py-1 max-sm:*:text-[0.8125rem]"
        />
        {error && (
          <Notice tone="error" action={retry}>
            {error}
          </Notice>
        )}
        <div ref={list} tabIndex={-1} inert={status !== view.status} className="outline-none inert:opacity-50">
          {rows.length === 0 ? (
            <EmptyQueue status={status} isSolo={isSolo} />
          ) : (
            <>
              <div className="sticky top-(--shell-height) z-10 flex min-h-13 flex-wrap items-center gap-1.5 border-b bg-paper-raised py-2">
                <label className="mr-auto flex items-center gap-3 text-sm text-ink-soft">
                  <input
                    type="checkbox"
                    checked={selected.length === rows.length}
                    onChange={(event) => setSelectedIds(event.target.checked ? rows.map(({ book }) => book.id) : [])}
                    className="size-6 accent-accent"
                  />
                  {selected.length > 0 ? `${selected.length} selected` : 'Select all'}
                </label>
                {selected.length > 0 &&
                  STATUSES[status].next.map((next, index) => (
                    <Button
                      key={next}
                      size="sm"
                      variant={index === 0 ? 'primary' : 'secondary'}
                      onClick={() => choose(selected, next)}
                    >
                      {STATUSES[next].action}
                    </Button>
                  ))}
              </div>
              <ul className="divide-y *:last:pb-0">
                {rows.map((row) => (
                  <QueueItem
                    key={row.book.id}
                    row={row}
                    status={status}
                    isSelected={selected.includes(row)}
                    onSelect={(isOn) =>
                      setSelectedIds(
                        isOn ? [...selectedIds, row.book.id] : selectedIds.filter((id) => id !== row.book.id),
                      )
                    }
                    onDecide={(next) => choose([row], next)}
                  />
                ))}
              </ul>
            </>
          )}
        </div>
        <Pager page={queue.page} pages={queue.pages} onChange={(page) => show({ status, page })} />
      </fieldset>
      {declining && (
        <DeclineDialog
          rows={declining}
          onDecline={(note) => decide(declining, 'declined', note)}
          onClose={() => setDeclining(undefined)}
        />
      )}
    </Panel>
  );
}
