import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { EntryCover } from '@/components/covers/EntryCover';
import { WhereToGet } from '@/components/requests/WhereToGet';
import { placeInSeries } from '@/contracts/book-names';
import { bookIdOf } from '@/contracts/own-books';
import type { Contender } from '@/contracts/up-next';
import './winner.css';

type WinnerProps = Contender & { onCompareMore?: () => void; onChooseAgain?: () => void };

export function Winner({ entry, reason, onCompareMore, onChooseAgain }: WinnerProps): ReactNode {
  // Not on a button, which a key that is still held would press.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <div className="flex flex-col items-center text-center">
        <div className="winner-stage">
          <div>
            <EntryCover entry={entry} />
          </div>
        </div>
        {entry.series && <p className="eyebrow mb-1">{placeInSeries(entry.series)}</p>}
        <h3 ref={heading} tabIndex={-1} dir="auto" className="line-clamp-3 text-2xl text-balance outline-none">
          {entry.title}
        </h3>
        <p dir="auto" className="text-ink-soft">
          {entry.author}
        </p>
        {reason && <p className="mt-1.5 text-sm text-balance text-ink-faint [@media(height<44rem)]:hidden">{reason}</p>}
        <div className="mt-1 flex gap-5 text-sm *:py-1.5">
          {onCompareMore && (
            <button type="button" className="link" onClick={onCompareMore}>
              Compare with more
            </button>
          )}
          {onChooseAgain && (
            <button type="button" className="link" onClick={onChooseAgain}>
              Choose again
            </button>
          )}
        </div>
      </div>
      <div className="mt-2 min-h-44 border-t pt-3">
        <WhereToGet bookId={bookIdOf(entry)} canRequest isQuiet />
      </div>
    </>
  );
}
