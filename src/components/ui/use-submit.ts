import { useRef, useState } from 'react';
import { messageOf } from '@/contracts/errors';

interface Submission<Args extends unknown[]> {
  /** Never throws: says whether the action worked. A call made while one is running is ignored. */
  submit: (...args: Args) => Promise<boolean>;
  pending: boolean;
  error: string | null;
  clearError: () => void;
}

export function useSubmit<Args extends unknown[]>(action: (...args: Args) => Promise<unknown>): Submission<Args> {
  const running = useRef(false);
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function submit(...args: Args): Promise<boolean> {
    if (running.current) return false;
    running.current = true;
    setPending(true);
    setError(null);
    try {
      await action(...args);
      return true;
    } catch (failure) {
      setError(messageOf(failure));
      return false;
    } finally {
      running.current = false;
      setPending(false);
    }
  }

  return { submit, pending, error, clearError: () => setError(null) };
}
