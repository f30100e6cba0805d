'use client';

import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { Switch } from '@/components/ui/Switch';
import { useHydrated } from '@/components/ui/use-hydrated';
import { useSubmit } from '@/components/ui/use-submit';
import type { SuggestionStatus } from '@/contracts/suggestions';

export function ModelConsent({ status: saved }: { status: SuggestionStatus }): ReactNode {
  const [{ model, sent, optedOut }, setStatus] = useState(saved);
  const saving = useSubmit((isOn: boolean) =>
    api<SuggestionStatus>('/api/account/suggestions', { method: 'PUT', body: { optedOut: !isOn } }).then(setStatus),
  );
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
        checked={!optedOut}
        onChange={saving.submit}
      />
      {saving.error && <Notice tone="error">{saving.error}</Notice>}
    </Panel>
  );
}
