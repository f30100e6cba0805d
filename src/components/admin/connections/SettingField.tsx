import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Chip } from '@/components/ui/Chip';
import { Field, Input, Select } from '@/components/ui/Field';
import { RevealButton } from '@/components/ui/RevealButton';
import { Switch } from '@/components/ui/Switch';
import type { ConnectorField } from '@/contracts/connections';

interface SettingFieldProps {
  field: ConnectorField;
  /** For a secret, undefined keeps the saved one and null clears it. */
  value: unknown;
  /** Whether a secret is stored for it. */
  isSaved: boolean;
  onChange: (value: unknown) => void;
}

const VERBATIM = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };

const labelOf = ({ label, required, initial }: ConnectorField): string =>
  required || initial !== undefined ? label : `${label} (optional)`;

export function SettingField(props: SettingFieldProps): ReactNode {
  const { field, value, onChange } = props;
  const { type, label, hint, placeholder, required, options = [] } = field;
  if (field.secret) return <SecretField {...props} />;
  if (type === 'switch') return <Switch label={label} hint={hint} checked={value === true} onChange={onChange} />;
  if (type === 'choices') return <ChoicesField {...props} />;

  const control = { required, value: String(value ?? '') };
  return (
    <Field label={labelOf(field)} hint={hint}>
      {type === 'choice' ? (
        <Select {...control} onChange={(event) => onChange(event.target.value)}>
          {field.initial === undefined && <option value="" />}
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </Select>
      ) : (
        <Input
          {...control}
          {...VERBATIM}
          type={type === 'address' ? 'url' : type}
          placeholder={placeholder}
          onChange={({ target }) => onChange(type === 'number' && target.value ? target.valueAsNumber : target.value)}
        />
      )}
    </Field>
  );
}

function ChoicesField({ field, value, onChange }: SettingFieldProps): ReactNode {
  const chosen: unknown[] = Array.isArray(value) ? value : [];
  return (
    <fieldset>
      <legend className="mb-1.5 text-sm font-medium">{field.label}</legend>
      <div className="flex flex-wrap gap-1.5">
        {field.options?.map(({ value: option, label }) => (
          <Chip
            key={option}
            selected={chosen.includes(option)}
            onClick={() =>
              onChange(chosen.includes(option) ? chosen.filter((one) => one !== option) : [...chosen, option])
            }
          >
            {label}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}

function SecretField({ field, value, isSaved, onChange }: SettingFieldProps): ReactNode {
  const [isShown, setIsShown] = useState(false);
  const isKept = isSaved && value === undefined;

  // Made in the browser, so that the admin can copy it though the server never sends a secret.
  function generate(): void {
    onChange(field.generatedPrefix + btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32)))));
    setIsShown(true);
  }

  function action(): ReactNode {
    if (value) return <RevealButton isShown={isShown} onChange={setIsShown} />;
    if (field.generatedPrefix !== undefined) return <Button onClick={generate}>Generate</Button>;
    return isKept && !field.required && <Button onClick={() => onChange(null)}>Clear</Button>;
  }

  return (
    <Field label={labelOf(field)} hint={field.hint}>
      <div className="relative flex gap-2 [&_button]:shrink-0">
        <Input
          {...VERBATIM}
          type={isShown ? 'text' : 'password'}
          autoComplete="new-password"
          className={value ? 'pr-16' : undefined}
          required={field.required && !isKept}
          placeholder={isKept ? 'Saved. Type to replace it.' : field.placeholder}
          value={String(value ?? '')}
          onChange={(event) => onChange(event.target.value || undefined)}
        />
        {action()}
      </div>
    </Field>
  );
}
