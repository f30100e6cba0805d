import { useState, type ReactNode } from 'react';
import { Notice } from '@/components/ui/Notice';
import { Switch } from '@/components/ui/Switch';
import { useSubmit } from '@/components/ui/use-submit';
import type { Overview } from './use-overview';

const WORDS = {
  openLibrary: {
    label: 'Connect to Open Library',
    hint: 'Finds books that are not here, and fills in covers and descriptions. It is sent searches, titles and authors, never who asked.',
  },
  webCovers: {
    label: 'Fetch other covers',
    hint: 'From Goodreads for goodbooks, and from wherever your own lists point. This server fetches them, never a reader’s browser.',
  },
};

export function LookupSwitch({ name, overview }: { name: keyof typeof WORDS; overview: Overview }): ReactNode {
  const [wanted, setWanted] = useState(false);
  const change = useSubmit((isOn: boolean) => {
    setWanted(isOn);
    return overview.send('lookups', { method: 'PATCH', body: { [name]: isOn } });
  });
  return (
    <div>
      <Switch
        {...WORDS[name]}
        checked={change.pending ? wanted : Boolean(overview.data?.lookups[name])}
        onChange={change.submit}
      />
      {change.error && (
        <Notice tone="error" className="mt-2">
          {change.error}
        </Notice>
      )}
    </div>
  );
}
