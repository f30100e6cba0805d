import type { ReactNode } from 'react';
import { CoverFan } from './CoverFan';

const STEPS = [
  ['Share a link', 'Friends join with just a name.'],
  ['Swipe one deck', 'It is dealt from everyone’s taste, without the books any of you has read.'],
  ['Get a match', 'The book you all want appears on every screen at once.'],
];

export function HowDatesWork({ action }: { action: ReactNode }): ReactNode {
  return (
    <div className="mx-auto max-w-3xl text-center md:pt-6">
      <CoverFan />
      <h2 className="mt-6 text-2xl md:text-3xl">Find the book you all want</h2>
      <div className="mt-5">{action}</div>
      <ol className="mt-8 grid gap-5 text-left md:mt-12 md:grid-cols-3 md:gap-8">
        {STEPS.map(([title, detail], step) => (
          <li key={title} className="flex gap-3.5">
            <span
              aria-hidden
              className="grid size-8 shrink-0 place-items-center rounded-full bg-accent-wash font-serif font-semibold text-accent"
            >
              {step + 1}
            </span>
            <div>
              <h3 className="text-lg/8">{title}</h3>
              <p className="text-sm text-ink-soft">{detail}</p>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
