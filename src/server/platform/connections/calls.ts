/** How the rest of the server uses a connection. */
import { isConnectorError } from '@/connectors/connector-error';
import { CONNECTORS, type ConnectorByRole } from '@/connectors/registry';
import type { Role } from '@/contracts/connections';
import { isRefusal, messageOf, Refusal } from '@/contracts/errors';
import { log } from '@/server/platform/config/log';
import { db } from '@/server/platform/db/client';
import type { Connection as ConnectionRow } from '@/server/platform/db/generated/client';
import { fromStored, readSettings } from './stored-settings';

export type SavedConnection<Name extends Role = Role> = ConnectionRow & { connector: ConnectorByRole[Name] };
type SettingsOf<Name extends Role> = Parameters<ConnectorByRole[Name]['test']>[0];

export function findConnector(kind: string): ConnectorByRole[Role] | undefined {
  return Object.values(CONNECTORS)
    .flat()
    .find((connector) => connector.kind === kind);
}

/** Oldest first. */
export async function enabledConnections<Name extends Role>(role: Name): Promise<SavedConnection<Name>[]> {
  const rows = await db().connection.findMany({ where: { enabled: true }, orderBy: { createdAt: 'asc' } });
  return rows.flatMap((row) => inRole(row, role) ?? []);
}

/** The row with its connector, if that has this role. */
export function inRole<Name extends Role>(row: ConnectionRow, role: Name): SavedConnection<Name> | undefined {
  const connector = CONNECTORS[role].find(({ kind }) => kind === row.kind);
  return connector && { ...row, connector };
}

/** Secrets included. Refuses when they must be entered again. */
export function settingsOf<Name extends Role>(connection: SavedConnection<Name>): SettingsOf<Name> {
  return readSettings(connection.connector, connection);
}

/**
 * Does some work with a connection's settings, and records its last success or last error.
 * What it throws is a `ConnectorError` or a `Refusal`, and so is safe to show and to log, unless `signal` aborted.
 */
export async function callConnection<Name extends Role, Result>(
  connection: SavedConnection<Name>,
  work: (settings: SettingsOf<Name>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const where = { id: connection.id };
  let result: Result;
  try {
    result = await work(settingsOf(connection));
  } catch (thrown) {
    signal?.throwIfAborted();
    const error = isConnectorError(thrown) || isRefusal(thrown) ? thrown : unexpected(connection, thrown);
    await db().connection.updateMany({ where, data: { lastErrorAt: new Date(), lastError: error.message } });
    throw error;
  }
  await db().connection.updateMany({ where, data: { lastSuccessAt: new Date() } });
  return result;
}

/** An error that we did not word may quote a secret, so it is logged without them and goes no further. */
function unexpected(connection: SavedConnection, thrown: unknown): Refusal {
  const secrets = Object.values(fromStored(connection.connector, connection).secret ?? {}).map(String);
  const cause = secrets
    .flatMap((secret) => [secret, encodeURIComponent(secret)])
    .reduce(
      (text, secret) => text.replaceAll(secret, '[secret]'),
      (thrown as Error | null)?.stack ?? messageOf(thrown),
    );
  log().error({ cause, connection: connection.name }, 'A connection failed');
  return new Refusal(502, 'connection_failed', 'Something went wrong in BookDate. The log has the cause.');
}
