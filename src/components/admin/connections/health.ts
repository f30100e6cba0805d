import type { Connection, Diagnosis } from '@/contracts/connections';

type Health = Pick<Connection, 'problem' | 'lastSuccessAt' | 'lastErrorAt' | 'lastError'>;

interface News {
  tone: 'success' | 'warning' | 'error';
  message: string;
}

const isLater = (time: string | null, other: string | null): boolean => (time ?? '') > (other ?? '');

export function isFailing({ problem, lastSuccessAt, lastErrorAt }: Health): boolean {
  return problem !== null || isLater(lastErrorAt, lastSuccessAt);
}

/** The one message for a connection's card. A test's lasts until a later call fails, or proves it wrong. */
export function newsOf(connection: Health, test?: Diagnosis): News | undefined {
  const { problem, lastSuccessAt, lastErrorAt, lastError } = connection;
  if (problem) return { tone: 'warning', message: problem };
  if (test && !isLater(lastErrorAt, test.testedAt) && (test.ok || !isLater(lastSuccessAt, test.testedAt))) {
    return { tone: test.ok ? 'success' : 'error', message: test.message };
  }
  return lastError && isFailing(connection) ? { tone: 'error', message: lastError } : undefined;
}
