import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { useSubmit } from '@/components/ui/use-submit';
import { useWatch } from '@/components/ui/use-watch';
import type { SuggestionStatus } from '@/contracts/suggestions';

const PATH = '/api/account/suggestions';

/** Beside the wish: where it will be sent, and what came of the saved one. Nothing, on an install with no model. */
export function WishNotice({ isEdited }: { isEdited: boolean }): ReactNode {
  const { data, reload } = useWatch<SuggestionStatus>(PATH, ({ state }) => state === 'asking');
  const asking = useSubmit(() => api(PATH, { body: {} }).then(reload));
  const opting = useSubmit((optedOut: boolean) => api(PATH, { method: 'PUT', body: { optedOut } }).then(reload));
  if (!data?.model) return null;

  const { model, sent, optedOut, outcome } = data;
  const state = isEdited || optedOut ? 'no_wish' : data.state;
  const actions = (
    <>
      {state !== 'no_wish' && (
        <Button size="sm" pending={asking.pending || state === 'asking'} onClick={() => asking.submit()}>
          {state === 'not_asked' ? 'Ask the model' : 'Ask again'}
        </Button>
      )}
      <Button size="sm" pending={opting.pending} onClick={() => opting.submit(!optedOut)}>
        {optedOut ? 'Use the model' : 'Don’t send my wishes'}
      </Button>
    </>
  );
  return (
    <Notice className="-mt-4" action={actions}>
      <p className="text-ink-soft">
        {optedOut ? 'Your wishes are not sent to' : 'For more ideas, a new wish goes to'} a language model ({model}).
        {!optedOut && ` It gets ${sent}.`}
      </p>
      <p role="status" className="font-medium not-empty:mt-1.5">
        {asking.error ??
          opting.error ??
          (state === 'asking' ? 'The model is thinking…' : state === 'answered' && outcome)}
      </p>
    </Notice>
  );
}
