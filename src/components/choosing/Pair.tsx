import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { EntryCover } from '@/components/covers/EntryCover';
import { lengthInWords } from '@/contracts/book-length';
import type { Contender } from '@/contracts/up-next';
import type { Duel, Side } from './knockout';

export function Pair({ duel, onChoose }: { duel: Duel<Contender>; onChoose: (side: Side) => void }): ReactNode {
  const { pair, choicesLeft } = duel;
  const question = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => question.current?.focus(), []);
  return (
    <>
      <p ref={question} tabIndex={-1} role="status" className="flex justify-between gap-3 text-ink-soft outline-none">
        Which would you rather read?
        <span className="sr-only">
          {pair[0].entry.title} or {pair[1].entry.title}.
        </span>
        <span className="shrink-0 text-sm/6 text-ink-faint">
          {choicesLeft === 1 ? 'Last one' : `${choicesLeft} to go`}
        </span>
      </p>
      <div data-layer className="relative mt-3 grid grid-cols-2 gap-3 sm:gap-5">
        <Choice contender={pair[0]} onClick={() => onChoose(0)} />
        <Choice contender={pair[1]} onClick={() => onChoose(1)} />
        <span
          aria-hidden
          className="pointer-events-none absolute top-20 left-1/2 grid size-9 -translate-x-1/2 place-items-center rounded-full border bg-paper-raised font-serif text-ink-soft"
        >
          or
        </span>
      </div>
    </>
  );
}

/** The button outlasts its book, and so keeps the focus. The height is fixed, so that nothing moves between taps. */
function Choice({ contender: { entry, reason }, onClick }: { contender: Contender; onClick: () => void }): ReactNode {
  const book = entry.book ?? entry.ownBook;
  return (
    <div className="relative min-w-0 rounded-2xl bg-paper p-3 sm:p-4">
      <div key={entry.id} className="rise flex flex-col items-center gap-3 text-center">
        <div aria-hidden className="w-[min(100%,17dvh,9rem)]">
          <EntryCover entry={entry} />
        </div>
        <div className="flex h-46 w-full flex-col gap-0.5 *:shrink-0">
          <h3 dir="auto" className="line-clamp-2 text-[1.0625rem]/snug">
            {entry.title}
          </h3>
          <p dir="auto" className="truncate text-sm text-ink-soft">
            {entry.author}
          </p>
          <p className="text-xs text-ink-faint">{book && lengthInWords(book)}</p>
          <p dir="auto" className="mt-1.5 line-clamp-5 text-[0.8125rem]/[1.125rem] text-ink-soft">
            {book?.description || reason}
          </p>
        </div>
      </div>
      <button
        type="button"
        aria-label={`Choose ${entry.title}`}
        className="absolute inset-0 rounded-2xl border hover:border-accent"
        onClick={onClick}
      />
    </div>
  );
}
