import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { FileDrop } from '@/components/ui/FileDrop';
import { Notice } from '@/components/ui/Notice';
import { Spinner } from '@/components/ui/Spinner';
import { toast } from '@/components/ui/toast';
import { useSubmit } from '@/components/ui/use-submit';
import type { ListReport } from '@/contracts/catalogue';
import { counted } from './counted';

const PATH = '/api/admin/catalogue/lists';
const REJECTIONS_AT_A_TIME = 100;

export function ListUpload({ onAdded }: { onAdded: () => void }): ReactNode {
  const [preview, setPreview] = useState<{ file: File; report: ListReport }>();
  const read = useSubmit(async (file: File) =>
    setPreview({ file, report: await api(`${PATH}?dryRun=1`, { body: file }) }),
  );
  const add = useSubmit(async (file: File) => {
    const { added } = await api<ListReport>(PATH, { body: file });
    toast(added > 0 ? `Added ${counted(added, 'new book')}.` : 'The books are up to date.');
    setPreview(undefined);
    onAdded();
  });
  const taken = preview ? preview.report.added + preview.report.known : 0;

  function close(): void {
    setPreview(undefined);
    add.clearError();
  }

  return (
    <div className="space-y-3">
      <FileDrop
        label="Add your own list"
        hint="CSV, xlsx or JSON, with a title and an author for each book. You see a preview first."
        accept=".csv,.tsv,.txt,.json,.jsonl,.xlsx"
        onFile={read.submit}
      />
      {read.pending && <Spinner label="Reading the list" />}
      {read.error && <Notice tone="error">{read.error}</Notice>}
      {preview && (
        <Dialog
          open
          onClose={close}
          title={preview.file.name}
          footer={
            <>
              <Button onClick={close}>Cancel</Button>
              <Button
                variant="primary"
                disabled={taken === 0}
                pending={add.pending}
                onClick={() => add.submit(preview.file)}
              >
                Add {counted(taken, 'book')}
              </Button>
            </>
          }
        >
          {add.error && (
            <Notice tone="error" className="mb-4">
              {add.error}
            </Notice>
          )}
          <Preview report={preview.report} />
        </Dialog>
      )}
    </div>
  );
}

function Preview({ report: { rows, added, known, rejected, notes, sample } }: { report: ListReport }): ReactNode {
  const [shown, setShown] = useState(REJECTIONS_AT_A_TIME);
  const unlisted = added + known - sample.length;
  return (
    <div tabIndex={0} role="group" aria-label="Preview" className="space-y-4 text-sm">
      <p className="text-base">
        {counted(rows, 'row')}: {added.toLocaleString('en')} new, {known.toLocaleString('en')} here already,{' '}
        {rejected.length.toLocaleString('en')} rejected.
      </p>
      <ul className="divide-y">
        {sample.map(({ title, author, year, isNew }, place) => (
          <li key={place} className="flex items-center justify-between gap-3 py-2">
            <span className="min-w-0">
              <bdi className="block truncate font-serif text-base font-semibold">{title}</bdi>
              <span className="block truncate text-ink-faint">{[author, year].filter(Boolean).join(' · ')}</span>
            </span>
            <Badge tone={isNew ? 'accent' : 'neutral'}>{isNew ? 'New' : 'Here already'}</Badge>
          </li>
        ))}
        {unlisted > 0 && <li className="py-2 text-ink-faint">and {unlisted.toLocaleString('en')} more</li>}
      </ul>
      {notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      {rejected.length > 0 && (
        <Notice tone="warning" title={`${counted(rejected.length, 'row')} will be left out`}>
          <ul className="mt-1 space-y-1">
            {rejected.slice(0, shown).map(({ row, title, why }, place) => (
              <li key={place}>
                Row {row}
                {title && (
                  <>
                    , <bdi className="italic">{title}</bdi>
                  </>
                )}
                : {why}
              </li>
            ))}
          </ul>
          {rejected.length > shown && (
            <Button size="sm" className="mt-2" onClick={() => setShown(shown * 5)}>
              Show more
            </Button>
          )}
        </Notice>
      )}
    </div>
  );
}
