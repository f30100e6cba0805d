import { useMutation } from '@tanstack/react-query';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import type { PreferencesChange } from '@/client/deck/deck-store';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { FormFooter } from '@/components/ui/FormFooter';
import { Segmented } from '@/components/ui/Segmented';
import { Switch } from '@/components/ui/Switch';
import type { Preferences } from '@/contracts/preferences';
import { ruleChanges, withRuleChanges } from '@/contracts/rule-changes';
import type { RuleKey } from '@/contracts/rules';
import { lazyDialog } from './lazy-dialog';
import { DeviceSwitches } from './settings/DeviceSwitches';
import { RulesEditor } from './settings/RulesEditor';

const FavouritesDialog = lazyDialog(async () => (await import('./settings/FavouritesDialog')).FavouritesDialog);

const SCOPES = [
  { value: 'full', label: 'All my books' },
  { value: 'rated', label: 'Rated' },
  { value: 'favorites', label: 'Favourites' },
] as const;

interface SettingsWidgetProps {
  preferences: Preferences;
  isAdmin: boolean;
  openAt?: RuleKey;
  onSave: (change: PreferencesChange) => Promise<Preferences>;
  onClose: () => void;
}

export function SettingsWidget({ preferences, isAdmin, openAt, onSave, onClose }: SettingsWidgetProps): ReactNode {
  const formId = useId();
  const form = useRef<HTMLFormElement>(null);
  const [change, setChange] = useState<PreferencesChange>({});
  const [isChoosingFavourites, setChoosingFavourites] = useState(false);
  const draft = { ...preferences, ...change, rules: withRuleChanges(preferences.rules, change.rules) };

  /** What is put back as it was is no longer a change. */
  function edit(next: PreferencesChange): void {
    const unchanged: Record<string, unknown> = { ...preferences, rules: {} };
    const isChange = ([name, value]: [string, unknown]): boolean =>
      JSON.stringify(value) !== JSON.stringify(unchanged[name]);
    setChange((before) => Object.fromEntries(Object.entries({ ...before, ...next }).filter(isChange)));
  }

  // Saving replaces the unswiped cards, so it is skipped when nothing was changed.
  async function saveAndClose(all: PreferencesChange): Promise<void> {
    // The quota is the install's, so turning it off has a route of its own.
    if (all.rules?.request_quota === null) {
      await api('/api/admin/requests/settings', { method: 'PATCH', body: { weeklyQuota: null } });
    }
    if (Object.keys(all).length > 0) await onSave(all);
    onClose();
  }
  const save = useMutation({ mutationFn: saveAndClose });

  useEffect(() => {
    form.current?.querySelector('[data-autofocus]')?.scrollIntoView({ block: 'center' });
  }, []);

  const footer = (
    <FormFooter
      formId={formId}
      submitLabel="Save"
      error={save.error?.message}
      pending={save.isPending}
      onCancel={onClose}
    />
  );

  return (
    <Dialog open id="deck-settings" title="Deck settings" footer={footer} onClose={onClose}>
      <form
        ref={form}
        id={formId}
        className="flex flex-col gap-7"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate(change);
        }}
      >
        <div className="flex items-center justify-between gap-4">
          <p className="text-[0.9375rem] font-medium">
            Books you loved
            <span className="block text-[0.8125rem] font-normal text-ink-faint">
              {preferences.favoriteBookIds.length || 'None'} chosen
            </span>
          </p>
          <Button size="sm" className="shrink-0" onClick={() => setChoosingFavourites(true)}>
            Edit favourites
          </Button>
        </div>

        <Section title="House rules">
          <p className="mb-2 text-[0.8125rem] text-ink-faint">
            Standard always holds: nothing you have read, shelved or rejected, series in order, no box sets or second
            editions, and no run of one author.
          </p>
          <RulesEditor
            rules={draft.rules}
            readOnly={isAdmin ? [] : ['request_quota']}
            fixedAge={preferences.fixedAge}
            openAt={openAt}
            onChange={(rules) => edit({ rules: ruleChanges(preferences.rules, rules) })}
          />
        </Section>

        <Section title="What shapes the deck">
          <Segmented
            label="What shapes the deck"
            className="my-2"
            options={SCOPES}
            value={draft.libraryScope}
            onChange={(libraryScope) => edit({ libraryScope })}
          />
          <Switch
            label="Deal from my want-to-read shelf"
            hint="Choose among the books you already mean to read."
            checked={draft.dealFrom === 'want'}
            onChange={(isOn) => edit({ dealFrom: isOn ? 'want' : 'catalogue' })}
          />
        </Section>

        <Section title="On this device">
          <DeviceSwitches />
        </Section>
      </form>
      {isChoosingFavourites && (
        <FavouritesDialog
          bookIds={preferences.favoriteBookIds}
          onSave={(favourites) => saveAndClose({ ...change, ...(favourites && { favourites }) })}
          onClose={() => setChoosingFavourites(false)}
        />
      )}
    </Dialog>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section>
      <h3 className="mb-1.5 text-lg">{title}</h3>
      {children}
    </section>
  );
}
