import {
  hashKey,
  useQuery,
  useQueryClient,
  type QueryKey,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';

const used = new WeakSet<object>();

/**
 * A query that starts from `initial`, a prop from the server's page, and always has data: the last that came.
 * Back hands a page the very props that it had before, so only props that are new replace what the cache holds.
 * `initialKey` names the query that `initial` answers, where the page can go on to others.
 */
export function usePageQuery<Data extends object>(
  options: UseQueryOptions<Data>,
  initial: NoInfer<Data>,
  initialKey: QueryKey = options.queryKey,
): Pick<UseQueryResult<Data>, 'error' | 'refetch'> & { data: Data } {
  const client = useQueryClient();
  if (!used.has(initial)) {
    used.add(initial);
    client.setQueryData(initialKey, initial);
  }
  const { data, error, refetch } = useQuery(options);
  const [last, setLast] = useState(data ?? initial);
  if (data && data !== last) setLast(data);

  // Only the query on show is read again after a change, so one that the page moves on from must not come back stale.
  const key = hashKey(options.queryKey);
  const shownKey = useRef(key);
  useEffect(() => {
    client.removeQueries({ type: 'inactive', predicate: ({ queryHash }) => queryHash === shownKey.current });
    shownKey.current = key;
  }, [key, client]);

  return { data: data ?? last, error, refetch };
}
