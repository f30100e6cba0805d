import { ArrowUpDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EntryCover } from '@/components/covers/EntryCover';
import { Button } from '@/components/ui/Button';
import type { Entry } from '@/contracts/shelves';
import { ArrangeDialog } from './ArrangeDialog';
import { ChooseButton } from './ChooseButton';
import { ChooseDialog } from './ChooseDialog';

interface UpNextShelfProps {
  readerId: string;
  entries: Entry[];
  /** With no wanted book there is nothing to show. */
  hasWanted: boolean;
  onOpen: (entry: Entry) => void;
}

/** Up next, at the head of the shelves. */
export function UpNextShelf({ readerId, entries, hasWanted, onOpen }: UpNextShelfProps): ReactNode {
  const [dialog, setDialog] = useState<'arrange' | 'choose' | null>(null);
  const close = (): void => setDialog(null);
  return (
    <>
      {hasWanted && (
        <section aria-label="Up next" className="mb-4 rounded-2xl border bg-paper-raised p-3 md:mb-6 md:px-5 md:py-4">
          <div className="flex flex-wrap items-center gap-x-1 gap-y-2">
            <div className="min-w-20 flex-1 pl-1 md:pl-0">
              <h2 className="text-lg md:text-xl">Up next</h2>
              {entries.length === 0 && <p className="text-sm text-ink-soft">Nothing lined up yet.</p>}
            </div>
            {entries.length > 0 && (
              <Button variant="ghost" size="sm" className="max-sm:px-2" onClick={() => setDialog('arrange')}>
                <ArrowUpDown aria-hidden className="max-sm:hidden" />
                Arrange
              </Button>
            )}
            <ChooseButton size="sm" className="max-sm:[&_svg]:hidden" onClick={() => setDialog('choose')} />
          </div>
          <ol className="mt-3 grid grid-cols-5 gap-1.5 empty:hidden md:gap-4">
            {entries.map((entry, place) => (
              <li key={entry.id}>
                <button
                  type="button"
                  className="group flex w-full gap-x-3 gap-y-1.5 rounded-sm text-left max-lg:flex-col"
                  onClick={() => onOpen(entry)}
                >
                  <span aria-hidden className="relative w-full max-w-20 shrink-0 lg:w-16">
                    <EntryCover entry={entry} />
                    <span className="absolute -bottom-1 -left-1 grid size-5 place-items-center rounded-full bg-accent text-xs font-semibold text-on-accent ring-2 ring-paper-raised">
                      {place + 1}
                    </span>
                  </span>
                  <span className="min-w-0 lg:self-center">
                    <span
                      dir="auto"
                      className="line-clamp-2 text-[0.6875rem]/tight text-ellipsis [overflow-wrap:normal] group-hover:text-accent md:font-serif md:text-[0.9375rem]/tight md:font-semibold lg:line-clamp-3"
                    >
                      {entry.title}
                    </span>
                    <span dir="auto" className="mt-0.5 block truncate text-[0.8125rem] text-ink-soft max-md:hidden">
                      {entry.author}
                    </span>
                  </span>
                </button>
              </li>
            ))}
          </ol>
        </section>
      )}
      {dialog === 'arrange' && <ArrangeDialog entries={entries} onClose={close} />}
      {dialog === 'choose' && <ChooseDialog readerId={readerId} onClose={close} />}
    </>
  );
}
