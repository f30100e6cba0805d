import { Sparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { lazyDialog } from '@/components/bookdate/lazy-dialog';
import { Button } from '@/components/ui/Button';
import { Panel } from '@/components/ui/Panel';
import type { LiveDate } from '@/contracts/dates';
import { STANCE_LEADS } from '@/contracts/wish-wording';
import { SavingSwitch } from '../SavingSwitch';
import type { SeatProps } from './seat';

const ThemeDialog = lazyDialog(async () => (await import('./ThemeDialog')).ThemeDialog);

/** "Looking for: set in Japan", a line for each way in which parts of the theme were read. */
function readingOf({ theme }: LiveDate): string[] {
  return Object.entries(STANCE_LEADS).flatMap(([stance, lead]) => {
    const labels = theme?.parts.filter((part) => part.stance === stance).map(({ label }) => label) ?? [];
    return labels.length > 0 ? `${lead}: ${labels.join(', ')}` : [];
  });
}

function fitOf({ date, deck, order, theme }: LiveDate): string | null {
  if (date.isClosed || !theme || theme.wanted.length + theme.unwanted.length === 0) return null;
  if (date.shortlistOnly) return 'It deals nothing while the shortlist is the whole deck.';
  const fitting = deck.filter(({ id, fitsWish }) => fitsWish && order.includes(id)).length;
  if (fitting === order.length) return null;
  if (fitting === 0) return 'No book that can be dealt is known to fit all of it, so the deck has the nearest.';
  return `${fitting} of the ${order.length} books in play ${fitting === 1 ? 'fits' : 'fit'} it.`;
}

/** What the host has asked of the deck. The others see it only once there is a theme. */
export function ThemePanel({ live, me, store }: SeatProps): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const { customPrompt, nearMisses, hasPast, isClosed } = live.date;
  const mayChange = me.isHost && !isClosed;
  if (!mayChange && !customPrompt) return null;

  const change = mayChange && (
    <Button size="sm" onClick={() => setIsEditing(true)}>
      <Sparkles aria-hidden />
      {customPrompt ? 'Change the theme' : 'Set a theme'}
    </Button>
  );
  return (
    <>
      <Panel
        title="Theme"
        description={!customPrompt && 'Optional: a mood, a place, a subject or a length.'}
        actions={change}
      >
        {customPrompt && (
          <>
            <p dir="auto" className="font-serif text-xl/snug text-accent italic">
              {customPrompt}
            </p>
            {[...readingOf(live), fitOf(live)].map(
              (line) =>
                line && (
                  <p key={line} className="mt-1 text-sm text-ink-soft">
                    {line}
                  </p>
                ),
            )}
          </>
        )}
        {mayChange && hasPast && (
          <div className="mt-4 border-t pt-3">
            <SavingSwitch
              label="Bring back near misses"
              hint="Books that were well liked at earlier dates, and did not win."
              checked={nearMisses}
              onSave={(next) => store.saveSettings({ nearMisses: next })}
            />
          </div>
        )}
      </Panel>
      {isEditing && (
        <ThemeDialog
          saved={customPrompt}
          onSave={(theme) => store.saveSettings({ customPrompt: theme })}
          onClose={() => setIsEditing(false)}
        />
      )}
    </>
  );
}
