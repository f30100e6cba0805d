import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { ConfirmDialog } from '@/components/ui/ConfirmDialog';
import { Notice } from '@/components/ui/Notice';
import { ProgressBar } from '@/components/ui/ProgressBar';
import type { CatalogueOverview, Downloadable } from '@/contracts/catalogue';

const OFFERS: Record<Downloadable, { name: string; title: string; about: string; warning?: string }> = {
  goodbooks: {
    name: 'goodbooks',
    title: 'goodbooks-10k',
    about:
      '10,000 books up to 2017, with millions of ratings, so that picks also follow what other readers liked. It comes from GitHub, in a few minutes.',
  },
  openlibrary: {
    name: 'Open Library’s books',
    title: 'Open Library’s most read',
    about:
      '50,000 books from its monthly dumps. About 11 GB to download, none of it kept on disk, and an hour or more.',
    warning: 'It is about 11 GB and takes an hour or more. Once started, it runs to the end, even after a restart.',
  },
};

export function DownloadOffer({ source, overview }: { source: Downloadable; overview?: CatalogueOverview }): ReactNode {
  const { name, title, about, warning } = OFFERS[source];
  const [isAsking, setIsAsking] = useState(false);
  const { isLoaded, isOutdated, task } = overview?.downloads[source] ?? {};
  const start = useMutation({ mutationFn: () => api('/api/admin/catalogue/downloads', { body: { source } }) });
  const isRunning = task?.state === 'running';
  const fault = start.error?.message ?? (task?.state === 'failed' && task.message);
  const verb = isRunning ? 'Adding' : fault ? 'Retry' : isLoaded ? 'Update' : 'Add';

  return (
    <div role="group" aria-label={title} className="space-y-3">
      <div className="flex items-center justify-between gap-4">
        <div className="min-w-0">
          <p className="flex flex-wrap items-center gap-x-2 text-[0.9375rem] font-medium">
            {title}
            <span role="status">
              {isLoaded && (
                <Badge tone="accent">
                  <Check aria-hidden /> Added
                </Badge>
              )}
            </span>
          </p>
          <p className="text-[0.8125rem] text-ink-faint">{about}</p>
        </div>
        <Button
          size="sm"
          className="shrink-0"
          variant={source === 'goodbooks' && (!isLoaded || isOutdated) ? 'primary' : 'secondary'}
          aria-label={`${verb} ${name}`}
          pending={start.isPending || isRunning}
          onClick={() => (warning ? setIsAsking(true) : start.mutate())}
        >
          {verb}
        </Button>
      </div>
      {isRunning && (
        <div>
          <ProgressBar label={`Adding ${name}`} value={task.fraction || null} />
          <p className="mt-1.5 text-[0.8125rem] text-ink-soft">{task.message}… You can keep swiping meanwhile.</p>
        </div>
      )}
      {isOutdated && !isRunning && (
        <Notice title="Loading it again adds more">
          An earlier release loaded these books. Update adds their co-authors, places, subjects and ages, tidies their
          series and blurbs, and holds back foreign editions. Your edits stay.
        </Notice>
      )}
      {fault && <Notice tone="error">{fault}</Notice>}
      <ConfirmDialog
        open={isAsking}
        title={`Download ${title}?`}
        confirmLabel="Download"
        onConfirm={() => {
          setIsAsking(false);
          start.mutate();
        }}
        onClose={() => setIsAsking(false)}
      >
        {warning}
      </ConfirmDialog>
    </div>
  );
}
