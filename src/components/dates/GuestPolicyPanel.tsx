'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { SavingSwitch } from './SavingSwitch';

/** For the admin: whether guests of book dates may make accounts. */
export function GuestPolicyPanel(): ReactNode {
  const { data, error } = useQuery(queries.guestPolicy);
  return (
    <Panel title="Guests of book dates">
      {error && <Notice tone="error">{error.message}</Notice>}
      <SavingSwitch
        label="Let guests become readers"
        hint="Anyone with a date’s link can then make an account here, and keep their swipes."
        disabled={!data}
        checked={data?.mayBecomeReaders ?? false}
        onSave={(mayBecomeReaders) => api('/api/admin/guests', { method: 'PUT', body: { mayBecomeReaders } })}
      />
    </Panel>
  );
}
