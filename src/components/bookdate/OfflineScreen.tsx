'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { SNAPSHOT, type DeckSnapshot } from '@/client/deck/deck-store';
import { deviceStorage, LAST_READER, readerStorage } from '@/client/device-storage';
import { PlainShell } from '@/components/shell/PlainShell';
import { Shell } from '@/components/shell/Shell';
import { Button, buttonClass } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import type { Reader } from '@/contracts/accounts';
import { DeckScreen } from './DeckScreen';
import { DeviceSync } from './DeviceSync';

const DECK_PATHS = ['/', '/bookdate'];

interface Kept {
  reader: Reader | null;
  snapshot: DeckSnapshot | null;
}

/** The service worker shows this at any address it cannot reach. All it knows is what the device has kept. */
export function OfflineScreen(): ReactNode {
  const [kept, setKept] = useState<Kept | null>(null);
  useEffect(() => {
    const reader = deviceStorage.read<Reader>(LAST_READER);
    setKept({ reader, snapshot: reader && readerStorage(reader.id).read<DeckSnapshot>(SNAPSHOT) });
  }, []);
  if (!kept) return null;

  const { reader, snapshot } = kept;
  const apology = (
    <EmptyState
      as="h1"
      title="BookDate cannot be reached"
      action={
        <>
          {snapshot && (
            <a href="/bookdate" className={buttonClass({ variant: 'primary' })}>
              Back to the deck
            </a>
          )}
          <Button onClick={() => location.reload()}>Try again</Button>
        </>
      }
    >
      This page needs a connection. {snapshot && 'Your deck works without one.'}
    </EmptyState>
  );
  if (!reader) return <PlainShell>{apology}</PlainShell>;

  return (
    <Shell reader={reader}>
      <DeviceSync reader={reader} />
      {snapshot && DECK_PATHS.includes(location.pathname) ? <DeckScreen reader={reader} initial={snapshot} /> : apology}
    </Shell>
  );
}
