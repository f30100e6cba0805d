import { useMutation } from '@tanstack/react-query';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { toastError } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Facet, Leaning, LeaningChange } from '@/contracts/taste';

const CHOICES = [
  { leaning: 'less', label: 'Less' },
  { leaning: 'more', label: 'More' },
] as const;

interface FacetRowProps {
  facet: Facet;
  /** The number of books that fills the bar. */
  longest: number;
  isName: boolean;
}

export function FacetRow({ facet, longest, isName }: FacetRowProps): ReactNode {
  const { label, drawnTo, putOff } = facet;
  const isHydrated = useHydrated();
  const saving = useMutation({
    mutationFn: (body: LeaningChange) => api('/api/taste/leanings', { method: 'PATCH', body }),
    onError: toastError,
  });
  const { leaning } = saving.isPending ? saving.variables : facet;

  function choose(chosen: Leaning): void {
    if (!saving.isPending) saving.mutate({ facet: facet.facet, leaning: chosen === leaning ? null : chosen });
  }

  return (
    <li className="flex items-center gap-4">
      <div className="min-w-0 flex-1">
        <div className="flex items-baseline justify-between gap-3 text-sm">
          <span
            dir="auto"
            className={clsx('min-w-0 leading-tight font-medium wrap-anywhere', !isName && 'first-letter:uppercase')}
          >
            {label}
          </span>
          <span className="shrink-0 text-xs text-ink-faint tabular-nums">
            {drawnTo}
            <span className="sr-only"> liked, read or wanted</span>
            {putOff > 0 && ` · ${putOff} against`}
          </span>
        </div>
        <div aria-hidden className="mt-1 flex h-2 gap-0.5 rounded-full bg-paper-sunken">
          {drawnTo > 0 && (
            <span className="min-w-2 rounded-full bg-gilt" style={{ width: `${(100 * drawnTo) / longest}%` }} />
          )}
          {putOff > 0 && (
            <span
              className="min-w-2 rounded-full border border-ink-faint"
              style={{ width: `${(100 * putOff) / longest}%` }}
            />
          )}
        </div>
      </div>
      <div
        role="group"
        aria-label={label}
        aria-busy={saving.isPending}
        className="flex shrink-0 rounded-full border p-0.5"
      >
        {CHOICES.map((choice) => (
          <button
            key={choice.leaning}
            type="button"
            disabled={!isHydrated}
            aria-pressed={leaning === choice.leaning}
            onClick={() => choose(choice.leaning)}
            className="min-h-9 rounded-full px-2.5 text-xs font-medium text-ink-soft outline-offset-0 hover:bg-ink/7 aria-pressed:bg-accent aria-pressed:text-on-accent"
          >
            {choice.label}
          </button>
        ))}
      </div>
    </li>
  );
}
