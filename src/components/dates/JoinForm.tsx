import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useEffect, useState, useTransition, type ReactNode } from 'react';
import { api } from '@/client/api';
import { DeviceStorage } from '@/client/device-storage';
import { randomId } from '@/client/random-id';
import { Button } from '@/components/ui/Button';
import { Field, Input } from '@/components/ui/Field';
import { Notice } from '@/components/ui/Notice';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { DateInvitation } from '@/contracts/dates';
import { countOf } from '@/contracts/wording';
import { CoverFan } from './CoverFan';

/** The secret of a join that has had no answer, by date. Tabs share it and it outlives a reload, so neither takes a second seat. */
const unanswered = new DeviceStorage('bookdate:joining:');

interface JoinFormProps {
  invitation: DateInvitation;
  /** A reader's name, or that of a guest who is in the club already. */
  knownName: string | null;
  onJoined: (wantsFavourites: boolean) => void;
}

export function JoinForm({ invitation, knownName, onJoined }: JoinFormProps): ReactNode {
  const { code, name, customPrompt, hostName, memberCount, refusal } = invitation;
  const router = useRouter();
  const isHydrated = useHydrated();
  const [isEntering, startEntering] = useTransition();
  const [newJoinId] = useState(randomId);
  useEffect(() => void (unanswered.read(code) ?? unanswered.write(code, newJoinId)), [code, newJoinId]);
  const join = useMutation({
    mutationFn: async (fields: FormData) => {
      const joinId = unanswered.read<string>(code) ?? newJoinId;
      unanswered.write(code, joinId);
      await api(`/api/dates/${code}/join`, { body: { name: fields.get('name') ?? undefined, joinId } });
      unanswered.remove(code);
      onJoined(fields.get('then') === 'favourites');
      startEntering(() => router.refresh());
    },
  });
  const submits = (then: string): object => ({
    type: 'submit',
    name: 'then',
    value: then,
    disabled: !isHydrated,
    pending: (join.isPending || isEntering) && join.variables?.get('then') === then,
  });

  return (
    <div className="mx-auto flex min-h-[calc(100dvh-var(--shell-height))] max-w-md flex-col justify-center px-6 pt-4 pb-16 text-center">
      <CoverFan />
      <p className="mt-6 text-ink-soft">
        <bdi className="font-medium text-ink">{hostName}</bdi> invites you to
      </p>
      <h1 dir="auto" className="mt-1 text-[2rem]/[1.1] tracking-tight wrap-anywhere md:text-[2.5rem]/[1.1]">
        {name}
      </h1>
      {customPrompt && (
        <p className="mt-3 line-clamp-3 font-serif text-lg text-accent italic wrap-anywhere">
          The theme: <bdi>{customPrompt}</bdi>
        </p>
      )}
      <p className="mt-3 text-pretty text-ink-soft">
        Swipe right on books you would read. When you agree on one, it’s a match.
        {memberCount > 1 && ` ${countOf(memberCount, 'person', 'people')} are in.`}
      </p>
      {refusal ? (
        <Notice tone="warning" className="mt-6">
          {refusal}
        </Notice>
      ) : (
        <form
          className="mt-6 flex flex-col gap-3 text-left"
          onSubmit={(event) => {
            event.preventDefault();
            if (!join.isPending && !isEntering)
              join.mutate(new FormData(event.currentTarget, event.nativeEvent.submitter));
          }}
        >
          {!knownName && (
            <Field label="Your name">
              <Input name="name" autoComplete="given-name" enterKeyHint="go" required maxLength={60} autoFocus />
            </Field>
          )}
          {join.error && <Notice tone="error">{join.error.message}</Notice>}
          <Button variant="primary" size="lg" {...submits('deck')}>
            {knownName ? `Join as ${knownName}` : 'Join and start swiping'}
          </Button>
          {!knownName && (
            <Button variant="ghost" {...submits('favourites')}>
              First, tap a few books I love
            </Button>
          )}
        </form>
      )}
      {!knownName && (
        <p className="mt-4 text-sm text-ink-faint">
          {refusal ? 'Already a reader here?' : 'You need no account. Have one?'}{' '}
          <a className="link" href={`/sign-in?next=${encodeURIComponent(`/dates/${code}`)}`}>
            Sign in
          </a>
        </p>
      )}
    </div>
  );
}
