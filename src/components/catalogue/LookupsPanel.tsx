import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Field, Input } from '@/components/ui/Field';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { toast } from '@/components/ui/toast';
import { useSubmit } from '@/components/ui/use-submit';
import { countOf } from '@/contracts/wording';
import { LookupSwitch } from './LookupSwitch';
import type { Overview } from './use-overview';

export function LookupsPanel({ overview }: { overview: Overview }): ReactNode {
  const save = useSubmit(async (form: FormData) => {
    await overview.send('lookups', { method: 'PATCH', body: { contact: String(form.get('contact')).trim() } });
    toast('Saved.');
  });
  if (!overview.data) return null;
  const { lookups, enrichment } = overview.data;

  return (
    <Panel title="Covers and details" description="Nothing is sent or fetched while these are off.">
      <div className="space-y-3">
        <LookupSwitch name="openLibrary" overview={overview} />
        {lookups.openLibrary && (
          <>
            <Notice tone={enrichment.fault ? 'warning' : 'info'}>
              {countOf(enrichment.checked, 'book')} looked up, {enrichment.found.toLocaleString('en')} found.
              {enrichment.fault && ` ${enrichment.fault} BookDate will try again within ten minutes.`}
            </Notice>
            <form
              onSubmit={(event) => {
                event.preventDefault();
                void save.submit(new FormData(event.currentTarget));
              }}
            >
              <Field
                label="Your email, for Open Library"
                hint="Optional. With it, they allow three times as many requests."
                error={save.error}
              >
                <div className="flex gap-2">
                  <Input
                    name="contact"
                    type="email"
                    autoComplete="email"
                    defaultValue={lookups.contact}
                    className="min-w-0"
                  />
                  <Button type="submit" pending={save.pending}>
                    Save
                  </Button>
                </div>
              </Field>
            </form>
          </>
        )}
        <LookupSwitch name="webCovers" overview={overview} />
      </div>
    </Panel>
  );
}
