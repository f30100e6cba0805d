'use client';

import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { FileDrop } from '@/components/ui/FileDrop';
import { LinkButton } from '@/components/ui/LinkButton';
import { Panel } from '@/components/ui/Panel';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { AutomaticBackup, BackupReason } from '@/contracts/backup';
import { RestoreDialog, type ChosenBackup } from './RestoreDialog';

const REASONS: Record<BackupReason, string> = {
  daily: 'Daily',
  'before-upgrade': 'Before an upgrade',
  'before-restore': 'Before a restore',
};

const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const pathOf = ({ name }: AutomaticBackup): string => `/api/admin/backups/${name}`;

const uploaded = (file: File): ChosenBackup => ({
  name: file.name,
  restore: () => api('/api/admin/restore', { body: file }),
});

const automatic = (backup: AutomaticBackup): ChosenBackup => ({
  name: `the backup of ${when.format(new Date(backup.createdAt))}`,
  restore: () => api(pathOf(backup), { method: 'POST' }),
});

export function BackupPanels({ backups, isEmbedded }: { backups: AutomaticBackup[]; isEmbedded: boolean }): ReactNode {
  // Times are the browser's, so they wait for it.
  const hydrated = useHydrated();
  const [chosen, setChosen] = useState<ChosenBackup>();

  return (
    <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem] lg:grid-rows-[auto_1fr]">
      <Panel
        title="Back up"
        description="One file with every reader, shelf, swipe and book. Keep it somewhere safe, off this machine."
      >
        <LinkButton href="/api/admin/backup" variant="primary">
          <Download aria-hidden className="size-4" /> Download a backup
        </LinkButton>
      </Panel>

      <Panel className="lg:row-span-2" title="Restore" description="Replaces everything here with what the file holds.">
        <FileDrop
          label="Choose a backup"
          hint="A .bookdate file of up to 1 GB"
          disabled={!hydrated}
          onFile={(file) => setChosen(uploaded(file))}
        />
      </Panel>

      <Panel
        title="Automatic backups"
        description={
          isEmbedded
            ? 'Made every day, and before each upgrade or restore. They share a disk with the database.'
            : 'Made before each restore. With your own Postgres, daily backups are yours to arrange.'
        }
      >
        {backups.length === 0 && (
          <p className="text-sm text-ink-soft">None yet.{isEmbedded && ' The first comes within the hour.'}</p>
        )}
        <ul className="divide-y border-t pt-3 empty:hidden">
          {backups.map((backup) => (
            <li key={backup.name} className="flex items-center gap-1.5 py-3 first:pt-0 last:pb-0">
              <p className="min-w-0 flex-1">
                <span className="block min-h-6 font-medium max-sm:text-sm/6">
                  {hydrated && when.format(new Date(backup.createdAt))}
                </span>
                <span className="block text-sm text-ink-soft">
                  {REASONS[backup.reason]} · {Math.max(0.1, backup.bytes / 1e6).toFixed(1)} MB
                </span>
                {backup.problem && <span className="block text-sm font-medium text-caution">Cannot be restored</span>}
              </p>
              <LinkButton href={pathOf(backup)} size="sm" variant="ghost" className="max-sm:px-2.5">
                <Download aria-hidden className="sm:hidden" /> <span className="max-sm:sr-only">Download</span>
              </LinkButton>
              <Button
                size="sm"
                disabled={!hydrated || backup.problem !== null}
                onClick={() => setChosen(automatic(backup))}
              >
                Restore
              </Button>
            </li>
          ))}
        </ul>
      </Panel>

      {chosen && <RestoreDialog backup={chosen} onClose={() => setChosen(undefined)} />}
    </div>
  );
}
