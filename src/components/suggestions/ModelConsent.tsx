'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { Switch } from '@/components/ui/Switch';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { SuggestionStatus } from '@/contracts/suggestions';

export function ModelConsent({ initial }: { initial: SuggestionStatus }): ReactNode {
  const { model, sent, optedOut } = usePageQuery(queries.suggestions, initial).data;
  const saving = useMutation({
    mutationFn: (isOn: boolean) => api('/api/account/suggestions', { method: 'PUT', body: { optedOut: !isOn } }),
    scope: { id: 'model consent' },
  });
  const isHydrated = useHydrated();
  if (!model) return null;

  return (
    <Panel
      title="Language model"
      description={`When you tell the deck what you are in the mood for, BookDate can ask ${model} for more ideas. It sends ${sent}.`}
    >
      <Switch
        label="Send my wishes to the model"
        hint="When this is off, nothing is sent, and wishes still steer the deck."
        disabled={!isHydrated}
        checked={saving.isPending ? saving.variables : !optedOut}
        onChange={saving.mutate}
      />
      {saving.error && <Notice tone="error">{saving.error.message}</Notice>}
    </Panel>
  );
}
