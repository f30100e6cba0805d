import { useState, type ReactNode } from 'react';
import { Switch } from '@/components/ui/Switch';
import { toast } from '@/components/ui/toast';
import { messageOf } from '@/contracts/errors';

interface SavingSwitchProps {
  label: string;
  hint: string;
  /** What the server last said. */
  checked: boolean;
  disabled?: boolean;
  onSave: (checked: boolean) => Promise<unknown>;
}

/** Moves at once, and moves back with the reason if the server refuses. */
export function SavingSwitch({ checked, onSave, ...rest }: SavingSwitchProps): ReactNode {
  const [wanted, setWanted] = useState<boolean | null>(null);
  if (wanted === checked) setWanted(null);

  function change(next: boolean): void {
    setWanted(next);
    onSave(next).catch((error: unknown) => {
      setWanted(null);
      toast(messageOf(error), { tone: 'error' });
    });
  }
  return <Switch {...rest} checked={wanted ?? checked} onChange={change} />;
}
