'use client';

import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import clsx from 'clsx';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { FOLLOWS_SWIPES, queries } from '@/client/queries';
import { refreshQueries } from '@/client/query-client';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { ProgressBar } from '@/components/ui/ProgressBar';
import type { LookupProgress } from '@/contracts/catalogue';
import { countOf } from '@/contracts/wording';
import { WHAT_IS_SENT } from './LookupSwitch';

const OTHER_COVERS = 'A cover that it lacks may be fetched from Goodreads, or from where your own lists point.';

interface LookupNoticeProps {
  /** Also says how many books are unknown, and offers Open Library. Elsewhere it shows only a lookup under way. */
  isAfterImport?: boolean;
  className?: string;
}

export function LookupNotice({ isAfterImport = false, className }: LookupNoticeProps): ReactNode {
  const { data: progress } = useQuery(queries.lookupProgress);
  useRefreshAfter(progress?.books.done);
  // Once shown it stays, so that the page does not jump under the reader when the lookup ends.
  const [wasUnderWay, setWasUnderWay] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  if (!progress) return null;

  const { isOn, books, authors, unknown } = progress;
  if (books.done < books.total && !wasUnderWay) setWasUnderWay(true);
  const isUnderWay = books.done < books.total || authors.done < authors.total;
  const hasNews = isOn ? books.total > 0 || isUnderWay || unknown > 0 : unknown > 0;
  if (!(isAfterImport ? hasNews : isOn && wasUnderWay)) return null;
  return (
    <div ref={frame} tabIndex={-1} className={clsx('outline-none', className)}>
      {!isOn ? (
        <Offer {...progress} onAccept={() => frame.current?.focus()} />
      ) : isUnderWay ? (
        <UnderWay {...progress} />
      ) : (
        <Outcome {...progress} />
      )}
    </div>
  );
}

/** The shelves on screen gain their covers as each batch is answered. */
function useRefreshAfter(done: number | undefined): void {
  const client = useQueryClient();
  const seen = useRef(done);
  useEffect(() => {
    if (seen.current !== undefined && seen.current !== done) void refreshQueries(client, FOLLOWS_SWIPES);
    seen.current = done;
  }, [done, client]);
}

function Offer({ unknown, mayTurnOn, onAccept }: LookupProgress & { onAccept: () => void }): ReactNode {
  const turnOn = useMutation({
    mutationFn: () =>
      api('/api/admin/catalogue/lookups', { method: 'PATCH', body: { openLibrary: true, webCovers: true } }),
    // The button is about to go.
    onSuccess: onAccept,
  });
  const title = `${unknown.toLocaleString('en')} of your books ${unknown === 1 ? 'is' : 'are'} unknown here`;
  if (!mayTurnOn)
    return <Notice title={title}>For real covers and descriptions, ask your admin to turn on Open Library.</Notice>;
  return (
    <Notice
      title={title}
      action={
        <Button size="sm" pending={turnOn.isPending} onClick={() => turnOn.mutate()}>
          Turn on Open Library
        </Button>
      }
    >
      <p>Open Library can add real covers and descriptions, and more books by the authors you like.</p>
      <p className="mt-1.5 text-xs text-ink-soft">
        {WHAT_IS_SENT} {OTHER_COVERS}
      </p>
      {turnOn.error && (
        <p role="alert" className="mt-1.5 font-medium text-caution">
          {turnOn.error.message}
        </p>
      )}
    </Notice>
  );
}

function UnderWay({ books, authors, fault }: LookupProgress): ReactNode {
  const [title, { done, total }, noun] =
    books.done < books.total
      ? ['Looking up your books at Open Library', books, 'book']
      : ['Finding more by the authors you like', authors, 'author'];
  return (
    <Notice tone={fault ? 'warning' : 'info'} title={title}>
      <p>
        {done.toLocaleString('en')} of {countOf(total, noun)}.{' '}
        {fault ? `${fault} BookDate will try again within ten minutes.` : 'It carries on if you leave.'}
      </p>
      <ProgressBar label={title} value={done} max={total} className="mt-2 mb-1" />
    </Notice>
  );
}

function Outcome({ found, unknown }: LookupProgress): ReactNode {
  return (
    <Notice tone={found > 0 ? 'success' : 'info'}>
      {found > 0 && `Open Library filled in ${found.toLocaleString('en')} of your books. `}
      {unknown > 0 && `It has nothing yet for ${countOf(unknown, 'book')}. Opening one tries its title too.`}
      {found + unknown === 0 && 'Open Library had nothing to add to your books.'}
    </Notice>
  );
}
