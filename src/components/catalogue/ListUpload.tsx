import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { FileDrop } from '@/components/ui/FileDrop';
import { Notice } from '@/components/ui/Notice';
import { Spinner } from '@/components/ui/Spinner';
import { toast } from '@/components/ui/toast';
import type { ListReport } from '@/contracts/catalogue';
import { countOf } from '@/contracts/wording';
import { ListPreview } from './ListPreview';

const PATH = '/api/admin/catalogue/lists';

function actionOf({ added, known }: ListReport): string {
  if (known === 0) return `Add ${countOf(added, 'book')}`;
  if (added === 0) return `Update ${countOf(known, 'book')}`;
  return `Add ${added.toLocaleString('en')}, update ${known.toLocaleString('en')}`;
}

export function ListUpload(): ReactNode {
  const [preview, setPreview] = useState<{ file: File; report: ListReport }>();
  const read = useMutation({
    mutationFn: async (file: File) => setPreview({ file, report: await api(`${PATH}?dryRun=1`, { body: file }) }),
  });
  const add = useMutation({
    mutationFn: async (file: File) => {
      const { added } = await api<ListReport>(`${PATH}?name=${encodeURIComponent(file.name)}`, { body: file });
      toast(added > 0 ? `Added ${countOf(added, 'new book')}.` : 'The books are up to date.');
      setPreview(undefined);
    },
  });
  const taken = preview ? preview.report.added + preview.report.known : 0;

  function close(): void {
    setPreview(undefined);
    add.reset();
  }

  return (
    <div className="space-y-3">
      <FileDrop
        label="Add your own list"
        hint="CSV, xlsx or JSON, with a title and an author for each book. You see a preview first."
        accept=".csv,.tsv,.txt,.json,.jsonl,.xlsx"
        onFile={read.mutate}
      />
      {read.isPending && <Spinner label="Reading the list" />}
      {read.error && <Notice tone="error">{read.error.message}</Notice>}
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
                pending={add.isPending}
                onClick={() => add.mutate(preview.file)}
              >
                {actionOf(preview.report)}
              </Button>
            </>
          }
        >
          {add.error && (
            <Notice tone="error" className="mb-4">
              {add.error.message}
            </Notice>
          )}
          <ListPreview report={preview.report} />
        </Dialog>
      )}
    </div>
  );
}
