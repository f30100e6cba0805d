'use client';

import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { LookupNotice } from '@/components/catalogue/LookupNotice';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { ProgressBar } from '@/components/ui/ProgressBar';
import type { Import, ImportOptions, ImportProgress } from '@/contracts/imports';
import { countOf } from '@/contracts/wording';
import { ChooseSource } from './ChooseSource';
import { ImportQuestions } from './ImportQuestions';
import { ImportReport } from './ImportReport';
import { sendImport } from './send-import';
import { undoImport } from './undo-import';

const STEP_NAMES = { reading: 'Reading your file…', matching: 'Finding your books…', saving: 'Shelving them…' };

interface ImportFlowProps {
  /** Adds a Done button after the import, where the page has no way on of its own. */
  onDone?: () => void;
  /** The shelves have changed, by an import or its undo. */
  onChange?: (isImported: boolean) => void;
  /** Shown under the first step only. */
  children?: ReactNode;
}

interface Upload {
  file: Blob;
  options: ImportOptions;
  isSaved: boolean;
}

type Checked = Upload & { found: Import };

/** Choose, preview, import, and then go on or undo. */
export function ImportFlow({ onDone, onChange, children }: ImportFlowProps): ReactNode {
  const [checked, setChecked] = useState<Checked | null>(null);
  const [progress, setProgress] = useState<ImportProgress | null>(null);

  const sending = useMutation({
    mutationFn: ({ file, options, isSaved }: Upload) => sendImport(file, { ...options, dryRun: !isSaved }, setProgress),
  });
  function send(upload: Upload): void {
    if (sending.isPending) return;
    setProgress(null);
    sending.mutate(upload, {
      // This runs once the mutation is over, so the next step never shows while its controls are ignored.
      onSuccess: (found) => {
        setChecked({ ...upload, found });
        if (upload.isSaved) onChange?.(true);
      },
    });
  }
  const undoing = useMutation({
    mutationFn: async (id: string) => {
      await undoImport(id);
      setChecked(null);
      onChange?.(false);
    },
  });
  const error = sending.error?.message ?? undoing.error?.message;

  // Each step replaces the control that had the focus.
  const frame = useRef<HTMLDivElement>(null);
  const stage = checked ? `saved: ${checked.isSaved}` : 'choosing';
  const shownStage = useRef(stage);
  useEffect(() => {
    if (shownStage.current !== stage) frame.current?.focus();
    shownStage.current = stage;
  }, [stage]);

  function startAgain() {
    sending.reset();
    undoing.reset();
    setChecked(null);
  }

  const status = (
    <>
      {sending.isPending && (
        <div className="space-y-2">
          <p role="status" className="text-sm text-ink-soft">
            {STEP_NAMES[progress?.step ?? 'reading']}
          </p>
          <ProgressBar label="Import" value={progress?.done || null} />
        </div>
      )}
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );

  function actions({ file, options, found: { id, imported, format }, isSaved }: Checked): ReactNode {
    if (isSaved) {
      return (
        <>
          {id && (
            <Button pending={undoing.isPending} onClick={() => undoing.mutate(id)}>
              Undo import
            </Button>
          )}
          {onDone && (
            <Button variant="primary" onClick={onDone}>
              Done
            </Button>
          )}
        </>
      );
    }
    return (
      <>
        <Button disabled={sending.isPending} onClick={startAgain}>
          Back
        </Button>
        <Button
          variant="primary"
          // Its own export may hold preferences or dismissals and no books.
          disabled={imported === 0 && format !== 'bookdate'}
          pending={sending.isPending}
          onClick={() => send({ file, options, isSaved: true })}
        >
          {imported > 0 ? `Import ${countOf(imported, 'book')}` : 'Import'}
        </Button>
      </>
    );
  }

  return (
    <div
      ref={frame}
      tabIndex={-1}
      role="group"
      aria-label={checked ? headingOf(checked) : 'Import'}
      className="space-y-4 outline-none"
    >
      {checked ? (
        <>
          <div>
            <p className="eyebrow">{checked.found.formatName}</p>
            <h3 className="text-xl">{headingOf(checked)}</h3>
            <p className="mt-0.5 text-sm text-ink-soft">{effectOf(checked)}</p>
          </div>
          {!checked.isSaved && (
            <ImportQuestions
              {...checked}
              onChange={(options) => send({ file: checked.file, options, isSaved: false })}
            />
          )}
          <ImportReport found={checked.found} />
          {checked.isSaved && <LookupNotice isAfterImport />}
          {status}
          <div className="flex flex-wrap gap-2 *:grow empty:hidden">{actions(checked)}</div>
        </>
      ) : (
        <>
          {status}
          <ChooseSource onChoose={(file) => send({ file, options: {}, isSaved: false })} />
          {children}
        </>
      )}
    </div>
  );
}

function headingOf({ found, isSaved }: Checked): string {
  return `${countOf(found.imported, 'book')} ${isSaved ? 'imported' : 'found'}`;
}

function effectOf({ found: { imported, added, updated }, isSaved }: Checked): string {
  const state = isSaved ? 'They are on your shelves.' : 'Nothing is saved yet.';
  if (added === imported) return state;
  const [fresh, changed, same] = [added, updated, imported - added - updated].map((count) =>
    count.toLocaleString('en'),
  );
  return `${fresh} new, ${changed} changed and ${same} unchanged. ${state}`;
}
