'use client';

import { useMutation } from '@tanstack/react-query';
import clsx from 'clsx';
import { ArrowRight, FileUp, Headphones } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { leaveFor } from '@/client/leave';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { SourceOffers } from '@/components/catalogue/SourceOffers';
import { ImportFlow } from '@/components/imports/ImportFlow';
import { LinkPanel } from '@/components/libraries/LibraryLinks';
import { PlainShell } from '@/components/shell/PlainShell';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Reader } from '@/contracts/accounts';
import type { LibraryLink } from '@/contracts/libraries';
import type { Wall } from '@/contracts/onboarding';
import type { PreferencesPatch } from '@/contracts/preferences';
import { FavouritesPicker } from './FavouritesPicker';

const ENOUGH_FAVOURITES = 3;

function encouragement(count: number, hasHistory: boolean): string {
  if (hasHistory) return count === 0 ? 'Your books are in' : `${count} chosen`;
  if (count === 0) return 'Three is a good start';
  return count < ENOUGH_FAVOURITES ? `${count} chosen. Try ${ENOUGH_FAVOURITES - count} more` : `${count} chosen`;
}

interface WelcomeProps {
  reader: Reader;
  wall: Wall;
  tapped: string[];
  links: { libraries: LibraryLink[] };
}

/** The ways in: tap favourites, bring an export or a library's listening history, or skip. */
export function Welcome({ reader, wall, tapped, links }: WelcomeProps): ReactNode {
  const [favourites, setFavourites] = useState(tapped);
  const isHydrated = useHydrated();
  const [hasImported, setHasImported] = useState(false);
  const { libraries } = usePageQuery(queries.libraryLinks, links).data;
  const hasHistory = hasImported || libraries.some(({ linked }) => linked && linked.finished > 0);
  const isReady = hasHistory || favourites.length > 0;
  /** On a phone, each way to bring a history opens under its button. */
  const [shown, setShown] = useState<'import' | 'listening' | null>(null);

  /** The address holds the tapped books, so that a reload keeps them. */
  function choose(bookIds: string[]): void {
    setFavourites(bookIds);
    const query = bookIds.length > 0 ? `?${new URLSearchParams({ chosen: bookIds.join() })}` : '';
    history.replaceState(null, '', `/welcome${query}`);
  }

  const {
    mutate: start,
    isPending,
    error,
  } = useMutation({
    mutationFn: async () => {
      const body: PreferencesPatch = {
        onboardingComplete: true,
        ...(favourites.length > 0 && { favoriteBookIds: favourites }),
      };
      await api('/api/bookdate/preferences', { method: 'PATCH', body });
      await leaveFor('/bookdate');
    },
  });

  const opener = (way: typeof shown, label: ReactNode): ReactNode => (
    <Button size="sm" aria-expanded={shown === way} onClick={() => setShown(shown === way ? null : way)}>
      {label}
    </Button>
  );

  return (
    <PlainShell>
      <fieldset disabled={!isHydrated} className="min-w-0">
        <div className="page grid gap-x-12 gap-y-5 pt-3 pb-28 lg:grid-cols-[minmax(0,1fr)_21rem] lg:grid-rows-[auto_auto_1fr] lg:gap-y-6 lg:pt-8">
          <header className="min-w-0 lg:col-span-2">
            <h1 className="text-[2rem]/[1.1] tracking-tight lg:text-5xl/[1.1]">
              Which books have you <em className="font-normal text-accent">loved</em>?
            </h1>
            <p className="mt-2 text-ink-soft lg:mt-3 lg:text-lg">
              Welcome, <bdi>{reader.name}</bdi>. Tap a few, and your first deck starts from there.
            </p>
            <div className="mt-4 flex flex-wrap gap-2 lg:hidden">
              {opener(
                'import',
                <>
                  <FileUp /> Import from Goodreads and others
                </>,
              )}
              {libraries.length > 0 &&
                opener(
                  'listening',
                  <>
                    <Headphones /> Bring your listening history
                  </>,
                )}
            </div>
          </header>
          <div className={clsx('flex min-w-0 flex-col gap-6 lg:col-start-2', !shown && 'max-lg:hidden')}>
            <Panel
              title="Or bring your history"
              description="From Goodreads, StoryGraph and more."
              className={clsx(shown !== 'import' && 'max-lg:hidden')}
            >
              <ImportFlow onChange={setHasImported} />
            </Panel>
            {libraries.map((library) => (
              <div key={library.id} className={clsx(shown !== 'listening' && 'max-lg:hidden')}>
                <LinkPanel {...library} title="Your listening history" />
              </div>
            ))}
          </div>
          <div className="min-w-0 lg:col-start-1 lg:row-span-2 lg:row-start-2">
            <FavouritesPicker value={favourites} onChange={choose} initialWall={wall} />
          </div>
          {reader.isAdmin && <SourceOffers className="self-start lg:col-start-2 lg:[&_fieldset]:grid-cols-1" />}
        </div>
        <div className="fixed inset-x-0 bottom-0 border-t bg-paper-raised shadow-card">
          <div className="page flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3">
            {error && (
              <Notice tone="error" className="w-full">
                {error.message}
              </Notice>
            )}
            <p role="status" className="flex-1 font-serif text-ink-soft italic md:text-lg">
              {encouragement(favourites.length, hasHistory)}
            </p>
            <Button variant={isReady ? 'primary' : 'secondary'} pending={isPending} onClick={() => start()}>
              {isReady ? 'Deal my deck' : 'Skip for now'} <ArrowRight />
            </Button>
          </div>
        </div>
      </fieldset>
    </PlainShell>
  );
}
