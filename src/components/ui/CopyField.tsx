'use client';

import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from './Button';
import { Field, Input } from './Field';

export function CopyField({ label, value, hint }: { label: string; value: string; hint?: ReactNode }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [attempt, setAttempt] = useState<{ value: string; worked: boolean }>();
  const worked = attempt?.value === value ? attempt.worked : undefined;

  function copy(): void {
    input.current?.select();
    // `navigator.clipboard` is withheld on plain HTTP, where this still works.
    setAttempt({ value, worked: document.execCommand('copy') });
  }

  return (
    <Field
      label={label}
      hint={hint}
      error={worked === false ? 'This browser would not copy it. It is selected, so copy it yourself.' : null}
    >
      <div className="flex gap-2">
        <Input
          ref={input}
          readOnly
          value={value}
          onFocus={(event) => event.target.select()}
          className="font-mono sm:text-sm"
        />
        <Button onClick={copy} aria-live="polite" className="shrink-0">
          {worked ? <Check /> : <Copy />}
          {worked ? 'Copied' : 'Copy'}
        </Button>
      </div>
    </Field>
  );
}
