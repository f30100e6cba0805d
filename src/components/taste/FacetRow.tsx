import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { toast } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import { messageOf } from '@/contracts/errors';
import type { Facet, Leaning, LeaningChange } from '@/contracts/taste';
import { useRouter } from 'next/navigation';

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
  const router = useRouter();
  const isHydrated = useHydrated();
  const [leaning, setLeaning] = useState(facet.leaning);
  const [isSaving, setIsSaving] = useState(false);

  async function choose(chosen: Leaning): Promise<void> {
    if (isSaving) return;
    const change: LeaningChange = { facet: facet.facet, leaning: chosen === leaning ? null : chosen };
    setLeaning(change.leaning);
    setIsSaving(true);
    try {
      await api('/api/taste/leanings', { method: 'PATCH', body: change });
      // Or the browser's Back button would bring back this page as it was.
      router.refresh();
    } catch (error) {
      setLeaning(leaning);
      toast(messageOf(error), { tone: 'error' });
    }
    setIsSaving(false);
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
      <div role="group" aria-label={label} aria-busy={isSaving} className="flex shrink-0 rounded-full border p-0.5">
        {CHOICES.map((choice) => (
          <button
            key={choice.leaning}
            type="button"
            disabled={!isHydrated}
            aria-pressed={leaning === choice.leaning}
            onClick={() => void choose(choice.leaning)}
            className="min-h-9 rounded-full px-2.5 text-xs font-medium text-ink-soft outline-offset-0 hover:bg-ink/7 aria-pressed:bg-accent aria-pressed:text-on-accent"
          >
            {choice.label}
          </button>
        ))}
      </div>
    </li>
  );
}
