import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { Notice } from '@/components/ui/Notice';
import { Switch } from '@/components/ui/Switch';
import type { CatalogueOverview } from '@/contracts/catalogue';

export const WHAT_IS_SENT =
  'It is sent the ISBNs and Goodreads ids on everyone’s shelves, their most-liked authors, searches, and the title and author of each book about to be shown. Never readers’ names, ratings or reviews.';

const WORDS = {
  openLibrary: {
    label: 'Connect to Open Library',
    hint: `Adds covers, descriptions and missing books. ${WHAT_IS_SENT}`,
  },
  webCovers: {
    label: 'Fetch other covers',
    hint: 'From Goodreads for goodbooks, and from wherever your own lists point. This server fetches them, never a reader’s browser.',
  },
};

export function LookupSwitch({
  name,
  overview,
}: {
  name: keyof typeof WORDS;
  overview?: CatalogueOverview;
}): ReactNode {
  const change = useMutation({
    mutationFn: (isOn: boolean) => api('/api/admin/catalogue/lookups', { method: 'PATCH', body: { [name]: isOn } }),
    scope: { id: name },
  });
  return (
    <div>
      <Switch
        {...WORDS[name]}
        checked={change.isPending ? change.variables : Boolean(overview?.lookups[name])}
        onChange={change.mutate}
      />
      {change.error && (
        <Notice tone="error" className="mt-2">
          {change.error.message}
        </Notice>
      )}
    </div>
  );
}
