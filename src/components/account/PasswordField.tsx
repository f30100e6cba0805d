import { useState, type ReactNode } from 'react';
import { Field, Input } from '@/components/ui/Field';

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
        <button
          type="button"
          onClick={() => setIsShown(!isShown)}
          className="absolute inset-y-0 right-0 w-16 rounded-xl text-sm font-medium text-accent -outline-offset-4"
        >
          {isShown ? 'Hide' : 'Show'}
        </button>
      </div>
    </Field>
  );
}
