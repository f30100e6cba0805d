'use client';

import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { ConfirmDialog } from '@/components/ui/ConfirmDialog';
import { FileDrop } from '@/components/ui/FileDrop';
import { LinkButton } from '@/components/ui/LinkButton';
import { Panel } from '@/components/ui/Panel';
import { toast } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { AutomaticBackup, BackupReason } from '@/contracts/backup';

const REASONS: Record<BackupReason, string> = {
  daily: 'Daily',
  'before-upgrade': 'Before an upgrade',
  'before-restore': 'Before a restore',
};

const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const pathOf = ({ name }: AutomaticBackup): string => `/api/admin/backups/${name}`;

const nameOf = (backup: File | AutomaticBackup): string =>
  backup instanceof File ? backup.name : `the backup of ${when.format(new Date(backup.createdAt))}`;

export function BackupPanels({ backups, isEmbedded }: { backups: AutomaticBackup[]; isEmbedded: boolean }): ReactNode {
  const router = useRouter();
  // Times are the browser's, so they wait for it.
  const hydrated = useHydrated();
  const [chosen, setChosen] = useState<File | AutomaticBackup>();
  const restore = useMutation({
    mutationFn: async (source: File | AutomaticBackup) => {
      await (source instanceof File
        ? api('/api/admin/restore', { body: source })
        : api(pathOf(source), { method: 'POST' }));
      setChosen(undefined);
      toast('The backup is restored.');
      router.refresh();
    },
  });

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
          onFile={setChosen}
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
              </p>
              <LinkButton href={pathOf(backup)} size="sm" variant="ghost" className="max-sm:px-2.5">
                <Download aria-hidden className="sm:hidden" /> <span className="max-sm:sr-only">Download</span>
              </LinkButton>
              <Button size="sm" disabled={!hydrated} onClick={() => setChosen(backup)}>
                Restore
              </Button>
            </li>
          ))}
        </ul>
      </Panel>

      <ConfirmDialog
        open={chosen !== undefined}
        title="Replace everything?"
        confirmLabel="Restore this backup"
        danger
        pending={restore.isPending}
        error={restore.error?.message}
        onConfirm={() => chosen && restore.mutate(chosen)}
        onClose={() => {
          setChosen(undefined);
          restore.reset();
        }}
      >
        All readers, shelves and books will be as they are in{' '}
        <span className="font-medium wrap-anywhere text-ink">{chosen && nameOf(chosen)}</span>. What is here now is
        saved first, as an automatic backup.
      </ConfirmDialog>
    </div>
  );
}
