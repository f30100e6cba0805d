/** A connection's settings, split into a plain part and an encrypted part and put together again. */
import type { Connector } from '@/connectors/connector';
import type { ConnectionSettings, FieldLook } from '@/contracts/connections';
import { Refusal } from '@/contracts/errors';
import { plainFault } from '@/contracts/faults';
import type { Connection as ConnectionRow, Prisma } from '@/server/platform/db/generated/client';
import { seal, unseal } from './secrets';

type Stored = Pick<ConnectionRow, 'settings' | 'secrets'>;

export function fieldsWhere(connector: Connector, test: (field: FieldLook) => boolean | undefined): string[] {
  return Object.entries(connector.fields).flatMap(([name, field]) => (test(field) ? [name] : []));
}

function pick(settings: ConnectionSettings, names: string[]): ConnectionSettings {
  return Object.fromEntries(names.flatMap((name) => (settings[name] === undefined ? [] : [[name, settings[name]]])));
}

const plainPart = (connector: Connector, settings: ConnectionSettings): ConnectionSettings =>
  pick(
    settings,
    fieldsWhere(connector, ({ secret }) => !secret),
  );

function purposeOf(connector: Connector, plain: ConnectionSettings): string {
  const addresses = fieldsWhere(connector, ({ type }) => type === 'address').map((name) => plain[name]);
  return JSON.stringify([connector.kind, ...addresses.filter(Boolean)]);
}

export function toStored(
  connector: Connector,
  settings: ConnectionSettings,
): { settings: Prisma.InputJsonObject; secrets: string | null } {
  const plain = plainPart(connector, settings);
  const secret = pick(
    settings,
    fieldsWhere(connector, (field) => field.secret),
  );
  return {
    settings: plain as Prisma.InputJsonObject,
    secrets: Object.keys(secret).length > 0 ? seal(JSON.stringify(secret), purposeOf(connector, plain)) : null,
  };
}

/** `secret` is null when it cannot be decrypted. */
export function fromStored(
  connector: Connector,
  row: Stored,
): { plain: ConnectionSettings; secret: ConnectionSettings | null } {
  const plain = plainPart(connector, Object(row.settings));
  const text = row.secrets === null ? '{}' : unseal(row.secrets, purposeOf(connector, plain));
  return { plain, secret: text === null ? null : JSON.parse(text) };
}

function parseSettings(connector: Connector, given: ConnectionSettings): ConnectionSettings {
  const filled = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null && value !== ''));
  const { data, error } = connector.settings.safeParse(filled, { error: plainFault });
  if (!error) return data;
  const faults = error.issues.map(({ path: [name = ''], message }) => {
    const field = connector.fields[String(name)];
    if (!field) return `${message}.`;
    return name in filled ? `Check “${field.label}”: ${message}.` : `Fill in “${field.label}”.`;
  });
  throw new Refusal(400, 'invalid_input', [...new Set(faults)].slice(0, 3).join(' '));
}

/** The whole settings of a saved connection. Refuses when they cannot be used as they are. */
export function readSettings(connector: Connector, row: Stored): ConnectionSettings {
  const { plain, secret } = fromStored(connector, row);
  if (secret) return parseSettings(connector, { ...plain, ...secret });
  throw new Refusal(
    409,
    'secret_unreadable',
    'Its saved secret cannot be read, because the encryption key or the address has changed. Edit the connection and enter it again.',
  );
}

/** Lays the admin's change over what is saved. A saved secret is never carried to another address. */
export function changeSettings(connector: Connector, change: ConnectionSettings, row?: Stored): ConnectionSettings {
  const { plain, secret } = row ? fromStored(connector, row) : { plain: {}, secret: null };
  const before = { ...plain, ...secret };
  const after = parseSettings(connector, { ...before, ...change });
  const hasMoved = fieldsWhere(connector, ({ type }) => type === 'address').some(
    (name) => before[name] !== after[name],
  );
  const carried = Object.keys(secret ?? {}).filter((name) => change[name] === undefined);
  if (hasMoved && carried.length > 0) {
    const labels = carried.map((name) => `“${connector.fields[name]?.label}”`).join(' and ');
    throw new Refusal(400, 'secret_needed', `The address has changed, so enter ${labels} again.`);
  }
  return after;
}
