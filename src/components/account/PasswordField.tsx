import { useState, type ReactNode } from 'react';
import { Field, Input } from '@/components/ui/Field';
import { RevealButton } from '@/components/ui/RevealButton';

interface PasswordFieldProps {
  label: string;
  name: string;
  isNew?: boolean;
}

/** Can be shown, which spares typing a new password twice. */
export function PasswordField({ label, name, isNew }: PasswordFieldProps): ReactNode {
  const [isShown, setIsShown] = useState(false);
  return (
    <Field label={label} hint={isNew && 'At least 8 characters.'}>
      <div className="relative">
        <Input
          name={name}
          type={isShown ? 'text' : 'password'}
          autoComplete={isNew ? 'new-password' : 'current-password'}
          autoCapitalize="none"
          spellCheck={false}
          required
          minLength={isNew ? 8 : undefined}
          className="pr-16"
        />
        <RevealButton isShown={isShown} onChange={setIsShown} />
      </div>
    </Field>
  );
}
