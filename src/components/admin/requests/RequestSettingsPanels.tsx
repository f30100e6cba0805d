'use client';

import { useMutation } from '@tanstack/react-query';
import { useState, type FormEvent, type ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { Button } from '@/components/ui/Button';
import { Field, Input } from '@/components/ui/Field';
import { Panel } from '@/components/ui/Panel';
import { toast } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { RequestSettings } from '@/contracts/requests';
import { LinksDialog } from './LinksDialog';

const save = (body: Partial<RequestSettings>): Promise<RequestSettings> =>
  api('/api/admin/requests/settings', { method: 'PATCH', body });

export function RequestSettingsPanels({ initial }: { initial: RequestSettings }): ReactNode {
  const { links, weeklyQuota: savedQuota } = usePageQuery(queries.requestSettings, initial).data;
  const [typed, setTyped] = useState<string>();
  const quota = typed ?? String(savedQuota ?? '');
  const [isEditing, setIsEditing] = useState(false);
  const isHydrated = useHydrated();

  const saving = useMutation({
    mutationFn: async () => {
      const { weeklyQuota } = await save({ weeklyQuota: quota === '' ? null : Number(quota) });
      if (weeklyQuota === null) toast('Requests have no limit now.');
      else toast(weeklyQuota === 0 ? 'Requests are paused.' : `Each reader now has ${weeklyQuota} a week.`);
    },
  });

  function submitQuota(event: FormEvent): void {
    event.preventDefault();
    saving.mutate(undefined, { onSuccess: () => setTyped((now) => (now === typed ? undefined : now)) });
  }

  return (
    <fieldset disabled={!isHydrated} className="min-w-0 space-y-5">
      <Panel title="Weekly quota">
        <form onSubmit={submitQuota}>
          <Field
            label="Requests for each reader"
            hint="In any seven days. Declined ones do not count, and 0 pauses requests."
            error={saving.error?.message}
          >
            <div className="flex gap-2">
              <Input
                type="number"
                inputMode="numeric"
                min={0}
                max={1000}
                placeholder="No limit"
                value={quota}
                onChange={(event) => setTyped(event.target.value)}
              />
              <Button type="submit" className="shrink-0" pending={saving.isPending}>
                Save
              </Button>
            </div>
          </Field>
        </form>
      </Panel>
      <Panel title="Where to get it" description="Readers see these links beside each book.">
        <ul className="mb-4 divide-y border-y text-sm empty:hidden">
          {links.map(({ label, url }, index) => (
            <li key={index} className="py-2">
              <p className="font-medium">{label}</p>
              <p className="truncate text-ink-faint">{new URL(url).host}</p>
            </li>
          ))}
        </ul>
        <Button size="sm" onClick={() => setIsEditing(true)}>
          Edit links
        </Button>
      </Panel>
      {isEditing && (
        <LinksDialog
          initial={links}
          onClose={() => setIsEditing(false)}
          onSave={async (edited) => {
            await save({ links: edited });
            setIsEditing(false);
          }}
        />
      )}
    </fieldset>
  );
}
