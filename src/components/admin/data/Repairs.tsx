import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { ConfirmDialog } from '@/components/ui/ConfirmDialog';
import { Panel } from '@/components/ui/Panel';
import { toastError } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { OddRows } from '@/contracts/odd-rows';
import { countOf } from '@/contracts/wording';
import { OddRow } from './OddRow';

const PATH = '/api/admin/repairs';

function Value({ name, text }: { name: string; text: string | null }): ReactNode {
  return (
    <div className="flex min-w-0 gap-3 rounded-xl bg-paper-sunken px-3 py-2">
      <dt className="w-8 shrink-0 text-xs/5 font-medium text-ink-soft">{name}</dt>
      <dd tabIndex={0} className="max-h-32.5 min-w-0 flex-1 overflow-y-auto font-mono text-xs/5">
        {text ?? 'NULL'}
      </dd>
    </div>
  );
}

export function Repairs({ repairs, repairsTotal }: Pick<OddRows, 'repairs' | 'repairsTotal'>): ReactNode {
  const [isConfirming, setIsConfirming] = useState(false);
  const isHydrated = useHydrated();
  const dismissing = useMutation({
    mutationFn: (id: string) => api(`${PATH}/${encodeURIComponent(id)}`, { method: 'DELETE' }),
    onError: toastError,
  });
  const dismissingAll = useMutation({
    mutationFn: () => api(PATH, { method: 'DELETE' }),
    onSuccess: () => setIsConfirming(false),
  });

  return (
    <Panel
      title="Repaired"
      description="BookDate could not use these values, and kept what was sound. Dismissing one forgets what it was."
      actions={
        repairsTotal > 1 && (
          <Button size="sm" disabled={!isHydrated} onClick={() => setIsConfirming(true)}>
            Dismiss all
          </Button>
        )
      }
    >
      <ul className="divide-y border-t">
        {repairs.map((repair) => (
          <OddRow
            key={repair.id}
            place={repair}
            action={
              <Button
                size="sm"
                variant="ghost"
                className="-my-2 -mr-3.5 shrink-0"
                disabled={!isHydrated}
                pending={dismissing.isPending && dismissing.variables === repair.id}
                onClick={() => dismissing.mutate(repair.id)}
              >
                Dismiss
              </Button>
            }
          >
            <dl className="mt-2.5 grid gap-1.5 md:grid-cols-2">
              <Value name="Was" text={repair.oldValue} />
              <Value name="Now" text={repair.newValue} />
            </dl>
          </OddRow>
        ))}
        {repairsTotal > repairs.length && (
          <li className="pt-4 text-sm text-ink-soft">
            And {countOf(repairsTotal - repairs.length, 'more', 'more')}. The repairs table in Prisma Studio has them
            all.
          </li>
        )}
      </ul>
      <ConfirmDialog
        open={isConfirming}
        danger
        title={`Dismiss ${countOf(repairsTotal, 'repair')}?`}
        confirmLabel="Dismiss all"
        pending={dismissingAll.isPending}
        error={dismissingAll.error?.message}
        onClose={() => setIsConfirming(false)}
        onConfirm={() => dismissingAll.mutate()}
      >
        The repairs stay, and the old values are forgotten.
      </ConfirmDialog>
    </Panel>
  );
}
