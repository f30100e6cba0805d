import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { leaveFor } from '@/client/leave';
import { Button } from '@/components/ui/Button';
import { ConfirmDialog } from '@/components/ui/ConfirmDialog';
import { Dialog } from '@/components/ui/Dialog';
import { Field, Input, Select } from '@/components/ui/Field';
import { FormDialog } from '@/components/ui/FormDialog';
import { LinkButton } from '@/components/ui/LinkButton';
import { Notice } from '@/components/ui/Notice';
import { Switch } from '@/components/ui/Switch';
import { toast } from '@/components/ui/toast';
import type { ManagedReader, ReaderChange } from '@/contracts/readers';
import { AGES } from '@/contracts/suitability';

const YOUNG_AGES = Array.from({ length: AGES.adult - AGES.youngest }, (_, older) => AGES.youngest + older);

interface ReaderDialogProps {
  reader: ManagedReader;
  isSelf: boolean;
  onClose: () => void;
}

export function ReaderDialog({ reader, isSelf, onClose }: ReaderDialogProps): ReactNode {
  const { id, name, hasPassword } = reader;
  const path = `/api/admin/readers/${encodeURIComponent(id)}`;
  const [step, setStep] = useState<'password' | 'delete'>();
  const [password, setPassword] = useState('');
  const passwordAction = hasPassword ? 'Reset password' : 'Set a password';

  const changing = useMutation({
    mutationFn: async (body: ReaderChange) => {
      const changed = await api<ManagedReader>(path, { method: 'PATCH', body });
      if (isSelf && !changed.isAdmin) await leaveFor('/bookdate');
    },
    scope: { id: path },
  });
  const { isAdmin, autoApprove, fixedAge } = { ...reader, ...(changing.isPending && changing.variables) };
  const deleting = useMutation({
    mutationFn: async () => {
      await api(path, { method: 'DELETE' });
      toast(`${name} was deleted.`);
    },
  });

  async function savePassword(): Promise<void> {
    await api(`${path}/password`, { method: 'PUT', body: { password } });
    changing.reset();
    setStep(undefined);
    setPassword('');
    toast(`${name} can sign in with the new password.`);
  }

  const footer = isSelf ? (
    <LinkButton href="/account">Your password and account</LinkButton>
  ) : (
    <>
      <Button onClick={() => setStep('password')}>{passwordAction}</Button>
      <Button variant="danger" onClick={() => setStep('delete')}>
        Delete reader
      </Button>
    </>
  );

  return (
    <>
      <Dialog open={!step} size="sm" title={name} onClose={onClose} footer={footer}>
        <div className="space-y-2">
          <Switch
            label="Auto-approve"
            hint="New requests skip the queue. The weekly quota still holds."
            checked={autoApprove}
            onChange={(checked) => changing.mutate({ autoApprove: checked })}
          />
          <Switch
            label="Admin"
            hint="Can manage requests, readers, connections and backups."
            checked={isAdmin}
            onChange={(checked) => changing.mutate({ isAdmin: checked })}
          />
          <Field
            label="Fixed age"
            hint="They then meet only books known to suit that age: in the deck, in search and on book dates. They cannot lift it."
            className="pt-2"
          >
            <Select
              value={fixedAge ?? ''}
              onChange={({ target }) => changing.mutate({ fixedAge: Number(target.value) || null })}
            >
              <option value="">None</option>
              {[...new Set([...YOUNG_AGES, fixedAge ?? AGES.youngest])].map((age) => (
                <option key={age}>{age}</option>
              ))}
            </Select>
          </Field>
          {changing.error && <Notice tone="error">{changing.error.message}</Notice>}
        </div>
      </Dialog>
      {step === 'password' && (
        <FormDialog
          size="sm"
          title={passwordAction}
          submitLabel="Save password"
          onSubmit={savePassword}
          onClose={() => setStep(undefined)}
        >
          <Field
            label={`New password for ${name}`}
            hint="At least 8 characters. Tell them what it is, as they will be signed out everywhere and lose their API tokens."
          >
            <Input
              data-autofocus
              required
              minLength={8}
              maxLength={128}
              autoComplete="off"
              autoCapitalize="none"
              spellCheck={false}
              value={password}
              onChange={(event) => setPassword(event.target.value)}
            />
          </Field>
        </FormDialog>
      )}
      <ConfirmDialog
        danger
        open={step === 'delete'}
        title={`Delete ${name}?`}
        confirmLabel="Delete for good"
        pending={deleting.isPending}
        error={deleting.error?.message}
        onConfirm={() => deleting.mutate()}
        onClose={() => setStep(undefined)}
      >
        Their shelves, swipes and requests go too. This cannot be undone.
      </ConfirmDialog>
    </>
  );
}
