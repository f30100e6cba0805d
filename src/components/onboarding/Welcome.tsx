'use client';

import { useMutation } from '@tanstack/react-query';
import clsx from 'clsx';
import { ArrowRight, FileUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { leaveFor } from '@/client/leave';
import { SourceOffers } from '@/components/catalogue/SourceOffers';
import { ImportFlow } from '@/components/imports/ImportFlow';
import { PlainShell } from '@/components/shell/PlainShell';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Reader } from '@/contracts/accounts';
import type { Wall } from '@/contracts/onboarding';
import type { PreferencesPatch } from '@/contracts/preferences';
import { FavouritesPicker } from './FavouritesPicker';

const ENOUGH_FAVOURITES = 3;

function encouragement(count: number, hasImported: boolean): string {
  if (hasImported) return count === 0 ? 'Your books are in' : `${count} chosen`;
  if (count === 0) return 'Three is a good start';
  return count < ENOUGH_FAVOURITES ? `${count} chosen. Try ${ENOUGH_FAVOURITES - count} more` : `${count} chosen`;
}

/** The three ways in: tap favourites, bring an export, or skip. */
export function Welcome({ reader, wall, tapped }: { reader: Reader; wall: Wall; tapped: string[] }): ReactNode {
  const [favourites, setFavourites] = useState(tapped);
  const isHydrated = useHydrated();
  const [hasImported, setHasImported] = useState(false);
  const isReady = hasImported || favourites.length > 0;
  const [showsImport, setShowsImport] = useState(false);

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
            <Button
              size="sm"
              aria-expanded={showsImport}
              onClick={() => setShowsImport(!showsImport)}
              className="mt-4 lg:hidden"
            >
              <FileUp /> Import from Goodreads and others
            </Button>
          </header>
          <Panel
            title="Or bring your history"
            description="From Goodreads, StoryGraph and more."
            className={clsx('lg:col-start-2', !showsImport && 'max-lg:hidden')}
          >
            <ImportFlow onChange={setHasImported} />
          </Panel>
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
              {encouragement(favourites.length, hasImported)}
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
