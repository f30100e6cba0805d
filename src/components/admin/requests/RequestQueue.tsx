'use client';

import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { Button } from '@/components/ui/Button';
import { LoadFailed } from '@/components/ui/LoadFailed';
import { Panel } from '@/components/ui/Panel';
import { Segmented } from '@/components/ui/Segmented';
import { toast, toastError } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import { countOf } from '@/contracts/wording';
import type { Decided, Queue, QueueRow, RequestStatus } from '@/contracts/requests';
import { Pager } from '../Pager';
import { STATUSES } from './decisions';
import { DeclineDialog } from './DeclineDialog';
import { EmptyQueue } from './EmptyQueue';
import { QueueItem } from './QueueItem';

export function RequestQueue({ initial, isSolo }: { initial: Queue; isSolo: boolean }): ReactNode {
  const firstView = { status: initial.status, page: 1 };
  const [view, setView] = useState(firstView);
  const {
    data: queue,
    error,
    refetch,
  } = usePageQuery(queries.requestQueue(view), initial, queries.requestQueue(firstView).queryKey);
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

  async function decide({
    chosen,
    next,
    note,
  }: {
    chosen: QueueRow[];
    next: RequestStatus;
    note?: string;
  }): Promise<void> {
    const ids = chosen.flatMap(({ requests }) => requests.filter((one) => one.status === status).map(({ id }) => id));
    const body = { ids, status: next, from: status, note };
    const { changed, stale } = await api<Decided>('/api/admin/requests', { method: 'PATCH', body });
    const { done } = STATUSES[next];
    if (changed === 0) toast('That had already been changed or cancelled.');
    else if (stale === 0) toast(`${countOf(chosen.length, 'book')} ${done}.`);
    else toast(`${countOf(changed, 'request')} ${done}. ${stale} had changed since this page loaded, and stayed so.`);
    setSelectedIds((earlier) => earlier.filter((id) => !chosen.some(({ book }) => book.id === id)));
    // The pressed button is about to go.
    requestAnimationFrame(() => list.current?.focus({ preventScroll: true }));
  }
  const deciding = useMutation({ mutationFn: decide, onError: toastError });

  function choose(chosen: QueueRow[], next: RequestStatus): void {
    if (next === 'declined') setDeclining(chosen);
    else deciding.mutate({ chosen, next });
  }

  const tabs = (Object.keys(STATUSES) as RequestStatus[]).map((value) => ({
    value,
    label: (
      <>
        {STATUSES[value].tab} <span className="text-xs tabular-nums">{counts[value].toLocaleString('en')}</span>
      </>
    ),
  }));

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
        {error && <LoadFailed error={error} onRetry={refetch} />}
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
          onDecline={(note) => decide({ chosen: declining, next: 'declined', note })}
          onClose={() => setDeclining(undefined)}
        />
      )}
    </Panel>
  );
}
