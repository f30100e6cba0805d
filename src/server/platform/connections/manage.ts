/** What the admin does with connections. Nothing here hands back a secret. */
import type { Connector } from '@/connectors/connector';
import { isConnectorError } from '@/connectors/connector-error';
import { CONNECTORS } from '@/connectors/registry';
import {
  roleSchema,
  type Connection,
  type ConnectionChange,
  type ConnectionList,
  type ConnectorForm,
  type Diagnosis,
  type NewConnection,
  type Role,
} from '@/contracts/connections';
import { isRefusal, Refusal } from '@/contracts/errors';
import { db, lock, transaction } from '@/server/platform/db/client';
import type { Connection as ConnectionRow } from '@/server/platform/db/generated/client';
import { callConnection, findConnector, type SavedConnection } from './calls';
import { changeSettings, fieldsWhere, fromStored, readSettings, toStored } from './stored-settings';

const MAX_CONNECTIONS = 30;

function toForm({ kind, label, description, settings, fields }: Connector, role: Role): ConnectorForm {
  const drawn = Object.entries(fields).map(([name, look]) => {
    const empty = settings.shape[name].safeParse(undefined);
    return { ...look, name, required: !empty.success, initial: empty.data };
  });
  return { kind, role, label, description, fields: drawn };
}

function problemWith(connector: Connector, row: ConnectionRow): string | null {
  try {
    readSettings(connector, row);
    return null;
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}

function present(row: ConnectionRow, connector: Connector): Connection {
  const { plain, secret } = fromStored(connector, row);
  const [addressField = ''] = fieldsWhere(connector, ({ type }) => type === 'address');
  const address = String(plain[addressField] ?? secret?.[addressField]);
  return {
    id: row.id,
    kind: row.kind,
    name: row.name,
    enabled: row.enabled,
    host: URL.canParse(address) ? new URL(address).host : null,
    settings: plain,
    savedSecrets: Object.keys(secret ?? {}),
    problem: problemWith(connector, row),
    lastSuccessAt: row.lastSuccessAt?.toISOString() ?? null,
    lastErrorAt: row.lastErrorAt?.toISOString() ?? null,
    lastError: row.lastError,
  };
}

export async function listConnections(): Promise<ConnectionList> {
  const rows = await db().connection.findMany({ orderBy: { createdAt: 'asc' } });
  return {
    connections: rows.flatMap((row) => {
      const connector = findConnector(row.kind);
      return connector ? present(row, connector) : [];
    }),
    connectors: roleSchema.options.flatMap((role) => CONNECTORS[role].map((connector) => toForm(connector, role))),
  };
}

async function findConnection(id: string): Promise<SavedConnection> {
  const row = await db().connection.findUnique({ where: { id } });
  const connector = row && findConnector(row.kind);
  if (!connector) throw new Refusal(404, 'unknown_connection', 'There is no such connection.');
  return { ...row, connector };
}

export async function addConnection({ kind, name, enabled, settings = {} }: NewConnection): Promise<Connection> {
  const connector = findConnector(kind);
  if (!connector) throw new Refusal(400, 'unknown_connector', `BookDate has no connector called “${kind}”.`);
  if ((await db().connection.count()) >= MAX_CONNECTIONS) {
    throw new Refusal(409, 'too_many_connections', `The limit is ${MAX_CONNECTIONS} connections. Remove one first.`);
  }
  const stored = toStored(connector, changeSettings(connector, settings));
  const row = await db().connection.create({ data: { kind, name: name ?? connector.label, enabled, ...stored } });
  return present(row, connector);
}

export function changeConnection(id: string, { settings, ...change }: ConnectionChange): Promise<Connection> {
  return transaction(async () => {
    await lock(`connection:${id}`);
    const { connector, ...row } = await findConnection(id);
    const stored = settings && toStored(connector, changeSettings(connector, settings, row));
    return present(await db().connection.update({ where: { id }, data: { ...change, ...stored } }), connector);
  });
}

export async function removeConnection(id: string): Promise<void> {
  const { count } = await db().connection.deleteMany({ where: { id } });
  if (count === 0) throw new Refusal(404, 'unknown_connection', 'There is no such connection.');
}

export async function testConnection(id: string): Promise<Diagnosis> {
  const connection = await findConnection(id);
  const connector: Connector = connection.connector;
  const diagnosis = (ok: boolean, message: string): Diagnosis => ({ ok, message, testedAt: new Date().toISOString() });
  try {
    return diagnosis(true, await callConnection(connection, (settings) => connector.test(settings)));
  } catch (error) {
    if (isConnectorError(error) || isRefusal(error)) return diagnosis(false, error.message);
    throw error;
  }
}
