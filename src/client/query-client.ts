import { MutationCache, notifyManager, QueryClient, type Query, type QueryKey } from '@tanstack/react-query';
import { isRefusal } from '@/contracts/errors';

// The default is a timer, which a second tap can overtake before its button knows that the first is pending.
notifyManager.setScheduler(queueMicrotask);

/** One for each page load, so the server shares nothing between readers, and nothing outlives signing out. */
export function createQueryClient(): QueryClient {
  const client: QueryClient = new QueryClient({
    // A browser that thinks it is offline may still reach a server on this machine, and a failure must show.
    defaultOptions: {
      queries: { networkMode: 'always', refetchOnReconnect: true, retry: isWorthRetrying },
      mutations: { networkMode: 'always' },
    },
    mutationCache: new MutationCache({
      // Any change can touch any screen. One that worked stays pending until the screen shows it.
      onSettled(_reply, error, _variables, _context, { options: { scope } }) {
        const isLastInScope =
          !scope || client.isMutating({ predicate: ({ options }) => options.scope?.id === scope.id }) === 1;
        const refreshed = isLastInScope && refreshQueries(client);
        return error ? undefined : refreshed;
      },
    }),
  });
  return client;
}

function isWorthRetrying(failures: number, error: Error): boolean {
  return failures === 0 && isRefusal(error) && (error.status === 0 || error.status >= 500);
}

/** Asks again for what is on screen, or for the part of it under `queryKey`. */
export async function refreshQueries(client: QueryClient, queryKey?: QueryKey): Promise<void> {
  const filters = { queryKey, predicate: (query: Query) => !query.isStatic() };
  // Invalidating alone would settle for the reply to a first request that left before the change.
  await client.cancelQueries(filters);
  await client.invalidateQueries(filters);
}
