import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { Button } from '@/components/ui/Button';
import { ConfirmDialog } from '@/components/ui/ConfirmDialog';
import { LoadFailed } from '@/components/ui/LoadFailed';
import { toast } from '@/components/ui/toast';
import type { OwnList } from '@/contracts/catalogue';
import { countOf, longDate } from '@/contracts/wording';

export function OwnLists(): ReactNode {
  const { data, error, refetch } = useQuery(queries.ownLists);
  const [chosen, setChosen] = useState<OwnList>();
  const removal = useMutation({
    mutationFn: ({ id }: OwnList) => api(`/api/admin/catalogue/lists/${encodeURIComponent(id)}`, { method: 'DELETE' }),
    onSuccess: (_reply, { name }) => {
      toast(`Removed ${name}.`);
      setChosen(undefined);
    },
  });

  function close(): void {
    setChosen(undefined);
    removal.reset();
  }

  if (error) return <LoadFailed error={error} onRetry={refetch} />;
  if (!data?.lists.length) return null;
  return (
    <>
      <ul aria-label="Lists that you have added" className="space-y-3">
        {data.lists.map((list) => (
          <li key={list.id} className="flex items-center justify-between gap-3">
            <p className="min-w-0">
              <bdi className="block truncate text-[0.9375rem] font-medium">{list.name}</bdi>
              <span className="text-[0.8125rem] text-ink-faint">
                {countOf(list.books, 'book')}
                {list.addedAt && `, added ${longDate(list.addedAt)}`}
              </span>
            </p>
            <Button size="sm" aria-label={`Remove ${list.name}`} onClick={() => setChosen(list)}>
              Remove
            </Button>
          </li>
        ))}
      </ul>
      {chosen && (
        <ConfirmDialog
          open
          danger
          title={`Remove ${chosen.name}?`}
          confirmLabel="Remove list"
          pending={removal.isPending}
          error={removal.error?.message}
          onConfirm={() => removal.mutate(chosen)}
          onClose={close}
        >
          Its books go back to what other sources say of them. Those that only this list has are hidden, and stay on
          readers’ shelves.
        </ConfirmDialog>
      )}
    </>
  );
}
