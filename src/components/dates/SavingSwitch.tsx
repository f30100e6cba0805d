import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Switch } from '@/components/ui/Switch';
import { toastError } from '@/components/ui/toast';

interface SavingSwitchProps {
  label: string;
  hint: string;
  /** What the server last said. */
  checked: boolean;
  disabled?: boolean;
  /** Resolves once `checked` is up to date, or will be when the queries have been read again. */
  onSave: (checked: boolean) => Promise<unknown>;
}

/** Moves at once, and moves back with the reason if the server refuses. */
export function SavingSwitch({ checked, onSave, ...rest }: SavingSwitchProps): ReactNode {
  const saving = useMutation({
    mutationFn: (next: boolean) => onSave(next),
    onError: toastError,
    scope: { id: rest.label },
  });
  return <Switch {...rest} checked={saving.isPending ? saving.variables : checked} onChange={saving.mutate} />;
}
