import { useMutation, useQuery } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import type { DeviceStorage } from '@/client/device-storage';
import { queries } from '@/client/queries';
import { WishNotice } from '@/components/suggestions/WishNotice';
import { Chip } from '@/components/ui/Chip';
import { Dialog } from '@/components/ui/Dialog';
import { FormFooter } from '@/components/ui/FormFooter';
import type { Preferences } from '@/contracts/preferences';
import type { WishPreview } from '@/contracts/wish';
import { countOf } from '@/contracts/wording';
import { WishField } from './WishField';

const TITLE = 'What are you in the mood for?';
const RECENT = 'recent-wishes';
const MOST_RECENT = 4;

interface WishDialogProps {
  saved: string;
  storage: DeviceStorage;
  onSave: (wish: string) => Promise<Preferences>;
  onClose: () => void;
}

export function WishDialog({ saved, storage, onSave, onClose }: WishDialogProps): ReactNode {
  const formId = useId();
  const [typed, setTyped] = useState(saved);
  const wish = typed.trim();
  const ideas = useQuery(queries.wishIdeas).data?.ideas ?? [];
  const [recent] = useState(() => storage.read<string[]>(RECENT) ?? []);

  const save = useMutation({
    async mutationFn(chosen: string) {
      setTyped(chosen);
      if (chosen === saved) return onClose();
      const { parts } = (await onSave(chosen)).wishUnderstood;
      const isUnderstood = parts.some(({ stance }) => stance === 'wanted' || stance === 'unwanted');
      if (isUnderstood) storage.write(RECENT, [...new Set([chosen, ...recent])].slice(0, MOST_RECENT));
      // Enter may have come before the reading did, and a question must not go unseen.
      if (chosen === '' || (isUnderstood && parts.every(({ stance }) => stance !== 'unsure'))) onClose();
    },
  });

  const offers = (title: string, wishes: string[]): ReactNode =>
    wishes.length > 0 && (
      <section>
        <h3 className="eyebrow mb-1.5 font-sans">{title}</h3>
        <div className="flex flex-wrap gap-1.5">
          {wishes.map((one) => (
            <Chip key={one} className="max-w-full" disabled={save.isPending} onClick={() => save.mutate(one)}>
              <span className="truncate">{one}</span>
            </Chip>
          ))}
        </div>
      </section>
    );

  const footer = (
    <FormFooter
      formId={formId}
      submitLabel="Deal"
      error={save.error?.message}
      pending={save.isPending}
      onCancel={onClose}
    />
  );
  return (
    <Dialog open title={TITLE} footer={footer} onClose={onClose}>
      <form
        id={formId}
        className="flex min-h-80 flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          if (!save.isPending) save.mutate(wish);
        }}
      >
        <WishField label={TITLE} value={typed} onChange={setTyped} verdictOn={verdictOn} />
        {(wish === '' || wish === saved) && (
          <>
            {offers(
              'Try',
              ideas.filter((one) => one !== saved),
            )}
            {offers(
              'Recent',
              recent.filter((one) => one !== saved && !ideas.includes(one)),
            )}
          </>
        )}
        <WishNotice isEdited={wish !== saved} />
      </form>
    </Dialog>
  );
}

function verdictOn({ fitting }: WishPreview): string {
  if (fitting > 0) return `${countOf(fitting, 'book that fits', 'books that fit')} can be dealt to you.`;
  return 'No book that can be dealt to you is known to fit all of that. You would get the nearest, within your limits.';
}
