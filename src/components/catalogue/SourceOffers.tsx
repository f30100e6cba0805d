'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/client/queries';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { DownloadOffer } from './DownloadOffer';
import { LookupSwitch } from './LookupSwitch';

/** What set-up offers the admin. Everything here is also under Admin, Catalogue. */
export function SourceOffers({ className }: { className?: string }): ReactNode {
  const { data: overview, error } = useQuery(queries.catalogue);
  return (
    <Panel
      title="More books, if you like"
      description="These use the internet. You can also add them later, under Admin."
      className={className}
    >
      <fieldset disabled={!overview && !error} className="grid min-w-0 items-start gap-x-10 gap-y-4 md:grid-cols-2">
        <DownloadOffer source="goodbooks" overview={overview} />
        <LookupSwitch name="openLibrary" overview={overview} />
      </fieldset>
      {error && (
        <Notice tone="error" className="mt-4">
          {error.message}
        </Notice>
      )}
    </Panel>
  );
}
