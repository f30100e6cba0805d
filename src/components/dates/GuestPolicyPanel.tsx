'use client';

import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { useLoad } from '@/components/ui/use-load';
import type { GuestPolicy } from '@/contracts/dates';
import { SavingSwitch } from './SavingSwitch';

const PATH = '/api/admin/guests';

/** For the admin: whether guests of book dates may make accounts. */
export function GuestPolicyPanel(): ReactNode {
  const { data, error, reload } = useLoad<GuestPolicy>(PATH);
  return (
    <Panel title="Guests of book dates">
      {error && <Notice tone="error">{error}</Notice>}
      <SavingSwitch
        label="Let guests become readers"
        hint="Anyone with a date’s link can then make an account here, and keep their swipes."
        disabled={!data}
        checked={data?.mayBecomeReaders ?? false}
        onSave={(mayBecomeReaders) => api(PATH, { method: 'PUT', body: { mayBecomeReaders } }).then(reload)}
      />
    </Panel>
  );
}
