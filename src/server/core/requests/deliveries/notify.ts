import { isConnectorError } from '@/connectors/connector-error';
import { Refusal } from '@/contracts/errors';
import type { RequestEvent } from '@/contracts/request-events';
import { callConnection, inRole } from '@/server/platform/connections/calls';
import { db } from '@/server/platform/db/client';
import { attempt, commit, finish, unknownConnector, type DueDelivery } from './attempt';
import type { Turn } from './queues';
import { readEvent } from './stored-event';
import { NO_LONGER_WANTED } from './withdraw';

function eventOf(delivery: DueDelivery): RequestEvent {
  const { value } = readEvent(delivery);
  if (!value) throw new Refusal(409, 'invalid_input', 'Its stored event is not valid. See Admin → Data.');
  return value;
}

async function send(delivery: DueDelivery, signal: AbortSignal): Promise<void> {
  const connection = inRole(delivery.connection, 'notify');
  if (!connection) throw unknownConnector(delivery.connection);
  const event = eventOf(delivery);

  // An approval that was taken back meanwhile must not reach a program that would act on it.
  async function isStillTrue(): Promise<boolean> {
    if (event.type === 'request.cancelled') return true;
    const request = await db().request.findUnique({ where: { id: event.data.requestId } });
    if (!request || event.type === 'request.created') return request !== null;
    return event.type === `request.${request.status}`;
  }
  if (!(await commit(delivery, isStillTrue))) return finish(delivery, 'cancelled', NO_LONGER_WANTED);

  const { connector, id } = connection;
  try {
    await callConnection(
      connection,
      (settings) => connector.send(settings, event, { id: delivery.id, signal }),
      signal,
    );
  } catch (error) {
    if (isConnectorError(error) && connector.finalStatuses?.includes(error.status ?? 0)) {
      const lastError = `${error.message} The connection was turned off.`;
      await db().connection.updateMany({ where: { id }, data: { enabled: false, lastError } });
    }
    throw error;
  }
  await finish(delivery, 'sent', null);
}

export function attemptNotification(turn: Turn, signal: AbortSignal): Promise<void> {
  return attempt(turn, (delivery) => send(delivery, signal));
}
