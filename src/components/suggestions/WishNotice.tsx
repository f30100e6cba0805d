import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';

const PATH = '/api/account/suggestions';

/** Beside the wish: where it will be sent, and what came of the saved one. Nothing, on an install with no model. */
export function WishNotice({ isEdited }: { isEdited: boolean }): ReactNode {
  const { data } = useQuery(queries.suggestions);
  const asking = useMutation({ mutationFn: () => api(PATH, { body: {} }) });
  const opting = useMutation({ mutationFn: (optedOut: boolean) => api(PATH, { method: 'PUT', body: { optedOut } }) });
  if (!data?.model) return null;

  const { model, sent, optedOut, outcome } = data;
  const state = isEdited || optedOut ? 'no_wish' : data.state;
  const actions = (
    <>
      {state !== 'no_wish' && (
        <Button size="sm" pending={asking.isPending || state === 'asking'} onClick={() => asking.mutate()}>
          {state === 'not_asked' ? 'Ask the model' : 'Ask again'}
        </Button>
      )}
      <Button size="sm" pending={opting.isPending} onClick={() => opting.mutate(!optedOut)}>
        {optedOut ? 'Use the model' : 'Don’t send my wishes'}
      </Button>
    </>
  );
  return (
    <Notice action={actions}>
      <p className="text-ink-soft">
        {optedOut ? 'Your wishes are not sent to' : 'For more ideas, a new wish goes to'} a language model ({model}).
        {!optedOut && ` It gets ${sent}.`}
      </p>
      <p role="status" className="font-medium not-empty:mt-1.5">
        {asking.error?.message ??
          opting.error?.message ??
          (state === 'asking' ? 'The model is thinking…' : state === 'answered' && outcome)}
      </p>
    </Notice>
  );
}
