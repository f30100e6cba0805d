import { useMutation } from '@tanstack/react-query';
import { ChevronDown, ChevronUp, GripVertical, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { EntryCover } from '@/components/covers/EntryCover';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { IconButton } from '@/components/ui/IconButton';
import { toast } from '@/components/ui/toast';
import type { Entry } from '@/contracts/shelves';
import { UP_NEXT_SIZE } from '@/contracts/up-next-limits';
import { useRowDrag } from './use-row-drag';

/** Orders Up next by dragging, or with a button for each way. Each move is saved at once. */
export function ArrangeDialog({ entries: saved, onClose }: { entries: Entry[]; onClose: () => void }): ReactNode {
  const { mutate, isPending, variables } = useMutation({
    scope: { id: 'up next' },
    mutationFn: (order: Entry[]) =>
      api('/api/up-next', { method: 'PUT', body: { entryIds: order.map(({ id }) => id) } }),
    onError: ({ message }) => toast(`Not saved. ${message}`, { tone: 'error' }),
  });
  const entries = isPending ? variables : saved;
  const [announcement, announce] = useState('');
  const done = useRef<HTMLButtonElement>(null);

  function move(from: number, to: number): void {
    const entry = entries[from];
    if (!entry || !entries[to]) return;
    mutate(entries.toSpliced(from, 1).toSpliced(to, 0, entry));
    announce(`${entry.title} is now ${to + 1} of ${entries.length}.`);
  }

  function remove(entry: Entry): void {
    mutate(entries.filter((other) => other !== entry));
    announce(`${entry.title} has left Up next.`);
    done.current?.focus();
  }

  const drag = useRowDrag(entries.length, move);
  const footer = (
    <Button ref={done} variant="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog open title="Arrange Up next" footer={footer} onClose={onClose}>
      <p className="text-sm text-ink-soft">
        Up to {UP_NEXT_SIZE} books, in the order you mean to read them. One that you take off stays on your Want to read
        shelf.
      </p>
      <ol className="-mx-3 mt-3">
        {entries.map((entry, place) => (
          <li
            key={entry.id}
            data-layer
            style={drag.style(place)}
            className="relative flex h-18 items-center rounded-xl bg-paper-raised"
          >
            <span
              aria-hidden
              className="flex h-full shrink-0 cursor-grab touch-none items-center gap-1 pr-3 pl-1 select-none"
              {...drag.handle(place)}
            >
              <GripVertical className="size-5 text-ink-faint" />
              <span className="pointer-events-none w-10">
                <EntryCover entry={entry} />
              </span>
            </span>
            <div className="min-w-0 flex-1">
              <p dir="auto" className="line-clamp-2 font-serif leading-tight font-semibold">
                {entry.title}
              </p>
              <p dir="auto" className="truncate text-[0.8125rem] text-ink-soft">
                {entry.author}
              </p>
            </div>
            {/* Not `disabled`, which would drop the focus when a book reaches the end. */}
            <IconButton
              label={`Move ${entry.title} up`}
              className="aria-disabled:opacity-30"
              aria-disabled={place === 0}
              onClick={() => move(place, place - 1)}
            >
              <ChevronUp />
            </IconButton>
            <IconButton
              label={`Move ${entry.title} down`}
              className="aria-disabled:opacity-30"
              aria-disabled={place === entries.length - 1}
              onClick={() => move(place, place + 1)}
            >
              <ChevronDown />
            </IconButton>
            <IconButton label={`Take ${entry.title} off Up next`} onClick={() => remove(entry)}>
              <X />
            </IconButton>
          </li>
        ))}
      </ol>
      <p role="status" className="sr-only">
        {announcement}
      </p>
    </Dialog>
  );
}
