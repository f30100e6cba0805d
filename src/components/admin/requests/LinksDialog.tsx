import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Field, Input } from '@/components/ui/Field';
import { IconButton } from '@/components/ui/IconButton';
import { MAX_LINKS } from '@/contracts/request-limits';
import type { BookLink } from '@/contracts/requests';
import { FormDialog } from '@/components/ui/FormDialog';

interface LinksDialogProps {
  initial: BookLink[];
  onSave: (links: BookLink[]) => Promise<void>;
  onClose: () => void;
}

export function LinksDialog({ initial, onSave, onClose }: LinksDialogProps): ReactNode {
  const [links, setLinks] = useState(initial);
  const edit = (at: number, change: Partial<BookLink>): void =>
    setLinks(links.map((link, index) => (index === at ? { ...link, ...change } : link)));

  return (
    <FormDialog title="Where to get it" submitLabel="Save" onSubmit={() => onSave(links)} onClose={onClose}>
      <p className="text-sm text-ink-soft">
        Search for any book on your library’s or shop’s site, and paste the address. Then put {'{title}'}, {'{author}'}{' '}
        or {'{isbn}'} in place of the words you searched for.
      </p>
      {links.map(({ label, url }, index) => (
        <fieldset
          key={index}
          aria-label={`Link ${index + 1}`}
          className="grid min-w-0 grid-cols-[minmax(0,1fr)_auto] items-end gap-2 rounded-xl border bg-paper p-3"
        >
          <Field label={`Name of link ${index + 1}`}>
            <Input
              required
              maxLength={40}
              value={label}
              onChange={({ target }) => edit(index, { label: target.value })}
            />
          </Field>
          <IconButton
            label={`Remove link ${index + 1}`}
            onClick={() => setLinks(links.filter((_, at) => at !== index))}
          >
            <Trash2 />
          </IconButton>
          <Field label="Address" className="col-span-2">
            <Input
              required
              type="url"
              maxLength={500}
              placeholder="https://library.example.org/search?q={title}+{author}"
              value={url}
              onChange={({ target }) => edit(index, { url: target.value })}
            />
          </Field>
        </fieldset>
      ))}
      <Button
        size="sm"
        disabled={links.length >= MAX_LINKS}
        onClick={() => setLinks([...links, { label: '', url: '' }])}
      >
        <Plus />
        Add a link
      </Button>
    </FormDialog>
  );
}
