import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { Field, Input } from '@/components/ui/Field';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { toast } from '@/components/ui/toast';
import type { CatalogueOverview } from '@/contracts/catalogue';
import { countOf } from '@/contracts/wording';
import { LookupSwitch } from './LookupSwitch';

export function LookupsPanel({ overview }: { overview: CatalogueOverview }): ReactNode {
  const save = useMutation({
    mutationFn: async (form: FormData) => {
      await api('/api/admin/catalogue/lookups', {
        method: 'PATCH',
        body: { contact: String(form.get('contact')).trim() },
      });
      toast('Saved.');
    },
  });
  const { lookups, enrichment } = overview;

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
                save.mutate(new FormData(event.currentTarget));
              }}
            >
              <Field
                label="Your email, for Open Library"
                hint="Optional. With it, they allow three times as many requests."
                error={save.error?.message}
              >
                <div className="flex gap-2">
                  <Input
                    name="contact"
                    type="email"
                    autoComplete="email"
                    defaultValue={lookups.contact}
                    className="min-w-0"
                  />
                  <Button type="submit" pending={save.isPending}>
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
