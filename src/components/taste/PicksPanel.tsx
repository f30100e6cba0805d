import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/Panel';
import { Stars } from '@/components/ui/Stars';
import type { PicksOutcome } from '@/contracts/taste';
import { countOf } from '@/contracts/wording';

/** One or two ratings say little beside another average. */
const FEWEST_TO_COMPARE = 3;

function Average({ label, ratings }: { label: string; ratings: PicksOutcome['ratings'] }): ReactNode {
  const { average, count } = ratings;
  return (
    <div className="min-w-0">
      <dt className="eyebrow">{label}</dt>
      <dd className="mt-1 flex h-8 items-center gap-2">
        <span aria-hidden className="font-serif text-2xl font-semibold">
          {average?.toFixed(1) ?? '–'}
        </span>
        {average !== null && <Stars value={average} className="text-sm" />}
      </dd>
      <dd className="text-[0.8125rem] text-ink-faint">
        {count > 0 ? `${countOf(count, 'book')} rated` : 'None rated yet'}
      </dd>
    </div>
  );
}

function summaryOf({ read, reading, dnf, want, ratings }: PicksOutcome): string {
  const found = countOf(read + reading + dnf + want, 'book');
  return [
    read > 0
      ? `You have read ${read.toLocaleString('en')} of the ${found} that you found in the deck.`
      : `You have found ${found} in the deck.`,
    reading > 0 && `You are reading ${reading}.`,
    dnf > 0 && `You gave up on ${dnf}.`,
    ratings.count === 0 && 'Rate one when you finish it, to see how they compare with your other books.',
    ratings.count > 0 && ratings.count < FEWEST_TO_COMPARE && 'It is early to judge by the stars.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** How the books that the deck found have turned out. */
export function PicksPanel({ picks }: { picks: PicksOutcome }): ReactNode {
  if (picks.read + picks.reading + picks.dnf + picks.want === 0) return null;
  return (
    <Panel title="How the picks turned out" className="mb-6">
      <div className="-mt-3 grid gap-x-17 gap-y-4 md:grid-cols-2">
        <p className="text-pretty text-ink-soft">{summaryOf(picks)}</p>
        {picks.ratings.count > 0 && (
          <dl className="grid grid-cols-2 gap-4 md:-mt-7">
            <Average label="BookDate’s picks" ratings={picks.ratings} />
            <Average label="Your other books" ratings={picks.otherRatings} />
          </dl>
        )}
      </div>
    </Panel>
  );
}
