import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Field, Input } from '@/components/ui/Field';
import type { Connection, ConnectionSettings, ConnectorForm } from '@/contracts/connections';
import { FormDialog } from '@/components/ui/FormDialog';
import { SettingField } from './SettingField';

interface ConnectionDialogProps {
  connector: ConnectorForm;
  /** Absent for a new one. */
  connection?: Connection;
  onSaved: (connection: Connection) => void;
  onClose: () => void;
}

export function ConnectionDialog({ connector, connection, onSaved, onClose }: ConnectionDialogProps): ReactNode {
  const { kind, label, description, fields } = connector;
  const [name, setName] = useState(connection?.name ?? label);
  const [changes, setChanges] = useState<ConnectionSettings>({});

  async function save(): Promise<void> {
    const body = { name, settings: changes };
    const saved = connection
      ? await api<Connection>(`/api/admin/connections/${connection.id}`, { method: 'PATCH', body })
      : await api<Connection>('/api/admin/connections', { body: { kind, ...body } });
    onSaved(saved);
  }

  return (
    <FormDialog
      title={connection ? `Edit ${connection.name}` : `Add ${label}`}
      submitLabel={connection?.enabled === false ? 'Save' : 'Save and test'}
      onSubmit={save}
      onClose={onClose}
    >
      <p className="text-sm text-ink-soft">{description}</p>
      <Field label="Name">
        <Input required maxLength={60} value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      {fields.map((field) => (
        <SettingField
          key={field.name}
          field={field}
          value={field.name in changes ? changes[field.name] : (connection?.settings[field.name] ?? field.initial)}
          isSaved={connection?.savedSecrets.includes(field.name) ?? false}
          onChange={(value) => setChanges((others) => ({ ...others, [field.name]: value }))}
        />
      ))}
    </FormDialog>
  );
}
